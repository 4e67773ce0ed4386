import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assetTasks } from '../../../assets/listeners.ts';
import { ASSET_SETTINGS } from '../../../assets/settings.ts';
import { ADVISED_LISTENERS } from '../../../authoring/advice/advice.ts';
import { findVersion } from '../../../core/versions.ts';
import { pngOf } from '../../../formats/png/testing/png-of.ts';
import { filesOf } from '../../../packs/testing/files-of.ts';
import { seeded } from '../../../packs/testing/fuzz.ts';
import { LiveValues } from '../../../reload/live-values.ts';
import { eagerExecutor } from '../../../reload/main-executor.ts';
import { startReload } from '../../../reload/reload.ts';
import { SharedState } from '../../../reload/shared-state.ts';
import { inlineRunner } from '../../../reload/tasks.ts';
import { openSnapshot } from '../../../resources/open-snapshot.ts';
import { inlineMatcher } from '../../../resources/testing/snapshot-of.ts';
import { scopeOfPacks } from './scope.ts';

const [OPAQUE, CLEAR] = [pngOf(16, 16, 0xff808080), pngOf(16, 16, 0)];
const shape = (uv = [0, 0, 16, 16]) => ({
  textures: { particle: '#all' },
  elements: [{ from: [0, 0, 0], to: [16, 16, 16], faces: { up: { texture: '#all', uv } } }],
});
const child = (parent, all) => ({ parent, textures: { all } });
const state = (model) => ({ variants: { '': { model } } });
const item = (model) => ({ model: { type: 'model', model } });
const directories = (...names) => ({
  sources: names.map((source) => ({ type: 'directory', source, prefix: source === 'particle' ? '' : `${source}/` })),
});

const BASE = {
  'font/default.json': { providers: [{ type: 'space', advances: { ' ': 4 } }] },
  'atlases/blocks.json': directories('block', 'item'),
  'atlases/particles.json': directories('particle'),
  ...Object.fromEntries(
    ['block/stone', 'block/dirt', 'block/sand', 'particle/flame'].map((id) => [`textures/${id}.png`, OPAQUE]),
  ),
  'textures/block/glass.png': CLEAR,
  'models/block/glass.json': child('block/cube', 'block/glass'),
  'models/block/cube.json': shape(),
  'models/block/wide.json': shape([0, 0, 32, 16]),
  'models/block/stone.json': child('minecraft:block/cube', 'minecraft:block/stone'),
  'models/block/dirt.json': child('block/wide', 'block/dirt'),
  'models/block/sand.json': child('block/cube', 'block/sand'),
  'models/item/stone.json': { parent: 'minecraft:block/stone' },
  ...Object.fromEntries(
    ['stone', 'dirt', 'sand'].map((name) => [`blockstates/${name}.json`, state(`minecraft:block/${name}`)]),
  ),
  'items/bone.json': item('block/mine'),
  'items/stone.json': item('minecraft:item/stone'),
  'particles/flame.json': { textures: ['flame'] },
};

async function scopesOf(files, id = '26.3') {
  const under = (each) =>
    filesOf(Object.fromEntries(Object.entries(each).map(([path, file]) => [`assets/minecraft/${path}`, file])));
  const packs = [
    { id: 'vanilla', layers: [{ files: await under(BASE) }] },
    { id: 'file/mine', layers: [{ files: await under(files) }] },
  ];
  const whole = {
    snapshot: await openSnapshot({ packs, tree: 'assets', match: inlineMatcher }),
    listeners: ADVISED_LISTENERS,
  };
  return { whole, narrow: await scopeOfPacks(whole, packs), format: findVersion(id).formats.assets[0] };
}

async function verdictOn({ snapshot, listeners }, format, withoutTexels) {
  const settings = { mipLevels: 4, maxPageSize: 1024, language: 'en_us', declaredLanguages: [], withoutTexels };
  const { problems, ok } = await startReload({
    snapshot,
    listeners: new LiveValues(listeners).listeners,
    goesOn: true,
    runner: inlineRunner(assetTasks),
    executor: eagerExecutor(),
    shared: new SharedState().set(ASSET_SETTINGS, { ...settings, resourceFormat: format, judgedFormat: format }),
  }).outcome;
  expect(ok).toBe(true);
  return problems
    .filter(({ pack }) => pack !== 'vanilla')
    .map((problem) => JSON.stringify(problem))
    .sort();
}

test('of the base, only what builds on a file of the pack is listed, and what that needs', async () => {
  const { narrow, format } = await scopesOf({ 'textures/block/dirt.png': CLEAR });
  const listed = ['blockstates', 'items', 'models', 'textures'].flatMap((folder) => narrow.snapshot.list(folder, ''));
  expect(listed.map((id) => id.replace('minecraft:', ''))).toEqual([
    'blockstates/dirt.json',
    'models/block/dirt.json',
    'models/block/wide.json',
    'textures/block/dirt.png',
  ]);
  expect(narrow.listeners.map(({ name }) => name)).toEqual(['textures', 'atlases', 'fonts', 'models']);
  expect(await verdictOn(narrow, format, true)).toEqual([expect.stringContaining('"severity":"error"')]);
});

test.each([
  ['block/dirt', OPAQUE, []],
  ['block/glass', CLEAR, []],
  ['block/glass', 'junk', ['minecraft:models/block/cube.json', 'minecraft:models/block/glass.json']],
])("a repaint of %s lists the base's models only if it can break them", async (name, image, listed) => {
  const { narrow } = await scopesOf({ [`textures/${name}.png`]: image });
  expect(narrow.snapshot.list('models', '')).toEqual(listed);
});

test('the verdict on a pack is that of the whole reload', async () => {
  const { constantFrom: oneOf } = fc;
  const models = oneOf('block/stone', 'minecraft:block/dirt', 'block/cube', 'block/mine', 'block/none');
  const textures = oneOf('block/sand', 'block/mine', 'particle/flame', 'block/none', '#all');
  const model = fc.oneof(
    fc.tuple(models, textures).map(([parent, all]) => child(parent, all)),
    oneOf(shape([0, 0, 16, 40]), {}, '{"broken', '{"parent": "block\\/sand"}', '{"parent": "block/s\\u0061nd"}'),
  );
  const image = oneOf(OPAQUE, CLEAR, pngOf(3, 3, 0), 'junk');
  const pack = fc.record(
    {
      ...Object.fromEntries(['cube', 'stone', 'mine'].map((name) => [`models/block/${name}.json`, model])),
      ...Object.fromEntries(
        ['block/dirt', 'block/mine', 'particle/flame', 'entity/a'].map((id) => [`textures/${id}.png`, image]),
      ),
      'textures/block/sand.png.mcmeta': oneOf({ animation: { frames: [7] } }, '{"broken'),
      'blockstates/sand.json': models.map(state),
      'items/apple.json': models.map(item),
      'particles/smoke.json': oneOf({ textures: ['flame'] }, { textures: ['none'] }),
      'lang/en_us.json': oneOf({}, '{"broken'),
      'atlases/blocks.json': oneOf({ sources: [{ type: 'filter', pattern: { path: 'stone' } }] }),
    },
    { requiredKeys: [] },
  );
  const fewFiles = pack.chain((files) =>
    fc.subarray(Object.entries(files), { maxLength: Math.min(4, Object.keys(files).length) }),
  );
  await fc.assert(
    fc.asyncProperty(fewFiles, oneOf('26.3', '1.21.1'), async (files, version) => {
      const { whole, narrow, format } = await scopesOf(Object.fromEntries(files), version);
      expect(await verdictOn(narrow, format, true)).toEqual(await verdictOn(whole, format, false));
    }),
    seeded(100),
  );
});
