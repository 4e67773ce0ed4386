import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { blockByName } from '../core/blocks/registry.ts';
import { initPngInNode } from '../formats/png/testing/init-png.ts';
import { pngOf } from '../formats/png/testing/png-of.ts';
import { filesOf } from '../packs/testing/files-of.ts';
import { listenerOf, swapping } from '../reload/listener.ts';
import { createReloader } from '../reload/reloader.ts';
import { inlineRunner } from '../reload/tasks.ts';
import { atlasesListener } from './atlases/listener.ts';
import { colormapListeners } from './colormaps/listener.ts';
import { languagesListener } from './languages/listener.ts';
import { assetTasks } from './listeners.ts';
import { modelsListener } from './models/listener.ts';
import { BASE_TRUST } from './models/put-off.ts';
import { ASSET_SETTINGS } from './settings.ts';

const NAMES = ['stone', 'dirt', 'glass'];
const PACKS = ['a', 'b', 'c'];
const SETTINGS = { mipLevels: 2, maxPageSize: 128, language: 'en_us', declaredLanguages: [], resourceFormat: 97 };

const at = (path) => `assets/minecraft/${path}`;
const metadata = (more = {}) => ({ pack: { description: '', min_format: 97, max_format: 97 }, ...more });
const png = (width, height, alpha, shade) =>
  pngOf(width, height, (x, y) => (((x + y) % 3 ? 255 : alpha) << 24) | (shade << 8) | x);
const model = (parent, texture) => ({ parent: `block/${parent}`, textures: { all: `block/${texture}` } });
const blockstate = (name, y) => ({ variants: { '': { model: `block/${name}`, y } } });
const faces = { up: { texture: '#all' }, north: { texture: '#all', cullface: 'north' } };

const BASE = {
  'pack.mcmeta': metadata(),
  [at('atlases/blocks.json')]: { sources: [{ type: 'directory', source: 'block', prefix: 'block/' }] },
  [at('textures/colormap/grass.png')]: png(4, 4, 255, 0),
  [at('models/block/cube.json')]: {
    textures: { particle: '#all' },
    elements: [{ from: [0, 0, 0], to: [16, 16, 16], faces }],
  },
  ...Object.fromEntries(
    NAMES.flatMap((name, shade) => [
      [at(`textures/block/${name}.png`), png(16, 16, 255, shade)],
      [at(`models/block/${name}.json`), model('cube', name)],
      [at(`blockstates/${name}.json`), blockstate(name, 0)],
    ]),
  ),
};

const name = fc.constantFrom(...NAMES, 'extra');
const side = fc.constantFrom(4, 16, 18, 32);
/** A file, or its absence, or its ruin. */
const file = (path, content) =>
  fc.tuple(path, fc.oneof({ weight: 4, arbitrary: content }, fc.constantFrom(undefined, '{ broken')));
const named = (pattern) => name.map((each) => at(pattern.replace('*', each)));
const SAVE = fc.oneof(
  file(
    named('textures/block/*.png'),
    fc.tuple(side, side, fc.constantFrom(0, 128, 255), fc.nat(255)).map((args) => png(...args)),
  ),
  file(named('textures/block/*.png.mcmeta'), fc.constant({ animation: { interpolate: true } })),
  file(
    named('models/block/*.json'),
    fc.tuple(fc.oneof(name, fc.constant('cube')), name).map((args) => model(...args)),
  ),
  file(
    named('blockstates/*.json'),
    fc.tuple(name, fc.constantFrom(0, 90)).map((args) => blockstate(...args)),
  ),
  file(
    fc.constant(at('lang/en_us.json')),
    name.map((text) => ({ key: text })),
  ),
  file(
    fc.constant(at('textures/colormap/grass.png')),
    fc.nat(255).map((shade) => png(4, 4, 255, shade)),
  ),
  fc.tuple(
    fc.constant('pack.mcmeta'),
    fc
      .subarray(NAMES, { maxLength: 1 })
      .map((paths) => metadata({ filter: { block: paths.map((path) => ({ path })) } })),
  ),
);
const EDIT = fc.oneof(
  { weight: 4, arbitrary: fc.record({ pack: fc.constantFrom(...PACKS), save: SAVE }) },
  fc.record({ selection: fc.shuffledSubarray(PACKS) }),
);

/** Resolves to all that a reload of `packs` shows, as plain data. */
function loader(packs, trust?) {
  const values = {};
  const preparers = [languagesListener, atlasesListener, colormapListeners.grass, modelsListener];
  const listeners = preparers.map((preparer, index) =>
    listenerOf(
      preparer,
      swapping((value) => Object.assign(values, { [index]: value })),
    ),
  );
  const settings = {
    name: 'settings',
    share: (shared) => shared.set(ASSET_SETTINGS, SETTINGS).set(BASE_TRUST, trust),
    prepare: async () => {},
  };
  listeners.unshift(
    listenerOf(
      settings,
      swapping(() => {}),
    ),
  );
  const reloader = createReloader({ packs, listeners, runner: inlineRunner(assetTasks) });
  return async () => {
    const outcome = await reloader.reload();
    if (!outcome.ok) return { fatal: outcome.error.problem ?? expect.unreachable(outcome.error.stack) };
    const { sprites, layout } = values[1]['minecraft:blocks'];
    return {
      text: values[0].lookup('key'),
      sprites: Object.fromEntries(sprites),
      slots: Object.fromEntries([...layout.slots].map(([id, { width, height }]) => [id, [width, height]])),
      mipLevel: layout.mipLevel,
      grass: values[2],
      states: NAMES.map((block) => values[3].blocks.forState(blockByName(block).defaultState)),
      problems: outcome.problems,
    };
  };
}

beforeAll(initPngInNode);

test.each([
  ['judged', undefined],
  ['trusted', { onFault: () => expect.unreachable('The base is sound.') }],
])(
  'after any edits, reorderings and toggles over a %s base, a reload gives what a cold load gives',
  async (_, trust) => {
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(fc.array(EDIT, { minLength: 8, maxLength: 16 }), async (edits) => {
        const files = new Map([['vanilla', await filesOf(BASE)]]);
        for (const id of PACKS) files.set(id, await filesOf({ 'pack.mcmeta': metadata() }));
        const packOf = (id) => ({ id, source: { open: async () => ({ files: files.get(id) }), forget() {} } });
        const packs = ['vanilla', ...PACKS].map(packOf);
        const warm = loader(packs, trust);
        await warm();
        for (const { pack, save, selection } of edits) {
          if (selection) packs.splice(1, PACKS.length, ...selection.map(packOf));
          else files.set(pack, await filesOf(Object.fromEntries([save]), files.get(pack)));
          const shown = await warm();
          expect(shown).toEqual(await loader(packs)());
          outcomes.add(shown.fatal ? 'fatal' : shown.problems.length > 0 ? 'problems' : 'clean');
        }
      }),
      { seed: 4, numRuns: 30 },
    );
    expect(outcomes).toEqual(new Set(['clean', 'problems', 'fatal']));
  },
);
