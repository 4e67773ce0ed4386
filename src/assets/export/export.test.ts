import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { blockByName } from '../../core/blocks/registry.ts';
import { LATEST_VERSION as version } from '../../core/versions.ts';
import { loadPack } from '../../packs/load-pack.ts';
import { filesOf } from '../../packs/testing/files-of.ts';
import { seeded } from '../../packs/testing/fuzz.ts';
import { listenerOf, swapping } from '../../reload/listener.ts';
import { eagerExecutor } from '../../reload/main-executor.ts';
import { startReload } from '../../reload/reload.ts';
import { SharedState } from '../../reload/shared-state.ts';
import { inlineRunner } from '../../reload/tasks.ts';
import { openSnapshot } from '../../resources/open-snapshot.ts';
import { inlineMatcher } from '../../resources/testing/snapshot-of.ts';
import { atlasesListener } from '../atlases/listener.ts';
import { cellImage } from '../atlases/packed-rows.ts';
import { fontsListener } from '../fonts/listener.ts';
import { pngOf } from '../image/testing/png-of.ts';
import { languagesListener } from '../languages/listener.ts';
import { assetTasks } from '../listeners.ts';
import { modelsListener } from '../models/listener.ts';
import { BASE, cubeOf } from '../models/testing/model-packs.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { soundsListener } from '../sounds/listener.ts';
import { exportStack } from './export.ts';

const SETTINGS = { mipLevels: 0, maxPageSize: 1024, language: 'en_us', declaredLanguages: [], resourceFormat: 97 };
const PACK = { description: '', min_format: 65, max_format: 999 };
const LOG = blockByName('minecraft:oak_log');

const { constantFrom: oneOf, record } = fc;
const some = (item) => fc.array(item, { minLength: 1, maxLength: 2 });
const partial = (fields) => record(fields, { requiredKeys: [] });
const keyed = (keys, value) => partial(Object.fromEntries(keys.map((key) => [key, value])));
/** Now and then a file that the game skips. */
const mostly = (valid) => fc.oneof({ arbitrary: valid, weight: 6 }, { arbitrary: oneOf('{"broken', '[]'), weight: 1 });
const strip = fc.nat(9).map((shade) => pngOf(16, 32, 0xff000000 + shade));
const look = record({ model: oneOf('block/stone', 'block/dirt', 'block/glass') });

const content = partial({
  'textures/block/stone.png': strip,
  'textures/block/stone.png.mcmeta': oneOf({ animation: {} }, {}),
  'textures/extra/a.png': strip,
  'models/block/dirt.json': oneOf('block/stone', 'extra/a').map(cubeOf),
  'lang/en_us.json': mostly(keyed(['a', 'b'], oneOf('1', '2', '3'))),
  'atlases/blocks.json': mostly(
    record({
      sources: some(
        oneOf(
          { type: 'single', resource: 'extra/a' },
          { type: 'single', resource: 'extra/a', sprite: 'block/stone' },
          { type: 'filter', pattern: { path: 'extra/.*' } },
          { type: 'nonsense' },
        ),
      ),
    }),
  ),
  'font/default.json': mostly(
    record({ providers: some(record({ type: oneOf('space'), advances: keyed(['a', 'b'], fc.nat(9)) })) }),
  ),
  'sounds.json': mostly(
    keyed(['a', 'b'], partial({ replace: fc.boolean(), subtitle: oneOf('x', 'y'), sounds: some(oneOf('one', 'two')) })),
  ),
  'sounds/one.ogg': oneOf('1', '2'),
  'sounds/two.ogg': oneOf('1', '2'),
  'blockstates/oak_log.json': mostly(
    partial({
      variants: keyed(['axis=x', 'axis=y', '', 'axis=w'], look),
      multipart: some(record({ when: record({ axis: oneOf('x', 'y|z') }), apply: look })),
    }),
  ),
});
const filter = record({
  block: some(
    partial({
      namespace: oneOf('minecraft', 'other'),
      path: oneOf('lang', 'stone.png', 'mcmeta', 'sounds', 'oak_log', 'font'),
    }),
  ),
});
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [`${folder}assets/minecraft/${path}`, file]));
const overlays = { entries: [{ directory: 'newer', min_format: 90, max_format: 999 }] };
const pack = fc
  .tuple(content, fc.option(content, { freq: 2 }), fc.option(filter, { nil: undefined, freq: 2 }))
  .map(([files, overlay, filter]) => ({
    'pack.mcmeta': { pack: PACK, filter, overlays },
    ...under('', files),
    ...under('newer/', overlay ?? {}),
  }));

async function load(base, packFiles) {
  const packs = [{ id: 'vanilla', layers: [{ files: await filesOf(under('', { ...BASE, ...base })) }] }];
  for (const [at, files] of packFiles.entries()) {
    const loaded = await loadPack({ id: `file/${at}`, files: await filesOf(files), tree: 'assets', version });
    if (!loaded.ok) throw new Error(loaded.problem.message);
    packs.push(loaded.stacked as (typeof packs)[0]);
  }
  const snapshot = await openSnapshot({ packs, tree: 'assets', match: inlineMatcher });
  const values = [];
  const outcome = await startReload({
    snapshot,
    listeners: [languagesListener, soundsListener, atlasesListener, fontsListener, modelsListener].map((preparer) =>
      listenerOf(
        preparer as never,
        swapping((value) => values.push(value)),
      ),
    ),
    runner: inlineRunner(assetTasks),
    executor: eagerExecutor(),
    shared: new SharedState().set(ASSET_SETTINGS, SETTINGS),
  }).outcome;
  return { stack: { snapshot, packs, version, problems: outcome.problems }, shown: outcome.ok && shownBy(values) };
}

function shownBy([language, sounds, atlases, fonts, models]) {
  const advance = (codePoint) =>
    fonts
      .get('minecraft:default')
      .providers.map(({ provider }) => provider.glyph(codePoint))
      .find(Boolean)?.advance;
  return {
    strings: ['a', 'b'].map((key) => language.lookup(key)),
    sounds: ['minecraft:a', 'minecraft:b'].map((id) => {
      const event = sounds.get(id);
      return event && [event.subtitle, event.entries.map(({ name, file }) => [name, file?.key])];
    }),
    sprites: Object.fromEntries(
      [...atlases['minecraft:blocks'].sprites].map(([id, sprite]) => [
        id,
        [cellImage(sprite, 0).pixels[0], sprite.shape.width, sprite.shape.height],
      ]),
    ),
    advances: [97, 98].map(advance),
    log: [0, 1, 2].map((axis) =>
      models.forState(LOG.firstState + axis).parts.map(({ models }) => models[0].quads[0].sprite),
    ),
  };
}

test("a flattened stack keeps each pack's licence, and lists the names that the game refuses", async () => {
  const { stack } = await load({}, [
    { 'pack.mcmeta': { pack: PACK }, LICENSE: 'low', 'assets/minecraft/textures/Stone.png': 'x' },
    { 'pack.mcmeta': { pack: PACK }, LICENSE: 'high' },
  ]);
  const { bytes, leftOut } = await exportStack(stack, 'zip');
  const files = unzipSync(bytes);
  expect(Object.keys(files).sort()).toEqual(['credits-0-LICENSE', 'credits-1-LICENSE', 'pack.mcmeta']);
  expect(new TextDecoder().decode(files['credits-1-LICENSE'])).toBe('high');
  expect(leftOut).toEqual(['file/0: assets/minecraft/textures/Stone.png']);
});

test('a flattened stack resolves as the stack did', { timeout: 60_000 }, async () => {
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(content, fc.array(pack, { minLength: 2, maxLength: 3 }), async (base, packs) => {
      const { stack, shown } = await load(base, packs);
      // A stack that fails to load cannot be exported.
      if (!shown) return;
      const flat = unzipSync((await exportStack(stack, 'zip')).bytes);
      expect((await load(base, [flat])).shown).toEqual(shown);
      compared++;
    }),
    seeded(200),
  );
  expect(compared).toBeGreaterThan(100);
});
