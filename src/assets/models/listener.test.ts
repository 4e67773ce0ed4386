import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stateOf } from '../../core/blocks/state-names.ts';
import { BASE, box, cubeOf, holed, modelAuthor, only, opaque } from './testing/model-packs.ts';

const LOG = {
  variants: {
    'axis=x': { model: 'block/glass' },
    'axis=y': { model: 'block/dirt' },
    'axis=z': { model: 'block/dirt', x: 90 },
  },
};
const VANILLA = { ...BASE, 'blockstates/oak_log.json': LOG };
const STATES = ['stone', 'dirt', 'oak_log[axis=x]', 'oak_log[axis=y]', 'oak_log[axis=z]'];
const bakeAll = (models) => STATES.map((name) => models.forState(stateOf(name)));

// biome-ignore format: a table
test.each([
  ['nothing', {}, 0, []],
  ['a repaint', { 'textures/block/dirt.png': opaque(0x123456) }, 1, []],
  ['a model saved as it was', { 'models/block/cube.json': JSON.stringify(BASE['models/block/cube.json']) }, 1, []],
  ['a hole in a texture', { 'textures/block/stone.png': holed() }, 1, ['stone']],
  ['a model', { 'models/block/glass.json': cubeOf('block/stone') }, 1, ['oak_log[axis=x]']],
  ['a parent', { 'models/block/cube.json': { textures: { particle: '#all' }, elements: [box({ to: [8, 8, 8] })] } }, 1, STATES],
  ['one variant', { 'blockstates/oak_log.json': { variants: { 'axis=y': { model: 'block/stone' } } } }, 2, ['oak_log[axis=y]']],
])('after %s, only what it touches is read and changes', async (_, mine, filesRead, changed) => {
  const { save } = modelAuthor();
  const first = await save({ vanilla: VANILLA });
  const before = bakeAll(first.value);
  const second = await save({ mine });
  const after = bakeAll(second.value);
  expect(STATES.filter((_, at) => before[at] !== after[at])).toEqual(changed);
  expect(second.value === first.value).toBe(changed.length === 0);
  expect(second.filesRead).toBe(filesRead);
});

test('a file whose problem stands is not read again', async () => {
  const { save } = modelAuthor();
  const first = await save({ vanilla: VANILLA, mine: { 'models/block/stone.json': cubeOf('block/nope') } });
  const second = await save({ mine: { 'models/block/dirt.json': cubeOf('block/glass') } });
  expect(second.filesRead).toBe(1);
  expect(second.problems[0]).toBe(first.problems[0]);
});

const name = fc.constantFrom('stone', 'dirt', 'glass', 'cube', 'nope');
const junk = fc.constantFrom(null, -1, 0.5, 1e40, '', '#all', '__proto__', 'A:b', true, [], {}, [[]], undefined);
const element = fc.constantFrom(
  box({ to: [24, 8, 16] }),
  box({ rotation: { origin: [8, 8, 8], axis: 'y', angle: 45, rescale: true } }, { uv: [0, 0, 8, 8], cullface: 'up' }),
  box({ shade: false }, { texture: '#side' }, ['north']),
);
const texture = fc.oneof(
  name.map((each) => `block/${each}`),
  fc.constantFrom('#all', '#side', 'item/stick'),
);
const model = fc.record(
  {
    parent: name.map((each) => `block/${each}`),
    textures: fc.dictionary(fc.constantFrom('all', 'side', 'particle'), texture),
    elements: fc.array(element, { maxLength: 2 }),
  },
  { requiredKeys: [] },
);
const variant = fc.record({
  model: name.map((each) => `block/${each}`),
  y: fc.constantFrom(0, 90),
  uvlock: fc.boolean(),
});
const choice = fc.oneof(variant, fc.array(variant, { minLength: 1, maxLength: 2 }));
const when = fc.constantFrom(undefined, { axis: '!x' }, { OR: [{ axis: 'x' }, { axis: 'y' }] });
const blockstate = fc.oneof(
  fc.record({ variants: fc.dictionary(fc.constantFrom('', 'axis=x', 'axis=y', 'normal'), choice, { minKeys: 1 }) }),
  fc.record({ multipart: fc.array(fc.record({ when, apply: choice }), { minLength: 1, maxLength: 2 }) }),
);

/** The file as text, with its nth value replaced by junk if it has that many. */
const spoilt = (file) =>
  fc.tuple(file, fc.integer({ min: 1, max: 40 }), junk).map(([content, nth, replacement]) => {
    let count = 0;
    return JSON.stringify(content, (_, value) => (count++ === nth ? replacement : value), 1);
  });

const edit = fc.tuple(
  fc.constantFrom('vanilla', 'mine', 'top'),
  fc.oneof(
    fc.tuple(
      name.map((each) => `models/block/${each}.json`),
      fc.oneof(model, spoilt(model), fc.constant(undefined)),
    ),
    fc.tuple(
      fc.constantFrom('blockstates/oak_log.json', 'blockstates/stone.json'),
      fc.oneof(blockstate, spoilt(blockstate), fc.constantFrom(undefined, only('cube'))),
    ),
    fc.tuple(
      name.map((each) => `textures/block/${each}.png`),
      fc.constantFrom(opaque(), holed(), holed(9), undefined),
    ),
  ),
);

test('after any edits, a warm reload gives the models and problems of a cold one', { timeout: 60_000 }, async () => {
  const agrees = fc.asyncProperty(fc.array(edit, { minLength: 10, maxLength: 14 }), async (edits) => {
    const { save, reload } = modelAuthor();
    await save({ vanilla: VANILLA });
    for (const [pack, [path, content]] of edits) {
      const warm = await save({ [pack]: { [path]: content } });
      const cold = await reload({ cold: true });
      expect(warm.problems).toEqual(cold.problems);
      expect(JSON.stringify(bakeAll(warm.value))).toBe(JSON.stringify(bakeAll(cold.value)));
      const told = warm.problems.map((problem) => JSON.stringify(problem));
      expect(new Set(told).size).toBe(told.length);
    }
  });
  await fc.assert(agrees, { seed: 7, numRuns: 25 });
});
