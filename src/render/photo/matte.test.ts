import { expect, test } from 'vitest';
import { matted } from './matte.ts';

test.each([
  ['nothing', [0, 0, 0], [255, 255, 255], 0],
  ['opaque black', [0, 0, 0], [0, 0, 0], 0xff000000],
  ['opaque white', [255, 255, 255], [255, 255, 255], 0xffffffff],
  ['half-clear red', [128, 0, 0], [255, 127, 127], 0x800000ff],
  ['a green glow', [0, 64, 0], [255, 255, 255], 0x4000ff00],
  ['what inverts its background', [255, 255, 255], [0, 0, 0], 0xffffffff],
])('%s', (_, black, white, pixel) => {
  expect(matted(Uint8Array.of(...black, 255), Uint8Array.of(...white, 255), 1, 1).pixels[0]).toBe(pixel);
});

test('the top row comes first', () => {
  const rows = Uint8Array.of(1, 0, 0, 255, 2, 0, 0, 255);
  expect([...matted(rows, rows, 1, 2).pixels]).toEqual([0xff000002, 0xff000001]);
});
