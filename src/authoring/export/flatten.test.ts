import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atlasesListener } from '../../assets/atlases/listener.ts';
import { cellImage } from '../../assets/atlases/packed-rows.ts';
import { fontsListener } from '../../assets/fonts/listener.ts';
import { languagesListener } from '../../assets/languages/listener.ts';
import { assetTasks } from '../../assets/listeners.ts';
import { modelsListener } from '../../assets/models/listener.ts';
import { BASE, cubeOf } from '../../assets/models/testing/model-packs.ts';
import { ASSET_SETTINGS } from '../../assets/settings.ts';
import { soundsListener } from '../../assets/sounds/listener.ts';
import { blockByName } from '../../core/blocks/registry.ts';
import { findVersion, LATEST_VERSION } from '../../core/versions.ts';
import { pngOf } from '../../formats/png/testing/png-of.ts';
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
import { planStack } from './flatten.ts';
import { anyPath, exported, textOf } from './testing/exported.ts';

const SETTINGS = { mipLevels: 0, maxPageSize: 1024, language: 'en_us', declaredLanguages: [] };
const PACK = { description: '', pack_format: 65, min_format: 65, max_format: 999 };
const OLD = findVersion('1.20.1');
const BLOCKS = ['oak_log', 'iron_chain'].map((name) => blockByName(name));

const { constantFrom: oneOf, record } = fc;
const some = (item) => fc.array(item, { minLength: 1, maxLength: 2 });
const partial = (fields) => record(fields, { requiredKeys: [] });
const keyed = (keys, value) => partial(Object.fromEntries(keys.map((key) => [key, value])));
/** Now and then a file that the game skips. */
const mostly = (valid) => fc.oneof({ arbitrary: valid, weight: 6 }, { arbitrary: oneOf('{"broken', '[]'), weight: 1 });
const strip = fc.nat(9).map((shade) => pngOf(16, 32, 0xff000000 + shade));
const look = record({ model: oneOf('block/stone', 'block/dirt', 'block/glass') });

const blockstate = (...keys) =>
  mostly(
    partial({
      variants: keyed(['axis=x', 'axis=y', '', 'axis=w', ...keys], look),
      multipart: some(record({ when: record({ axis: oneOf('x', 'y|z', 'x', 'z', 'w') }), apply: look })),
    }),
  );
const chain = blockstate('waterlogged=true', 'waterlogged=false,axis=z');

const content = partial({
  'textures/block/stone.png': strip,
  'textures/block/stone.png.mcmeta': oneOf({ animation: {} }, {}),
  'textures/extra/a.png': strip,
  'models/block/dirt.json': oneOf('block/stone', 'extra/a').map(cubeOf),
  'lang/en_us.json': mostly(fc.oneof(keyed(['a', 'b'], oneOf('1', '2', '3')), oneOf('{a: -1e400}', '{"b": 1e400}'))),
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
    keyed(
      ['a', 'b'],
      partial({ replace: oneOf(true, false, 'TRUE'), subtitle: oneOf('x', 'y'), sounds: some(oneOf('one', 'two')) }),
    ),
  ),
  'sounds/one.ogg': oneOf('1', '2'),
  'sounds/two.ogg': oneOf('1', '2'),
  'textures/extra/a.png.mcmeta': oneOf({ animation: {} }, {}),
  'blockstates/oak_log.json': fc.oneof(
    blockstate(),
    oneOf('// Older games allow this.\n{"variants": {"axis=z": {"model": "block/glass"}}}'),
  ),
  'blockstates/chain.json': chain,
  'blockstates/iron_chain.json': chain,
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

async function load(base, packFiles, { version = LATEST_VERSION, baseAt = 0 } = {}) {
  const packs = [];
  for (const [at, files] of packFiles.entries()) {
    const loaded = await loadPack({ id: `file/${at}`, files: await filesOf(files), tree: 'assets', version });
    if (!loaded.ok) throw new Error(loaded.problem.message);
    packs.push(loaded.stacked);
  }
  packs.splice(baseAt, 0, { id: 'vanilla', layers: [{ files: await filesOf(under('', { ...BASE, ...base })) }] });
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
    shared: new SharedState().set(ASSET_SETTINGS, { ...SETTINGS, resourceFormat: version.formats.assets[0] }),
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
    blocks: BLOCKS.map(({ firstState, stateCount }) =>
      Array.from({ length: stateCount }, (_, at) =>
        models.blocks.forState(firstState + at).parts.map(({ models }) => models[0].quads[0].sprite),
      ),
    ),
  };
}

async function flattened(base, packs, options?) {
  const { stack } = await load(
    base,
    packs.map((files) => ({ 'pack.mcmeta': { pack: PACK }, ...files })),
    options,
  );
  return exported(await planStack(stack));
}

test("each pack's licences are kept, and every other file that is not taken is listed with its reason", async () => {
  const { files, leftOut } = await flattened({}, [
    {
      LICENSE: 'low',
      'LICENSES/CC0-1.0.txt': 'free',
      'pack.png': 'low',
      'respackopts.json5': '{}',
      'data/mine/function/a.mcfunction': '',
      ...under('', { 'textures/Stone.png': 'x', 'font/OFL.txt': 'font', 'license.txt': 'a', 'texts/a.txt': 'a' }),
      ...under('', { 'texts/b.txt': 'b', 'texts/a.txt.mcmeta': {}, 'lang/en_us.json': '{"broken' }),
    },
    {
      'pack.mcmeta': {
        pack: PACK,
        filter: { block: [{ path: 'b.txt' }] },
        overlays: { entries: [{ directory: 'future', min_format: 998, max_format: 999 }] },
      },
      LICENSE: 'high',
      'pack.png': 'high',
      ...under('', { 'license.txt': 'b', 'texts/a.txt': 'b', 'lang/en_us.json': {} }),
      ...under('future/', { 'texts/a.txt': 'c' }),
    },
  ]);
  const licences = Object.keys(files).filter((path) => /credits|license/.test(path));
  expect(Object.fromEntries(licences.map((path) => [path, textOf(files[path])]))).toEqual({
    'assets/minecraft/license.txt': 'b',
    'credits-0-LICENSE': 'low',
    'credits-0-LICENSES/CC0-1.0.txt': 'free',
    'credits-0-assets/minecraft/font/OFL.txt': 'font',
    'credits-0-assets/minecraft/license.txt': 'a',
    'credits-1-LICENSE': 'high',
  });
  expect(leftOut).toEqual({
    'file/0: assets/minecraft/lang/en_us.json': 'broken',
    'file/0: assets/minecraft/texts/a.txt': 'replaced',
    'file/0: assets/minecraft/texts/a.txt.mcmeta': 'undescribed',
    'file/0: assets/minecraft/texts/b.txt': 'filtered',
    'file/0: assets/minecraft/textures/Stone.png': 'name',
    'file/0: data/mine/function/a.mcfunction': 'data',
    'file/0: pack.png': 'replaced',
    'file/0: respackopts.json5': 'own',
    'file/1: future/assets/minecraft/texts/a.txt': 'overlay',
  });
});

test('a .mcmeta is kept whether its image lies in a lower pack, in the base, or in no pack here', async () => {
  const described = ['block/stone', 'extra/a', 'block/only_in_the_game'].map((name) => `textures/${name}.png.mcmeta`);
  const top = under('', Object.fromEntries(described.map((path) => [path, {}])));
  const { files } = await flattened({}, [under('', { 'textures/extra/a.png': pngOf(16, 16, 0) }), top]);
  expect(Object.keys(files)).toEqual(expect.arrayContaining(Object.keys(top)));
});

test('a filter is listed if the flattened one cannot hide all that it did', async () => {
  const flat = async (...blocks) => {
    const packs = blocks.map((block) => ({ 'pack.mcmeta': { pack: PACK, filter: { block } } }));
    const { files, leftOut } = await flattened({}, packs);
    return [JSON.parse(textOf(files['pack.mcmeta'])).filter.block, leftOut];
  };
  const game = { namespace: 'minecraft', path: 'a' };
  const [realms, likeRealms] = ['b', 'a'].map((path) => ({ namespace: 'realms', path }));
  expect(await flat([game], [realms])).toEqual([
    [{ namespace: '^minecraft$', path: 'a' }],
    { 'file/1: pack.mcmeta': 'filter' },
  ]);
  expect(await flat([game], [likeRealms])).toEqual([[game, likeRealms], {}]);
  expect(await flat([], [realms])).toEqual([[realms], {}]);
});

test('numbers and keys are merged as they were written', async () => {
  const font = (advance) => `{"providers": [{"type": "space", "advances": {"a": ${advance}}}]}`;
  const { files } = await flattened({}, [
    under('', { 'lang/en_us.json': '{"b": 1.0, "7": 12345678901234567890}', 'font/a.json': font('-1e400') }),
    under('', { 'lang/en_us.json': "{__proto__: 'x'}", 'font/a.json': font('-0.0') }),
  ]);
  const compact = (path) => textOf(files[`assets/minecraft/${path}`]).replace(/\s/g, '');
  expect(compact('lang/en_us.json')).toBe('{"b":1.0,"7":12345678901234567890,"__proto__":"x"}');
  expect(compact('font/a.json')).toMatch(/"a":-0\.0}.*"a":-1e400}/);
});

const [STONE, DIRT] = ['stone', 'dirt'].map((name) => ({ model: `block/${name}` }));

test.each([
  // It had no `waterlogged` then.
  ['barrier', { '': STONE }, { 'no=such': DIRT }, { variants: { '': STONE } }],
  // Nor had this `cracked`.
  [
    'decorated_pot',
    { '': STONE },
    { 'waterlogged=true': DIRT },
    { variants: { 'waterlogged=true': DIRT, 'waterlogged=false': STONE } },
  ],
  [
    'creaking_heart',
    { 'active=true': STONE, 'active=false': STONE },
    { 'active=true,axis=x': DIRT, 'active=false,axis=y': DIRT },
    {
      variants: {
        'active=true,axis=x': DIRT,
        'active=true,axis=y': STONE,
        'active=false,axis=x': STONE,
        'active=false,axis=y': DIRT,
      },
    },
  ],
  [
    'from_a_mod',
    { '': STONE },
    { 'size=big': DIRT },
    { variants: { 'size=big': DIRT }, multipart: [{ apply: STONE }] },
  ],
])("over an old base, the blockstates of %s name none of today's new properties", async (block, low, high, merged) => {
  const path = `blockstates/${block}.json`;
  const packs = [low, high].map((variants) => under('', { [path]: { variants } }));
  const { files } = await flattened({}, packs, { version: OLD });
  expect(JSON.parse(textOf(files[`assets/minecraft/${path}`]))).toEqual(merged);
});

test.each([
  ['1.20.1', {}],
  ['1.21.1', { variants: { '': STONE } }],
  ['1.21.4', { variants: { '': DIRT } }],
])('in %s, a blockstate with a bad field takes from the export what it took from the stack', async (id, expected) => {
  const path = 'blockstates/oak_log.json';
  const packs = [{ variants: { '': STONE } }, {}, { variants: { '': DIRT } }].map((json) =>
    under('', { [path]: json }),
  );
  const font = { providers: [{ type: 'space', advances: { ' ': 4 } }] };
  const base = { [path]: { variants: { '': { model: 'block/glass' } } }, 'font/default.json': font };
  const { files } = await flattened(base, packs, { version: findVersion(id) });
  expect(JSON.parse(textOf(files[`assets/minecraft/${path}`]))).toEqual(expected);
});

test('a stack with a pack that is out of reach is refused', async () => {
  const { stack } = await load({}, [{ 'pack.mcmeta': { pack: PACK } }]);
  const packs = [...stack.packs, { id: 'file/gone', layers: [] }];
  await expect(planStack({ ...stack, packs })).rejects.toThrow('file/gone is not loaded');
});

test.each([LATEST_VERSION, OLD])(
  'a flattened stack resolves as the stack did in $id, wherever the base lay',
  { timeout: 120_000 },
  async (version) => {
    let compared = 0;
    const stacks = fc.array(pack, { minLength: 2, maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(content, stacks, oneOf(0, 0, 1, 2), async (base, packs, baseAt) => {
        const { stack, shown } = await load(base, packs, { version, baseAt });
        // A stack that fails to load cannot be exported.
        if (!shown) return;
        const { files } = await exported(await planStack(stack));
        expect((await load(base, [files], { version })).shown).toEqual(shown);
        compared++;
      }),
      seeded(150),
    );
    expect(compared).toBeGreaterThan(75);
  },
);

/** Each file's content names it, so that it can be found in the output whatever it was renamed to or merged with. */
const MARKED = {
  'lang/de_de.json': (mark) => ({ [mark]: '' }),
  'font/marked.json': (mark) => ({ providers: [{ type: 'space', advances: {}, mark }] }),
  'blockstates/dirt.json': (mark) => ({ variants: { '': { ...DIRT, mark } } }),
  'texts/a.txt.mcmeta': (mark) => ({ mark }),
};

test('every file of a stack is in the output or in the list, and not in both', { timeout: 60_000 }, async () => {
  const paths = fc.uniqueArray(
    fc.oneof(
      anyPath,
      fc
        .tuple(oneOf('', 'newer/'), oneOf(...Object.keys(MARKED)))
        .map(([root, path]) => `${root}assets/minecraft/${path}`),
    ),
    { maxLength: 20, size: 'max' },
  );
  const packs = fc.array(fc.tuple(paths, fc.option(filter, { nil: undefined })), { minLength: 2, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(packs, oneOf(0, 1), oneOf(LATEST_VERSION, OLD), async (packs, baseAt, version) => {
      const markOf = (at, path) => `<file/${at}: ${path}>`;
      const contentOf = (at, path) => (MARKED[path.replace(/.*minecraft\//, '')] ?? String)(markOf(at, path));
      const stack = packs.map(([paths, filter], at) => ({
        ...Object.fromEntries(paths.map((path) => [path, contentOf(at, path)])),
        'pack.mcmeta': { pack: PACK, filter, overlays },
      }));
      const { files, leftOut } = await flattened({}, stack, { version, baseAt });
      const written = Object.values(files).map(textOf).join();
      for (const [at, [paths]] of packs.entries()) {
        for (const path of paths) {
          expect(written.includes(markOf(at, path)), path).toBe(!leftOut[`file/${at}: ${path}`]);
          if (/^LICENSE/.test(path)) expect(written).toContain(markOf(at, path));
        }
      }
    }),
    seeded(60),
  );
});

test("every pack's copy of a connected-texture rule is kept, in its turn and with what it matches", async () => {
  const stem = 'assets/minecraft/optifine/ctm/block_glass';
  const rules = ['tiles=low\nmatchTiles=ice', 'tiles=middle', 'tiles=top'];
  const { files, leftOut } = await flattened(
    {},
    rules.map((rule) => ({ [`${stem}.properties`]: rule })),
  );
  const paths = Object.keys(files).filter((path) => path.startsWith(stem));
  expect(paths.sort().map((path) => textOf(files[path]))).toEqual([
    'tiles=top',
    'tiles=middle\n\nmatchBlocks=glass\n',
    'tiles=low\nmatchTiles=ice',
  ]);
  expect(leftOut).toEqual({});
});
