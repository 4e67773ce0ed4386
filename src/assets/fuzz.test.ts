import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stateOf } from '../core/blocks/state-names.ts';
import { bytesOf } from '../packs/testing/files-of.ts';
import { mutated, seeded } from '../packs/testing/fuzz.ts';
import { ITEM_BASE, itemAuthor, node } from './items/testing/item-packs.ts';
import { NO_VARIANT } from './models/blockstate.ts';
import { modelTasks } from './models/tasks.ts';
import { box } from './models/testing/model-packs.ts';

const face = { texture: '#all', uv: [0, 0, 8, 16], rotation: 90, tintindex: 0, cullface: 'up' };
const stone = { model: 'block/stone', x: 90, y: 180, z: 90, uvlock: true, weight: 2 };
const transformation = {
  translation: [0, 1, 0],
  scale: [1, 1, 1],
  left_rotation: [0, 0, 0, 1],
  right_rotation: { axis: [0, 1, 0], angle: 1 },
};

/** Valid files that between them use every kind of field. */
const SAMPLES = {
  'models/block/stone.json': {
    parent: 'block/cube',
    ambientocclusion: false,
    gui_light: 'front',
    textures: { all: '#side', side: { sprite: 'block/glass', force_translucent: true }, particle: 'block/dirt' },
    display: { gui: { rotation: [30, 45, 0], translation: [0, 1, 0], scale: [1, 1, 1] } },
    elements: [
      box({ rotation: { origin: [8, 8, 8], axis: 'y', angle: 45, rescale: true }, light_emission: 3 }, face, ['up']),
      box({ rotation: { origin: [8, 8, 8], x: 10, z: 20 }, shade_direction_override: 'up' }, {}, ['north']),
    ],
  },
  'models/item/a.json': {
    parent: 'builtin/generated',
    textures: { layer0: 'item/a', layer1: '#layer0' },
    overrides: [{ predicate: { custom_model_data: 1 }, model: 'item/b' }],
  },
  'blockstates/oak_log.json': {
    variants: { 'axis=x': [stone, { model: 'block/dirt' }], 'axis=y': stone },
    multipart: [{ when: { OR: [{ axis: 'x|z' }, { AND: [{ axis: '!y' }] }] }, apply: stone }],
  },
  'items/stick.json': {
    model: {
      type: 'composite',
      models: [
        node('a', {
          tints: [
            { type: 'constant', value: [1, 0, 0] },
            { type: 'dye', default: -1 },
          ],
          transformation,
        }),
        {
          type: 'condition',
          property: 'damaged',
          on_true: node('b'),
          on_false: { type: 'model', model: 'block/stone' },
        },
        {
          type: 'select',
          property: 'display_context',
          cases: [{ when: ['gui'], model: node('b') }],
          fallback: node('c'),
        },
        { type: 'range_dispatch', property: 'count', scale: 2, entries: [{ threshold: 0, model: node('c') }] },
        { type: 'special', base: 'item/a', model: { type: 'chest', texture: 'normal', openness: 0.5 } },
      ],
    },
  },
};

test('any model or blockstate is parsed, or is a fault with a line', () => {
  const fileOf = (text) => {
    const bytes = bytesOf(text);
    return { bytes, size: bytes.length, method: 'store' };
  };
  const texts = ['models/block/stone.json', 'blockstates/oak_log.json'].map((path) => mutated(SAMPLES[path]));
  const property = fc.property(...texts, fc.constantFrom(15, 46, 97), (model, blockstate, resourceFormat) => {
    const [parsed] = modelTasks.parseModels([{ files: [fileOf(model)], params: resourceFormat }]);
    if ('fault' in parsed) expect(parsed.fault.line).toBeGreaterThan(0);
    const params = { id: 'minecraft:oak_log', resourceFormat };
    const [{ packed, mentions, faults }] = modelTasks.parseBlockstates([{ files: [fileOf(blockstate)], params }]);
    for (const { fault } of faults) expect(fault.line).toBeGreaterThan(0);
    const { variants, variantOfState } = JSON.parse(packed);
    expect(variantOfState).toHaveLength(3);
    // A model that is drawn but not mentioned would never be loaded.
    for (const { model, weight } of variantOfState.flatMap((index) => (index === NO_VARIANT ? [] : variants[index]))) {
      expect(mentions.map((each) => each.model)).toContain(model);
      expect(weight).toBeGreaterThan(0);
    }
  });
  fc.assert(property, seeded(1000));
});

/** All that a reload shows of the samples. */
function shownBy({ blocks, look, problems }) {
  const states = ['stone', 'oak_log[axis=x]', 'oak_log[axis=z]'].map((name) => blocks.forState(stateOf(name)));
  return { states, pieces: look().pieces, problems: problems.toSorted() };
}

test('through a whole reload, they and item definitions give finite quads, and the same warm as cold', async () => {
  const save = itemAuthor();
  const clean = await save({ vanilla: ITEM_BASE, mine: SAMPLES });
  expect(clean.problems).toEqual([]);
  const edit = fc.oneof(
    ...Object.entries(SAMPLES).map(([path, sample]) => mutated(sample).map((text) => [path, text])),
  );
  const property = fc.asyncProperty(edit, async ([path, text]) => {
    const warm = shownBy(await save({ mine: { ...SAMPLES, [path]: text } }));
    expect(warm).toEqual(shownBy(await save({}, { cold: true })));
    const models = warm.states.flatMap(({ parts }) => parts.flatMap((part) => part.models));
    for (const { positions, uvs } of [...models, ...warm.pieces].flatMap(({ quads }) => quads)) {
      expect([...positions, ...uvs].filter(Number.isFinite)).toHaveLength(20);
    }
  });
  await fc.assert(property, seeded(150));
});
