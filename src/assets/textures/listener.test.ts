import { expect, test } from 'vitest';
import { initPngInNode } from '../../formats/png/testing/init-png.ts';
import { pngOf } from '../../formats/png/testing/png-of.ts';
import { initHash } from '../../zpak/hash.ts';
import { author, outlineOf } from '../testing/author.ts';
import { texturesListener } from './listener.ts';
import { CHECKER } from './plain-textures.ts';
import type { TextureFiles } from './texture-files.ts';

await Promise.all([initHash(), initPngInNode()]);

const [FOX, BAT] = ['fox/fox', 'bat/bat'].map((name) => `textures/entity/${name}.png`);
const BASE = { [FOX]: pngOf(1, 1, 1), [BAT]: pngOf(1, 1, 2) };
const idOf = (path) => `minecraft:${path}`;
const pixelOf = (value, path) => (value as TextureFiles).get(idOf(path))?.image.pixels[0];

test("the base's textures are read when they are asked for, and not before", async () => {
  const { value, filesRead } = await author([texturesListener]).save({ vanilla: BASE });
  expect([filesRead, pixelOf(value, FOX)]).toEqual([0, undefined]);
  const [, absent] = await (value as TextureFiles).load([idOf(FOX), 'a:textures/absent.png']);
  expect([pixelOf(value, FOX), pixelOf(value, BAT), absent]).toEqual([1, undefined, CHECKER]);
});

test("a pack's are all judged, drawn or not", async () => {
  const mine = { [FOX]: 'text', [BAT]: pngOf(1, 1, 3).slice(0, 45), 'textures/entity/own.png': pngOf(2048, 1, 0) };
  const { problems } = await author([texturesListener]).save({ vanilla: BASE, mine });
  expect(problems.filter(({ pack }) => pack === 'mine').map(outlineOf)).toEqual([
    expect.stringMatching(/^error image\/\S+ mine textures\/entity\/bat\/bat.png$/),
    `error image/not-png mine ${FOX}`,
    'warning texture/too-large mine textures/entity/own.png',
  ]);
});

test('one in use is ready at the commit of its save, and of its deletion, after one read', async () => {
  const { save } = author([texturesListener]);
  const first = (await save({ vanilla: BASE, mine: {} })).value as TextureFiles;
  const [, bat] = await first.load([FOX, BAT].map(idOf));
  const saved = await save({ mine: { [FOX]: pngOf(1, 1, 7) } });
  expect([saved.filesRead, pixelOf(saved.value, FOX)]).toEqual([1, 7]);
  expect((saved.value as TextureFiles).get(idOf(BAT))).toBe(bat);
  const deleted = await save({ mine: { [FOX]: undefined } });
  expect([deleted.filesRead, pixelOf(deleted.value, FOX)]).toEqual([1, 1]);
});
