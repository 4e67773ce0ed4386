import { expect, test, vi } from 'vitest';
import { stateOf } from '../../core/blocks/state-names.ts';
import { SurroundingsError } from '../../core/problem.ts';
import { OPEN_SKY } from '../../world/chunk.ts';
import { meshSections } from '../mesh/mesh-section.ts';
import { boxModel, quadsIn, slotAt, spriteWith, testAssets, worldOf } from '../testing/stage-set.ts';
import { Level } from './level.ts';
import { givesSameLooks, Looks } from './looks.ts';

/** A level of four one-block sections, whose jobs wait until the test lets them end. */
function setUp() {
  const world = worldOf({ '5,5,5': 'stone', '21,5,5': 'dirt', '5,5,21': 'grass_block', '21,5,21': 'water' });
  const assets = testAssets();
  const jobs = [];
  const live = new Set();
  const level = new Level(world, new Looks(assets), {
    runner: { run: (_, job) => new Promise((resolve, reject) => jobs.push({ job, resolve, reject })) },
    carryOver(mesh) {
      mesh.carried = (mesh.carried ?? 0) + 1;
    },
    upload(origin, data) {
      const mesh = { origin, sprite: quadsIn(data)[0][0].sprite, dispose: () => live.delete(mesh) };
      live.add(mesh);
      return mesh;
    },
  });
  level.focusOn([0, 0, 0], 1);
  level.update(Infinity);

  async function answer(error?) {
    for (const { job, resolve, reject } of jobs.splice(0)) error ? reject(error) : resolve(meshSections(job));
    await new Promise(setImmediate);
    level.update(Infinity);
  }
  const sprites = () =>
    level
      .inSight()
      .map((mesh) => mesh.sprite)
      .sort();
  return { world, assets, level, live, jobs, answer, sprites };
}

const withAtlas = (assets, change) => ({ ...assets, atlas: { ...assets.atlas, ...change } });
const withLayout = (assets, change) => withAtlas(assets, { layout: { ...assets.atlas.layout, ...change } });
const withSprite = (assets, name, alpha) =>
  withAtlas(assets, { sprites: assets.atlas.sprites.with([[`minecraft:block/${name}`, spriteWith(alpha)]]) });

function stoneAsGlass(assets) {
  const glass = boxModel(stateOf('glass'));
  const forState = (state) => (state === stateOf('stone') ? glass : assets.models.forState(state));
  return { ...assets, models: { ...assets.models, forState } };
}

test.each([
  ['a repaint', (assets) => withSprite(assets, 'stone', 0), 0],
  ['an equal colormap', (assets) => ({ ...assets, colormaps: structuredClone(assets.colormaps) }), 0],
  ['a model edit', stoneAsGlass, 1],
  [
    'a sprite that moved',
    (assets) => withLayout(assets, { slots: assets.atlas.layout.slots.with([['minecraft:block/dirt', slotAt(0)]]) }),
    1,
  ],
  ['lava that turned clear, where there is none', (assets) => withSprite(assets, 'lava_still', 2), 0],
  [
    'water that turned opaque',
    (assets) => ['still', 'flow', 'overlay'].reduce((each, name) => withSprite(each, `water_${name}`, 0), assets),
    1,
  ],
  [
    'another grass colour',
    (assets) => ({ ...assets, colormaps: { ...assets.colormaps, grass: { colors: [], fallback: 1 } } }),
    1,
  ],
  ['a new atlas', (assets) => withLayout(assets, { lineage: Symbol() }), 4],
])('%s outdates the sections that show it', async (_, change, outdated) => {
  const { assets, level, answer } = setUp();
  await answer();
  expect(level.adopt(new Looks(change(assets)))).toBe(outdated);
  expect(level.pending).toBe(outdated);
});

test('an outdated mesh is drawn until its successor arrives, and then freed', async () => {
  const { assets, level, live, answer, sprites } = setUp();
  await answer();
  level.adopt(new Looks(stoneAsGlass(assets)));
  level.update(Infinity);
  expect(sprites()).toContain('stone');
  await answer();
  expect(sprites()).toEqual(['dirt', 'glass', 'missingno', 'water_still']);
  expect(live.size).toBe(4);
  level.dispose();
  expect(live.size).toBe(0);
});

test('a reply from before a reload or an edit is dropped', async () => {
  const { world, assets, level, answer, sprites } = setUp();
  level.adopt(new Looks(stoneAsGlass(assets)));
  world.replaceSection(1, 0, 0, { states: 0, light: OPEN_SKY });
  await answer();
  expect(sprites()).toEqual(['missingno', 'water_still']);
  await answer();
  expect(sprites()).toEqual(['glass', 'missingno', 'water_still']);
  expect(level.pending).toBe(0);
});

test('the job of a dead worker is sent again', async () => {
  const { answer, sprites } = setUp();
  await answer(new SurroundingsError('A worker died'));
  await answer();
  expect(sprites()).toHaveLength(4);
});

test('workers that keep dying are reported, and not waited for', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { level, answer } = setUp();
  for (let attempt = 0; attempt < 3; attempt++) await answer(new SurroundingsError('A worker died'));
  expect(level.pending).toBe(0);
  expect(log).toHaveBeenCalledOnce();
  log.mockRestore();
});

test('a section out of view lets go of an old atlas at once, and is meshed when it comes into view', async () => {
  const { assets, level, live, answer } = setUp();
  await answer();
  level.focusOn([9, 0, 0], 1);
  level.adopt(new Looks(withLayout(assets, { lineage: Symbol() })));
  expect([live.size, level.pending]).toEqual([0, 0]);
  level.focusOn([0, 0, 0], 1);
  expect(level.pending).toBe(4);
});

test('a repaint needs no new looks, unless it changes the shape', () => {
  const assets = testAssets();
  const { sprites } = assets.atlas;
  const repainted = sprites.with([['minecraft:block/dirt', { ...sprites.get('minecraft:block/dirt') }]]);
  expect(givesSameLooks(withAtlas(assets, { sprites: repainted }), assets)).toBe(true);
  expect(givesSameLooks(withSprite(assets, 'water_still', 0), assets)).toBe(false);
});

test('an unloaded chunk loses its meshes', async () => {
  const { world, answer, sprites } = setUp();
  await answer();
  world.remove(2, 1);
  expect(sprites()).toEqual(['missingno', 'stone']);
});

test.each([
  [{ biomeBlend: 2, isEvenlyLit: false }, 0],
  [{ biomeBlend: 5, isEvenlyLit: false }, 4],
  [{ biomeBlend: 2, isEvenlyLit: true }, 4],
])('the settings %j remesh %i sections', async (settings, count) => {
  const { level, answer } = setUp();
  await answer();
  level.configure(settings);
  expect(level.pending).toBe(count);
});

test('a mesh whose sprite moved keeps its old atlas until it is made again, through later reloads too', async () => {
  const { level, assets, answer } = setUp();
  await answer();
  const moved = withLayout(assets, { slots: assets.atlas.layout.slots.with([['minecraft:block/dirt', slotAt(0)]]) });
  level.adopt(new Looks(moved));
  level.adopt(new Looks(moved));
  const carried = Object.fromEntries(level.meshes().map((mesh) => [mesh.sprite, mesh.carried]));
  expect(carried).toMatchObject({ stone: 2, dirt: undefined });
});

test('a successor meshes for a new atlas unseen, follows the world meanwhile, and then takes over', async () => {
  const { world, assets, level, live, answer, sprites } = setUp();
  await answer();
  const [before, shown] = [new Set(live), sprites()];
  expect(level.successor(new Looks(stoneAsGlass(assets)))).toBeUndefined();
  const next = level.successor(new Looks(stoneAsGlass(withLayout(assets, { lineage: Symbol() }))));
  Array.from(next.sendOut());
  await answer();
  expect([live, sprites()]).toEqual([before, shown]);

  world.replaceSection(1, 0, 0, { states: 0, light: OPEN_SKY });
  expect(next.succeed(level)).toBe(3);
  expect(next.inSight().every((mesh) => before.has(mesh))).toBe(true);
  expect(next.inSight()).toHaveLength(3);
  next.update(Infinity);
  await answer();
  next.update(Infinity);
  expect(next.pending).toBe(0);
  expect([...live].map((mesh) => before.has(mesh))).toEqual([false, false, false]);
  expect(next.inSight().map(({ sprite }) => sprite)).toContain('glass');
});

test('a successor starts on the meshes that are drawn, and makes the others once it has taken over', async () => {
  const { assets, level, answer, jobs } = setUp();
  await answer();
  const drawn = level.inSight().filter(({ sprite }) => sprite === 'dirt');
  const next = level.successor(new Looks(withLayout(assets, { lineage: Symbol() })), new Set(drawn));
  const origins = () => jobs.flatMap(({ job }) => job.sections.map(({ origin }) => `${origin}`));
  Array.from(next.sendOut());
  expect(origins()).toEqual(['16,0,0']);
  next.succeed(level);
  next.update(Infinity);
  expect(origins().sort()).toEqual(['0,0,0', '0,0,16', '16,0,0', '16,0,16']);
});
