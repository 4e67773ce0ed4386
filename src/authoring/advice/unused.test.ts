import { expect, test } from 'vitest';
import { atlasesListener } from '../../assets/atlases/listener.ts';
import { fontsListener } from '../../assets/fonts/listener.ts';
import { modelsListener } from '../../assets/models/listener.ts';
import { BASE, cubeOf, only, opaque } from '../../assets/models/testing/model-packs.ts';
import { soundsListener } from '../../assets/sounds/listener.ts';
import { author } from '../../assets/testing/author.ts';
import { placeOfFiles } from '../inspection/galleries.ts';
import { unusedFiles } from './unused.ts';

const vanilla = { ...BASE, 'font/default.json': { providers: [] } };
const load = (mine) => author([soundsListener, atlasesListener, fontsListener, modelsListener]).save({ vanilla, mine });
const MODEL = { 'models/block/a.json': cubeOf('block/a'), 'textures/block/a.png': opaque() };
const SHEET = { 'textures/font/a.png': opaque() };
const FONT = { 'font/a.json': { providers: [{ type: 'bitmap', file: 'font/a.png', ascent: 7, chars: ['a'] }] } };

test.each([
  ['nothing', MODEL, Object.keys(MODEL)],
  ['a blockstate', { ...MODEL, 'blockstates/stone.json': only('a') }, []],
  ["a mod's blockstate", { ...MODEL, 'assets/mod/blockstates/pipe.json': only('a') }, []],
  ['a blockstate that is refused', { ...MODEL, 'blockstates/stone.json': only('a', { x: 1 }) }, []],
  ['an item', { ...MODEL, 'items/a.json': { model: { type: 'model', model: 'block/a' } } }, []],
  [
    'a comment',
    { ...MODEL, 'models/block/stone.json': { ...cubeOf('block/dirt'), credit: 'block/a' } },
    Object.keys(MODEL),
  ],
  ['a font', { ...SHEET, ...FONT }, []],
  ['no font', { ...SHEET, 'font/unifont.zip': '' }, Object.keys(SHEET)],
  [
    'a sound event',
    { 'sounds.json': { a: { sounds: ['a'] } }, 'sounds/a.ogg': '', 'sounds/b.ogg': '' },
    ['sounds/b.ogg'],
  ],
])('of the files that %s names, the right ones are unused', async (_, mine, unused) => {
  const { generation, problems } = await load(mine);
  const isGames = (id) => id.slice('minecraft:'.length) in vanilla;
  const found = await unusedFiles(generation, problems, generation.snapshot.idsOf('mine'), isGames);
  expect(found.map(({ path }) => path.slice('assets/minecraft/'.length)).sort()).toEqual(unused);
});

test('the galleries follow the same references', async () => {
  const { generation } = await load({ ...SHEET, ...FONT, 'sounds.json': {} });
  const placeOf = (path) =>
    placeOfFiles(generation, ['items', 'sprites', 'sounds', 'fonts'], new Set([`minecraft:${path}`]));
  expect(await placeOf('textures/font/a.png')).toEqual({ gallery: 'fonts', start: 'minecraft:a' });
  expect(await placeOf('sounds.json')).toEqual({ gallery: 'sounds' });
  expect(await placeOf('texts/splashes.txt')).toBeUndefined();
});
