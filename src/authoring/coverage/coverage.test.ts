import { expect, test } from 'vitest';
import { atlasesListener } from '../../assets/atlases/listener.ts';
import { equipmentListener } from '../../assets/equipment/listener.ts';
import { modelsListener } from '../../assets/models/listener.ts';
import { BASE, cubeOf, holed, only, opaque } from '../../assets/models/testing/model-packs.ts';
import { author } from '../../assets/testing/author.ts';
import { LATEST_VERSION } from '../../core/versions.ts';
import { decodePng } from '../../formats/png/png.ts';
import { pngOf } from '../../formats/png/testing/png-of.ts';
import { filesOf } from '../../packs/testing/files-of.ts';
import { unpackFile } from '../../packs/unpack-file.ts';
import { inlineRunner } from '../../reload/tasks.ts';
import { Comparer, heldIn } from '../diff/comparer.ts';
import { diffTasks } from '../diff/tasks.ts';
import { conflictsBetween, withoutIdentical } from '../inspection/conflicts.ts';
import { coverageOf, folderOfFile, isOfOtherResolution, talliesBy } from './coverage.ts';
import { coverageTasks } from './tasks.ts';
import { withVanillaTinted } from './tint.ts';

const comparer = new Comparer(inlineRunner({ ...diffTasks, ...coverageTasks }));
const GAME = {
  ...BASE,
  'textures/colormap/grass.png': opaque(),
  'items/stick.json': { model: { type: 'empty' } },
  'equipment/iron.json': { layers: {} },
  'lang/en_us.json': {},
};
const [STONE, DIRT, GLASS] = ['stone', 'dirt', 'glass'].map((name) => `textures/block/${name}.png`);
const sized = (side, frames = 1) => pngOf(side, side * frames, 0xff112233);
const short = (name) => name.replace(/^(assets\/)?minecraft[:/]/, '');
const packOf = (files) =>
  filesOf(
    Object.fromEntries(
      Object.entries(files).map(([path, each]) => [path.replace(/^(?!assets)/, 'assets/minecraft/'), each]),
    ),
  );

async function stackOf(own, game = GAME) {
  const all = { vanilla: game, ...own };
  const { generation: loaded, problems } = await author([atlasesListener, modelsListener, equipmentListener]).save(all);
  const packs = await Promise.all(
    Object.entries(all).map(async ([id, files]) => ({ id, layers: [{ files: await packOf(files) }] })),
  );
  return {
    loaded,
    problems,
    packs,
    base: { stacked: packs[0], files: packs[0].layers[0].files, version: LATEST_VERSION },
  };
}

const cover = async (own, since?) =>
  coverageOf({ ...(await stackOf(own)), since: since && (await packOf(since)) }, comparer);
const deadIn = async (mine, game?) =>
  Object.fromEntries(
    (await coverageOf(await stackOf({ mine }, game), comparer)).dead.map(({ path, reason, movedTo }) => [
      short(path),
      movedTo ?? reason,
    ]),
  );

test('a copy of vanilla is not painted, even over a pack that paints it', async () => {
  const { files } = await cover({ low: { [STONE]: opaque(1), [DIRT]: opaque(1) }, top: { [DIRT]: opaque() } });
  const blocks = files.filter(({ id }) => id.includes('textures/block'));
  expect(blocks.map(({ id, state }) => `${state} ${short(id)}`)).toEqual([
    `identical ${DIRT}`,
    `missing ${GLASS}`,
    `painted ${STONE}`,
  ]);
  expect(talliesBy(blocks, folderOfFile)).toEqual([
    { name: 'textures/block', total: 3, painted: 1, identical: 1, missing: 1, percent: 33.3 },
  ]);
});

test('a lower copy of a merged file counts', async () => {
  const { files } = await cover({ low: { 'lang/en_us.json': { a: 'b' } }, top: { 'lang/en_us.json': {} } });
  expect(files.find(({ id }) => id.includes('lang')).state).toBe('painted');
});

test('a strip and a table of colours are of no other resolution', async () => {
  const mine = {
    [STONE]: sized(32),
    [DIRT]: sized(32, 3),
    [GLASS]: sized(64),
    'textures/colormap/grass.png': sized(16),
  };
  const { files, resolution } = await cover({ mine });
  expect(resolution).toBe(32);
  expect(files.filter((file) => isOfOtherResolution(file, resolution))).toMatchObject([
    { id: `minecraft:${GLASS}`, resolution: 64 },
  ]);
});

test('an earlier jar narrows it to what is new or repainted', async () => {
  const earlier = { ...GAME, [STONE]: opaque(5), [GLASS]: undefined, 'lang/en_us.json': '{ }' };
  const { files } = await cover({ mine: { [STONE]: opaque(1), [DIRT]: opaque(1) } }, earlier);
  expect(files.map(({ id, state, since }) => `${since} ${state} ${short(id)}`)).toEqual([
    `new missing ${GLASS}`,
    `repainted painted ${STONE}`,
  ]);
});

test('what this version never reads is dead, each for its reason', async () => {
  const dead = await deadIn({
    'textures/block/chain.png': opaque(),
    'textures/block/chain.png.mcmeta': {},
    'textures/block/gone.png.mcmeta': {},
    'textures/block/Stone.png': opaque(),
    'textures/block/stone.psd': '',
    'textures/entity/no_mob.png': opaque(),
    'blockstates/no_block.json': only('lost'),
    'models/block/lost.json': cubeOf('block/lost'),
    'textures/block/lost.png': opaque(),
  });
  expect(dead).toEqual({
    'textures/block/chain.png': 'assets/minecraft/textures/block/iron_chain.png',
    'textures/block/chain.png.mcmeta': 'orphan',
    'textures/block/gone.png.mcmeta': 'orphan',
    'textures/block/Stone.png': 'name',
    'textures/block/stone.psd': 'unused',
    'textures/entity/no_mob.png': 'unused',
    'blockstates/no_block.json': 'unused',
    'models/block/lost.json': 'unused',
    'textures/block/lost.png': 'unused',
  });
});

const CUSTOM = {
  'assets/mine/items/wand.json': { model: { type: 'model', model: 'block/wand' } },
  'models/block/wand.json': cubeOf('block/chain'),
  'textures/block/chain.png': opaque(),
};

test('what a pack, a server, the launcher or a mod may use is not dead', async () => {
  const mine = {
    ...CUSTOM,
    [`${STONE}.mcmeta`]: {},
    'equipment/ruby.json': { layers: { humanoid: [{ texture: 'ruby' }] } },
    'textures/entity/equipment/humanoid/ruby.png': opaque(),
    'assets/mine/textures/gui/advancements/backgrounds/a.png': opaque(),
    'assets/mine/textures/mob_effect/a.png': opaque(),
    'lang/de_de.json': {},
    'sounds/dig/stone1.ogg': '',
    'optifine/ctm/Glass/0.png': opaque(),
  };
  const atlas = { sources: [{ type: 'directory', source: 'mob_effect', prefix: '' }] };
  expect(await deadIn(mine, { ...GAME, 'atlases/gui.json': atlas })).toEqual({});
});

test('a folder that the jar lacks is not read', async () => {
  expect(Object.keys(await deadIn(CUSTOM, { ...GAME, 'items/stick.json': undefined }))).toHaveLength(3);
});

test("the tint covers vanilla's textures and their copies, and keeps their holes", async () => {
  const { packs, base } = await stackOf({ mine: { [STONE]: opaque(1), [DIRT]: opaque() } });
  const tinted = await withVanillaTinted(packs, base, comparer);
  async function pixelsIn(pack, paths) {
    const raw = await tinted[pack].layers[0].files.read(paths.map((path) => `assets/minecraft/${path}`));
    return raw.map((file) => decodePng(unpackFile(file)).pixels);
  }
  const isRed = (pixels) => (pixels[4] & 0xff) > 4 * ((pixels[4] >> 8) & 0xff) + 1;
  expect((await pixelsIn(1, [STONE, DIRT])).map(isRed)).toEqual([false, true]);
  const [colormap, glass] = await pixelsIn(0, ['textures/colormap/grass.png', GLASS]);
  expect([isRed(colormap), isRed(glass), glass[0] >>> 24, glass[1] >>> 24]).toEqual([false, true, 0, 255]);
  expect((await withVanillaTinted(packs, base, comparer))[0].layers[0].files.files).toBe(
    tinted[0].layers[0].files.files,
  );
});

test('copies with the same content are no conflict, unless one loses its animation', async () => {
  const { loaded, packs } = await stackOf({
    old: { [STONE]: opaque(1), [DIRT]: opaque(1), [GLASS]: holed(), [`${GLASS}.mcmeta`]: { animation: {} } },
    now: { [STONE]: opaque(1), [DIRT]: opaque(2), [GLASS]: holed() },
  });
  const heldAt = ({ pack, path }) => heldIn(packs.find(({ id }) => id === pack).layers[0].files, path);
  const all = await conflictsBetween(loaded.snapshot, ['old', 'now']);
  const left = await withoutIdentical(all, loaded.snapshot, { comparer, heldAt });
  expect(left.map(({ file }) => short(file))).toEqual([DIRT, GLASS]);
});
