import { crc32, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decodePng } from './png.ts';
import { PngWriter } from './write-png.ts';

const imageOf = (...pixels) => ({ width: 3, height: 2, pixels: Uint32Array.from(pixels) });
const FIRST = imageOf(0xff0000ff, 0x80402010, 0, 1, 2, 3);

function chunksOf(png) {
  const [bytes, chunks] = [Buffer.from(png), []];
  for (let at = 8; at < bytes.length; ) {
    const end = at + 8 + bytes.readUInt32BE(at);
    expect(bytes.readUInt32BE(end)).toBe(crc32(bytes.subarray(at + 4, end)));
    chunks.push([bytes.toString('latin1', at + 4, at + 8), bytes.subarray(at + 8, end)]);
    at = end + 4;
  }
  return chunks;
}

test('frames that are all alike make a plain PNG', () => {
  const png = new PngWriter().add(FIRST).add(FIRST).finish();
  expect(chunksOf(png).map(([type]) => type)).toEqual(['IHDR', 'IDAT', 'IEND']);
  expect(decodePng(png)).toEqual(FIRST);
});

test('a later frame holds only what changed, and a repeated one adds its time', () => {
  const second = imageOf(0xff0000ff, 0x80402010, 0, 1, 0, 9);
  const png = new PngWriter().add(FIRST, 3).add(second, 2).add(second, 5).finish();
  const chunks = chunksOf(png);
  expect(chunks.map(([type]) => type)).toEqual(['IHDR', 'acTL', 'fcTL', 'IDAT', 'fcTL', 'fdAT', 'IEND']);
  const words = (data) => Array.from({ length: data.length >> 2 }, (_, at) => data.readUInt32BE(4 * at));
  expect(words(chunks[1][1])).toEqual([2, 0]);
  expect(words(chunks[2][1])).toEqual([0, 3, 2, 0, 0, 0x0003_0014]);
  expect(words(chunks[4][1])).toEqual([1, 2, 1, 1, 1, 0x0007_0014]);
  expect(words(chunks[5][1])[0]).toBe(2);
  expect([...inflateSync(chunks[5][1].subarray(4))]).toEqual([0, 0, 0, 0, 0, 9, 0, 0, 0]);
  expect(decodePng(png)).toEqual(FIRST);
});
