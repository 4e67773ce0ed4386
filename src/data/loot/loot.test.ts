import { expect, test } from 'vitest';
import { stateOf } from '../../core/blocks/state-names.ts';
import { stackOf } from '../../core/item-stack.ts';
import { contextOf, dataOf } from '../testing/data-of.ts';
import { inlineReader } from './inline.ts';
import { rollLoot } from './roll.ts';
import { testCondition } from './test-condition.ts';

const NO = { type: 'random_chance', chance: 0 };
const YES = { type: 'survives_explosion' };
const KILL = { type: 'killed_by_player' };
const item = (name, rest = {}) => ({ type: 'item', name, ...rest });
const setCount = (count, add = false) => ({ type: 'set_count', count, add });
const tableOf = (...entries) => ({ pools: [{ rolls: 1, entries }] });

const { data, problems } = await dataOf({
  'tags/item/fruit.json': { values: ['apple', 'melon'] },
  'tags/block/crops.json': { values: ['wheat'] },
  'predicate/yes.json': YES,
  'predicate/loop.json': { type: 'all_of', terms: ['loop'] },
  'predicate/lost.json': { condition: 'reference', name: 'nowhere' },
  'item_modifier/five.json': setCount(5),
  'context_int_provider/seven.json': '7',
  'loot_table/bone.json': tableOf(item('bone')),
});

const tool = stackOf('minecraft:iron_pickaxe', 1, {
  'minecraft:enchantments': { fortune: 3 },
  'minecraft:custom_data': { a: 1, b: 2 },
});
const position = { x: 0.5, y: 64, z: 0.5 };
const context = contextOf(data, {
  tool,
  position,
  block: stateOf('wheat[age=5]'),
  entity: {
    type: 'minecraft:player',
    holder: 'me',
    position,
    flags: { is_sneaking: true },
    equipment: { mainhand: tool },
    gameMode: 'creative',
  },
  world: {
    blockAt: (_x, y) => stateOf(y < 64 ? 'stone' : 'air'),
    biomeAt: () => 'minecraft:plains',
    score: (holder, objective) => (objective === 'n' ? { me: 4, '#x': 9 }[holder] : undefined),
  },
});

const player = (predicate) => ({ type: 'entity_properties', entity: 'this', predicate });
const matchTool = (predicate) => ({ type: 'match_tool', predicate });

test.each([
  ['yes', true],
  ['loop', false],
  ['lost', false],
  [[{ condition: 'survives_explosion' }, NO], false],
  [{ type: 'match_block', blocks: '#crops', state: { age: { min: '3' } } }, true],
  [{ type: 'match_block', state: { age: { max: '4' } } }, false],
  [{ condition: 'block_state_property', block: 'wheat', properties: { age: '5' } }, true],
  [matchTool({ predicates: { enchantments: [{ enchantments: 'fortune', levels: { min: 3 } }] } }), true],
  [matchTool({ predicates: { 'minecraft:custom_data': '{a:1b}' } }), true],
  [matchTool({ components: { custom_data: { a: 1 } } }), false],
  [{ type: 'table_bonus', enchantment: 'fortune', chances: [0, 1] }, true],
  [{ type: 'location_check', offsetY: -1, predicate: { block: { blocks: 'stone' }, biomes: 'plains' } }, true],
  [{ type: 'location_check', predicate: { position: { y: { max: 63 } } } }, false],
  [player({ type: 'player', flags: { is_sneaking: true, is_flying: false } }), true],
  [player({ 'minecraft:entity_type': 'pig' }), false],
  [
    player({ equipment: { mainhand: { items: 'iron_pickaxe' } }, 'type_specific/player': { gamemode: ['creative'] } }),
    true,
  ],
  [{ type: 'entity_scores', entity: 'this', scores: { n: { min: 4, max: 'seven' } } }, true],
  [{ type: 'entity_scores', entity: 'this', scores: { unset: {} } }, false],
  [
    {
      type: 'int_value_check',
      value: { type: 'score', target: { type: 'fixed', name: '#x' }, score: 'n', scale: 2 },
      test: 18,
    },
    true,
  ],
  [{ type: 'inverted', term: KILL }, undefined],
  [{ type: 'any_of', terms: [KILL, YES] }, true],
  [player({ nbt: '{a:1}' }), undefined],
])('%j is %s', (json, verdict) => {
  expect(testCondition(inline('predicate', json), context)).toBe(verdict);
});

test('a missing or circular reference is a warning with its line', () => {
  expect(problems.filter(({ code }) => code.endsWith('reference'))).toMatchObject([
    { severity: 'warning', code: 'data/circular-reference', line: 4 },
    { severity: 'warning', code: 'data/missing-reference', line: 3 },
  ]);
});

const inline = (kind, json) => inlineReader(context.data.grammar)(kind, json, []);

const roll = (table) =>
  rollLoot(inline('loot_table', table), context)
    .map(({ id, count }) => `${count} ${id.replace('minecraft:', '')}`)
    .join();
const outcomes = (entry) => [...new Set(Array.from({ length: 200 }, () => roll(tableOf(entry))))].sort();
const gated = [item('apple'), item('bone', { condition: NO }), item('coal')];
const bonus = (formula, parameters?) =>
  item('coal', { modifier: { type: 'apply_bonus', enchantment: 'fortune', formula, parameters } });

test.each([
  [{ type: 'alternatives', children: [gated[1], gated[2], gated[0]] }, ['1 coal']],
  [{ type: 'group', children: gated }, ['1 apple', '1 coal']],
  [{ type: 'sequence', children: gated }, ['1 apple']],
  [{ type: 'tag', items: '#fruit' }, ['1 apple,1 melon']],
  [{ type: 'tag', name: 'fruit', expand: true }, ['1 apple', '1 melon']],
  [{ type: 'loot_table', value: 'bone', modifier: 'five' }, ['5 bone']],
  [item('coal', { modifier: setCount({ type: 'uniform', min: 0, max: 2 }) }), ['', '1 coal', '2 coal']],
  [item('coal', { functions: [{ function: 'set_count', count: { min: 2, max: 3 } }] }), ['2 coal', '3 coal']],
  [item('coal', { modifier: ['five', { type: 'limit_count', limit: { max: 3 } }] }), ['3 coal']],
  [
    item('coal', {
      modifier: [
        { ...setCount(9), condition: NO },
        { type: 'set_item', item: 'bone' },
      ],
    }),
    ['1 bone'],
  ],
  [bonus('ore_drops'), ['1 coal', '2 coal', '3 coal', '4 coal']],
  [bonus('uniform_bonus_count', { bonusMultiplier: 1 }), ['1 coal', '2 coal', '3 coal', '4 coal']],
  [bonus('binomial_with_bonus_count', { extra: 2, probability: 1 }), ['6 coal']],
])('%j gives %j', (entry, expected) => {
  expect(outcomes(entry)).toEqual(expected);
});

test('modifiers apply in order: entry, pool, table', () => {
  const entries = [item('coal', { modifier: setCount(10) })];
  const pools = [{ rolls: 2, entries, modifier: { type: 'limit_count', limit: { max: 4 } } }];
  expect(roll({ pools, modifier: setCount(1, true) })).toBe('5 coal,5 coal');
});

test('components are set, merged, removed and copied', () => {
  const modifier = [
    { type: 'set_components', components: { rarity: 'epic', custom_name: 'x', custom_data: { a: { b: 1 } } } },
    { type: 'set_components', components: { '!rarity': {} } },
    { type: 'set_custom_data', tag: '{a:{c:2}}' },
    { type: 'copy_state', block: 'wheat', properties: ['age'] },
  ];
  expect(rollLoot(inline('loot_table', tableOf(item('coal', { modifier }))), context)[0].components).toEqual({
    '!minecraft:rarity': {},
    'minecraft:custom_name': 'x',
    'minecraft:custom_data': { a: { b: 1, c: 2 } },
    'minecraft:block_state': { age: '5' },
  });
});

test('a roll picks by weight, and endless rolls are cut short', () => {
  const pools = [{ rolls: 1e9, entries: [item('coal', { weight: 3 }), { type: 'empty' }] }];
  expect(rollLoot(inline('loot_table', { pools }), context).length / 65_536).toBeCloseTo(0.75, 1);
});
