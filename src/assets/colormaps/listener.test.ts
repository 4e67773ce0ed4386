import { expect, test } from 'vitest';
import { pngOf } from '../../formats/png/testing/png-of.ts';
import { reloader } from '../atlases/testing/reloader.ts';
import { colormapColor } from './colormap.ts';
import { colormapListeners } from './listener.ts';

const PATH = 'textures/colormap/grass.png';
const load = (files) => reloader(colormapListeners.grass)(files);

test('a climate picks its pixel', async () => {
  const { value } = await load({ [PATH]: pngOf(256, 256, (x, y) => 0xff000000 | (y << 8) | x) });
  expect(colormapColor(value, 0.8, 0.4)).toBe((50 << 16) | (173 << 8));
  expect(colormapColor(value, 0.5, 1)).toBe((127 << 16) | (127 << 8));
});

test('past the end of a small image, grass is magenta', async () => {
  expect(colormapColor((await load({ [PATH]: pngOf(16, 16, 0) })).value, 0.5, 1)).toBe(0xff00ff);
});

test('an absent or undecodable colormap fails the reload', async () => {
  expect((await load({})).problems).toMatchObject([{ severity: 'fatal', code: 'colormap/missing' }]);
  expect((await load({ [PATH]: 'GIF89a' })).problems).toMatchObject([{ severity: 'fatal', pack: 'pack0' }]);
});
