import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import encode, { init } from '@jsquash/png/encode.js';
import { type Color, channels } from './color.ts';

await init(await readFile(createRequire(import.meta.url).resolve('@jsquash/png/codec/pkg/squoosh_png_bg.wasm')));

export async function encodePng(
  width: number,
  height: number,
  pixel: (x: number, y: number) => readonly [color: Color, alpha: number],
): Promise<Uint8Array> {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let index = 0; index < width * height; index++) {
    const [color, alpha] = pixel(index % width, Math.floor(index / width));
    data.set([...channels(color), alpha], index * 4);
  }
  return new Uint8Array(await encode({ data, width, height, colorSpace: 'srgb' }));
}
