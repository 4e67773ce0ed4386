import { crc32 } from 'node:zlib';
import { zlibSync } from 'fflate';
import { type Color, channels } from './color.ts';

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length, 0);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** For an image of 256 colours at most, which it makes a fraction of the size that `encodePng` does. */
export function encodeIndexedPng(
  width: number,
  height: number,
  pixel: (x: number, y: number) => readonly [color: Color, alpha: number],
): Uint8Array {
  const palette = new Map<number, number>();
  const rows = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [color, alpha] = pixel(x, y);
      const key = color * 256 + alpha;
      if (!palette.has(key)) palette.set(key, palette.size);
      rows[y * (width + 1) + 1 + x] = palette.get(key) as number;
    }
  }
  if (palette.size > 256) throw new Error(`${palette.size} colours do not fit a palette.`);
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const keys = [...palette.keys()];
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('PLTE', Uint8Array.from(keys.flatMap((key) => channels(Math.floor(key / 256))))),
    chunk(
      'tRNS',
      Uint8Array.from(keys, (key) => key % 256),
    ),
    chunk('IDAT', zlibSync(rows, { level: 9 })),
    chunk('IEND', new Uint8Array(0)),
  ]);
}
