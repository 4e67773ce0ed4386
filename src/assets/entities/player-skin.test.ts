import { expect, test } from 'vitest';
import { playerSkinOf } from './player-skin.ts';

/** Each texel holds its own place. */
const numbered = (height, isClear = (_x, _y) => false) => ({
  width: 64,
  height,
  pixels: new Uint32Array(64 * height).map((_, at) => (isClear(at % 64, at >> 6) ? at : at | 0xff000000)),
});
const texel = ({ image }, x, y) => image.pixels[y * 64 + x];
const sourceOf = (...place: Parameters<typeof texel>) => [texel(...place) & 63, (texel(...place) >> 6) & 63];

test('a legacy skin gets mirrored left limbs, and its filled background is no hat', () => {
  const skin = playerSkinOf(numbered(32));
  expect([skin.model, skin.image.height]).toEqual(['wide', 64]);
  expect([sourceOf(skin, 20, 52), sourceOf(skin, 43, 63)].flat()).toEqual([7, 20, 40, 31]);
  expect(texel(skin, 40, 8) >>> 24).toBe(0);
  expect(texel(playerSkinOf(numbered(32, (x) => x === 63)), 40, 8) >>> 24).toBe(255);
});

test('a skin is slim if the last columns of its arm are clear, and only its outer layer may have holes', () => {
  const skin = playerSkinOf(numbered(64, (x) => x >= 54 || x === 8));
  expect([skin.model, playerSkinOf(numbered(64)).model]).toEqual(['slim', 'wide']);
  expect([texel(skin, 8, 8) >>> 24, texel(skin, 8, 40) >>> 24]).toEqual([255, 0]);
});
