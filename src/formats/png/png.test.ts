import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { bytesOf } from '../image.ts';
import { decodePng } from './png.ts';
import { initPngInNode } from './testing/init-png.ts';
import { headerChunk, pngOf, pngOfChunks } from './testing/png-of.ts';

await initPngInNode();

const SIZE = 11;
const CHANNELS = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const DEPTHS = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
const ADAM7 = ['0088', '4088', '0448', '2044', '0224', '1022', '0112'].map((pass) => [...pass].map(Number));
const places = (start, step) => Array.from({ length: Math.ceil((SIZE - start) / step) }, (_, at) => start + at * step);

const cases = Object.entries(DEPTHS).flatMap(([type, depths]) =>
  depths.flatMap((depth) =>
    [0, 1].flatMap((interlace) => (type & 4 ? [false] : [false, true]).map((trns) => [+type, depth, interlace, trns])),
  ),
);

test.each(cases)('colour type %i, depth %i, interlace %i, tRNS %s', (type, depth, interlace, trns) => {
  const samplesAt = (x, y) =>
    Array.from({ length: CHANNELS[type] }, (_, channel) => (x * 4099 + y * 7919 + channel * 5003 + 1) % 2 ** depth);
  const rowOf = (xs, y) => {
    const bits = xs.flatMap((x) => samplesAt(x, y).map((sample) => sample.toString(2).padStart(depth, '0'))).join('');
    return [0, ...bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2))];
  };
  const passes = interlace ? ADAM7 : [[0, 0, 1, 1]];
  const rows = passes.flatMap(([x, y, dx, dy]) => places(y, dy).flatMap((row) => rowOf(places(x, dx), row)));
  const entry = (index) => [index, 255 - index, index ^ 85];
  const key = samplesAt(0, 0);
  const chunks = [headerChunk(SIZE, SIZE, depth, type, interlace)];
  if (type === 3)
    chunks.push(['PLTE', Uint8Array.from(Array.from({ length: 2 ** depth }, (_, at) => entry(at)).flat())]);
  if (trns) chunks.push(['tRNS', Uint8Array.from(type === 3 ? [77] : key.flatMap((value) => [value >> 8, value]))]);
  chunks.push(['IDAT', deflateSync(Uint8Array.from(rows))]);

  const expectedAt = (x, y) => {
    const samples = samplesAt(x, y);
    if (type === 3) return [...entry(samples[0]), trns && samples[0] === 0 ? 77 : 255];
    const bytes = samples.map((sample) => (depth === 16 ? sample >> 8 : (sample * 255) / (2 ** depth - 1)));
    const alpha = type & 4 ? bytes.at(-1) : trns && `${samples}` === `${key}` ? 0 : 255;
    return type & 2 ? [...bytes.slice(0, 3), alpha] : [bytes[0], bytes[0], bytes[0], alpha];
  };
  const expected = places(0, 1).flatMap((y) => places(0, 1).flatMap((x) => expectedAt(x, y)));
  expect([...bytesOf(decodePng(pngOfChunks(chunks)).pixels)]).toEqual(expected);
});

test('checksums, broken profiles and trailing bytes are ignored, and colour under alpha 0 is kept', () => {
  const data = deflateSync(Uint8Array.of(0, 1, 2, 3, 0));
  data[data.length - 1] ^= 255;
  const png = pngOfChunks([headerChunk(1, 1), ['iCCP', Uint8Array.of(9)], ['IDAT', data]]);
  for (const crcAt of [30, png.length - 14, png.length - 1]) png[crcAt] ^= 255;
  expect([...decodePng(Uint8Array.of(...png, 7, 7)).pixels]).toEqual([0x00030201]);
});

test.each([0, 1])('checksums may be left out, with interlace %i', (interlace) => {
  const data = deflateSync(Uint8Array.of(0, 1, 2, 3, 4)).subarray(0, -4);
  const png = pngOfChunks([headerChunk(1, 1, 8, 6, interlace), ['IDAT', data]]).subarray(0, -4);
  expect([...decodePng(png).pixels]).toEqual([0x04030201]);
});

const garbled = pngOfChunks([headerChunk(4, 4), ['IDAT', Uint8Array.of(120, 156, 255, 255, 255)]]);

test.each([
  ['is a JPEG', Uint8Array.of(0xff, 0xd8, 0xff, 0xe0)],
  ['is a WebP', Buffer.from('RIFF\0\0\0\0WEBP')],
  ['is empty', new Uint8Array()],
  ['cut off', pngOf(4, 4, 0).subarray(0, 45)],
  ['134,217,728', pngOfChunks([headerChunk(20_000, 20_000)])],
  ['16,777,216', pngOfChunks([headerChunk(2 ** 24 + 1, 1)])],
  ['does not decode', garbled],
  ['does not decode', pngOfChunks([headerChunk(4, 4)])],
  ['does not decode', pngOfChunks([headerChunk(4, 4), ['IDAT', deflateSync(new Uint8Array(17))]])],
])('a refusal says "%s"', (cause, bytes) => {
  expect(() => decodePng(bytes)).toThrow(cause);
});

describe("chunks are judged as by the game's decoder", () => {
  const chunk = (type, length) => [type, new Uint8Array(length)];
  /** One pixel, all of whose samples are 0. 'IDAT' stands for its data. */
  const pngWith = (type, interlace, chunks) =>
    pngOfChunks([
      headerChunk(1, 1, 8, type, interlace),
      ...chunks.map((each) => (each === 'IDAT' ? [each, deflateSync(new Uint8Array(1 + CHANNELS[type]))] : each)),
    ]);

  test.each([
    ['has an alpha channel', 6, [chunk('tRNS', 6), 'IDAT']],
    ['has an alpha channel', 4, [chunk('tRNS', 2), 'IDAT']],
    ['2 bytes long instead of 6', 2, [chunk('tRNS', 2), 'IDAT']],
    ['8 bytes long instead of 6', 2, [chunk('tRNS', 8), 'IDAT']],
    ['0 bytes long instead of 2', 0, [chunk('tRNS', 0), 'IDAT']],
    ['3 entries for a palette of 2', 3, [chunk('PLTE', 6), chunk('tRNS', 3), 'IDAT']],
    ['before the palette', 3, [chunk('tRNS', 1), chunk('PLTE', 3), 'IDAT']],
    ['after the pixel data', 3, [chunk('PLTE', 3), 'IDAT', chunk('tRNS', 1)]],
    ['after the pixel data', 2, ['IDAT', chunk('tRNS', 6)]],
    ['critical chunk, ABCD', 6, [chunk('ABCD', 1), 'IDAT']],
    ['critical chunk, Abcd', 6, ['IDAT', chunk('Abcd', 0)]],
    ['stray bytes', 6, ['IDAT', chunk('\0\0\0\0', 0)]],
    ['second IHDR', 6, [headerChunk(1, 1), 'IDAT']],
    ['4 bytes long', 2, [chunk('PLTE', 4), 'IDAT']],
    ['771 bytes long', 6, ['IDAT', chunk('PLTE', 771)]],
    ['no palette', 3, ['IDAT', chunk('PLTE', 3)]],
    ['no palette', 3, [chunk('PLTE', 0), 'IDAT']],
  ])('refused: %s, in colour type %i', (cause, type, chunks) => {
    for (const interlace of [0, 1]) expect(() => decodePng(pngWith(type, interlace, chunks))).toThrow(cause);
  });

  test.each([
    ['an unknown ancillary chunk', 2, [chunk('aBCD', 3), 'IDAT', chunk('zzzz', 0)], 0xff000000],
    ['a palette that is not needed', 0, [chunk('PLTE', 3), 'IDAT', chunk('PLTE', 6)], 0xff000000],
    ['a second palette', 3, [chunk('PLTE', 3), chunk('tRNS', 1), 'IDAT', ['PLTE', Uint8Array.of(1, 2, 3)]], 0xff030201],
    ['a second tRNS', 0, [['tRNS', Uint8Array.of(0, 9)], chunk('tRNS', 2), 'IDAT'], 0],
    ['a tRNS after an empty IDAT', 2, [chunk('IDAT', 0), chunk('tRNS', 6), 'IDAT'], 0],
  ])('taken: %s', (_name, type, chunks, pixel) => {
    for (const interlace of [0, 1]) expect([...decodePng(pngWith(type, interlace, chunks)).pixels]).toEqual([pixel]);
  });
});

test('many damaged images do not wear the decoder out', () => {
  for (let count = 0; count < 1000; count++) expect(() => decodePng(garbled)).toThrow('damaged');
  expect(decodePng(pngOf(1, 1, 5)).pixels[0]).toBe(5);
});
