import { expect, test } from 'vitest';
import { atlasesListener } from '../../assets/atlases/listener.ts';
import { connectedListener } from '../../assets/connected/listener.ts';
import { emissiveListener } from '../../assets/emissive/listener.ts';
import { fontsListener } from '../../assets/fonts/listener.ts';
import { modelsListener } from '../../assets/models/listener.ts';
import { BASE, cubeOf, only, opaque } from '../../assets/models/testing/model-packs.ts';
import { soundsListener } from '../../assets/sounds/listener.ts';
import { author } from '../../assets/testing/author.ts';
import { placeOfFiles } from '../inspection/galleries.ts';
import { unusedFiles } from './unused.ts';

const vanilla = { ...BASE, 'font/default.json': { providers: [] }, 'models/item/stick.json': {} };
const LISTENERS = [soundsListener, connectedListener, emissiveListener, atlasesListener, fontsListener, modelsListener];
const load = (mine, higher = {}) => author(LISTENERS).save({ vanilla, mine, higher });
const MODEL = { 'models/block/a.json': cubeOf('block/a'), 'textures/block/a.png': opaque() };
const SHEET = { 'textures/font/a.png': opaque() };
const FONT = { 'font/a.json': { providers: [{ type: 'bitmap', file: 'font/a.png', ascent: 7, chars: ['a'] }] } };

async function unusedIn({ generation, problems }) {
  const isGames = (id) => id.slice('minecraft:'.length) in vanilla;
  const found = await unusedFiles(generation, problems, generation.snapshot.idsOf('mine'), isGames);
  return found.map(({ path }) => path.slice('assets/minecraft/'.length)).sort();
}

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
  [
    "a mod's model",
    { ...MODEL, 'models/block/stone.json': { loader: 'mod:composite', children: { a: { parent: 'block/a' } } } },
    [],
  ],
  [
    'a connected-texture rule',
    { 'optifine/ctm/a.properties': 'method=fixed\ntiles=textures/block/a', 'textures/block/a.png': opaque() },
    [],
  ],
  [
    'an emissive suffix',
    {
      'optifine/emissive.properties': 'suffix.emissive=_e',
      'textures/block/stone_e.png': opaque(),
      'textures/block/b_e.png': opaque(),
    },
    ['textures/block/b_e.png'],
  ],
  ['a font', { ...SHEET, ...FONT }, []],
  ['no font', { ...SHEET, 'font/unifont.zip': '' }, Object.keys(SHEET)],
  [
    'a sound event',
    { 'sounds.json': { a: { sounds: ['a'] } }, 'sounds/a.ogg': '', 'sounds/b.ogg': '' },
    ['sounds/b.ogg'],
  ],
])('of the files that %s names, the right ones are unused', async (_, mine, unused) => {
  expect(await unusedIn(await load(mine))).toEqual(unused);
});

test('a merged file uses what it names, though a higher pack replaces its entries', async () => {
  const mine = { ...MODEL, 'blockstates/stone.json': only('a'), 'sounds.json': { a: { sounds: ['a'] } } };
  const higher = { 'blockstates/stone.json': only('stone'), 'sounds.json': { a: { replace: true, sounds: [] } } };
  expect(await unusedIn(await load({ ...mine, 'sounds/a.ogg': '' }, higher))).toEqual([]);
});

test("an atlas that the base's version does not have uses what it names", async () => {
  const sources = [{ type: 'single', resource: 'item/a' }];
  const mine = { 'atlases/items.json': { sources }, 'textures/item/a.png': opaque() };
  expect(await unusedIn(await author(LISTENERS).save({ vanilla, mine }, { resourceFormat: 64 }))).toEqual([]);
});

test("so does a mod's item model, in a version without item definitions", async () => {
  const mine = { ...MODEL, 'models/item/stick.json': { loader: 'mod:composite', children: [{ parent: 'block/a' }] } };
  const loaded = await author(LISTENERS).save({ vanilla, mine }, { resourceFormat: 34 });
  expect(await unusedIn(loaded)).toEqual([]);
});

test('models are followed when the atlases have failed', async () => {
  const { generation, problems } = await load({ ...MODEL, 'blockstates/stone.json': only('a') });
  const has = (listener) => listener !== atlasesListener && generation.has(listener);
  const valueIn = (listener) => (has(listener) ? generation.valueOf(listener) : undefined);
  expect(await unusedIn({ generation: { ...generation, has, valueOf: valueIn }, problems })).toEqual([]);
});

test('the galleries follow the same references', async () => {
  const { generation } = await load({ ...SHEET, ...FONT, 'sounds.json': {} });
  const placeOf = (path) =>
    placeOfFiles(generation, ['items', 'sprites', 'sounds', 'fonts'], new Set([`minecraft:${path}`]));
  expect(await placeOf('textures/font/a.png')).toEqual({ gallery: 'fonts', start: 'minecraft:a' });
  expect(await placeOf('sounds.json')).toEqual({ gallery: 'sounds' });
  for (const path of ['texts/splashes.txt', 'models/block/spare.json', 'atlases/blocks.json']) {
    expect(await placeOf(path), path).toBeUndefined();
  }
});
