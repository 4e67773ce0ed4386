import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate } from '../../assets/items/evaluate.ts';
import { matchOverride } from '../../assets/items/legacy.ts';
import { parseDefinition } from '../../assets/items/parse-definition.ts';
import { stackOf } from '../../core/item-stack.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { parseJsonText } from '../../formats/json/parse.ts';
import { mutated, seeded } from '../../packs/testing/fuzz.ts';
import { treeOf } from './override-tree.ts';
import { upgraded } from './testing/upgraded.ts';

test('fuzz: a definition chooses what its overrides chose', () => {
  const share = fc.constantFrom(0, 0.1, 0.25, 0.3, 0.7, 1, 2);
  const names = 'damage damaged broken charged firework pulling pull trim_type level honey_level angle time'.split(' ');
  const tests = fc
    .tuple(fc.option(fc.integer({ min: -1, max: 4 })), fc.dictionary(fc.constantFrom(...names), share, { maxKeys: 2 }))
    .map(([data, others]) => ({ ...(data !== null && { custom_model_data: data }), ...others }));
  const components = fc.record(
    {
      'minecraft:custom_model_data': fc.nat(5).map((value) => ({ floats: [value] })),
      'minecraft:damage': fc.constantFrom(0, 1, 120, 431, 464),
      'minecraft:charged_projectiles': fc.constantFrom('arrow', 'firework_rocket').map((id) => [{ id }]),
      'minecraft:trim': fc.constantFrom('quartz', 'netherite', 'amethyst').map((material) => ({ material })),
      'minecraft:block_state': fc.record({ level: fc.nat(15).map(String), honey_level: fc.nat(5).map(String) }),
    },
    { requiredKeys: [] },
  );
  const item = fc.constantFrom(
    ...'bow crossbow elytra light beehive compass clock'.split(' ').map((path) => `minecraft:${path}`),
  );
  const context = fc.record({
    display: fc.constant('gui'),
    dayTime: fc.nat(24_000),
    spawnBearing: fc.nat(63).map((step) => step / 64),
  });
  fc.assert(
    fc.property(item, fc.array(tests, { maxLength: 6 }), components, context, (id, list, given, where) => {
      const overrides = list.map((each, index) => ({
        index,
        model: `a:${index}`,
        tests: each,
        predicate: Object.entries(each),
      }));
      const model = treeOf(id, 'a:own', overrides, (leaf) => ({ type: 'model', model: leaf }));
      const { packed } = parseDefinition(parseJsonText(JSON.stringify({ model }), 'strict'), rulesFor(97));
      const stack = stackOf(id, 1, given);
      expect(evaluate(JSON.parse(packed).model, stack, where)[0].model).toBe(
        matchOverride(id, overrides, stack, where) ?? 'a:own',
      );
    }),
    seeded(1000),
  );
});

const element = { from: [0, 0, 0], to: [17, 16, 16], shade: false, faces: { up: { texture: '#a', tintindex: 1 } } };
const tinted = { type: 'model', model: 'item/bow', tints: [{ type: 'map_color', default: 1 }] };
const SAMPLES = {
  'models/item/bow.json': {
    parent: 'item/bow',
    textures: { a: 'item/chain', b: '#a' },
    elements: [element],
    display: { gui: { scale: [1, 1, 1] } },
    overrides: [{ predicate: { pulling: 1, pull: 0.5 }, model: 'block/chain' }],
  },
  'blockstates/fern.json': {
    variants: { '': { model: 'item/bow' } },
    multipart: [{ when: { OR: [{ a: '!b|c' }] }, apply: [{ model: 'item/bow' }] }],
  },
  'items/a.json': {
    model: {
      type: 'select',
      cases: [{ model: tinted }],
      fallback: { type: 'special', base: 'a', model: { type: 'bed', texture: 'red' } },
    },
  },
  'atlases/blocks.json': {
    sources: [{ type: 'paletted_permutations', textures: ['item/a'], palette_key: 'a', permutations: { a: 'b' } }],
  },
  'font/a.json': { providers: [{ type: 'ttf', file: 'item/chain.png' }] },
  'sounds.json': { a: { sounds: ['mob/wolf/howl1', { name: 'entity.leash_knot.break', type: 'event' }] } },
  'lang/en_us.json': { 'block.minecraft.chain': 'Links' },
  'textures/a.png.mcmeta': { animation: { frames: [0] } },
};

test("fuzz: no pack's JSON stops an upgrade", async () => {
  const jars = {
    old: { 'models/item/bow.json': {}, 'lang/en_us.json': { 'block.minecraft.chain': 'Chain' } },
    now: { 'items/bow.json': { model: tinted }, 'textures/item/iron_chain.png': '' },
  };
  const spoilt = fc.oneof(
    ...Object.entries(SAMPLES).map(([path, sample]) => mutated(sample).map((text) => ({ [path]: text }))),
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom('1.20.1', '1.21.4'), spoilt, async (from, file) => {
      const { paths } = await upgraded(`${from} 26.3`, { ...SAMPLES, ...file }, jars);
      expect(paths).toEqual(expect.arrayContaining(Object.keys(SAMPLES)));
    }),
    seeded(300),
  );
});
