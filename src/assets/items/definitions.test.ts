import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stackOf } from '../../core/item-stack.ts';
import { seeded } from '../../packs/testing/fuzz.ts';
import { canonical } from './components.ts';
import { CONDITIONS, RANGES, SELECTS } from './properties.ts';
import { flat, ITEM_BASE, itemAuthor, loadItems, loadStick, node } from './testing/item-packs.ts';
import { TINTS } from './tints.ts';

const condition = (property, fields = {}) => ({
  type: 'condition',
  property,
  ...fields,
  on_true: node('a'),
  on_false: node('b'),
});
const select = (property, when, fields = {}) => ({
  type: 'select',
  property,
  ...fields,
  cases: [{ when, model: node('a') }],
  fallback: node('b'),
});
const range = (property, threshold, fields = {}) => ({
  type: 'range_dispatch',
  property,
  ...fields,
  entries: [{ threshold, model: node('a') }],
  fallback: node('b'),
});
const worn = (damage, others = {}) => ({ max_damage: 10, damage, ...others });
const data = (list, ...values) => ({ custom_model_data: { [list]: values } });

describe('a property', () => {
  test.each([
    [condition('broken'), worn(9), worn(8)],
    [condition('minecraft:damaged'), worn(1), worn(1, { unbreakable: {} })],
    [condition('custom_model_data', { index: 1 }), data('flags', false, 1), data('flags', true)],
    [condition('has_component', { component: 'dyed_color' }), { dyed_color: 0 }, {}],
    [condition('has_component', { component: 'damage', ignore_default: true }), worn(0), { max_damage: 5 }],
    [
      condition('component', { predicate: 'custom_data', value: '{a:1b}' }),
      { custom_data: { a: true, b: 2 } },
      { custom_data: { b: 2 } },
    ],
    [condition('component', { predicate: 'damage', value: { durability: { max: 3 } } }), worn(7), worn(6)],
    [
      condition('component', { predicate: 'enchantments', value: [{ enchantments: 'sharpness', levels: { min: 2 } }] }),
      { enchantments: { 'minecraft:sharpness': 2 } },
      { enchantments: { sharpness: 1 } },
    ],
    [
      select('trim_material', ['minecraft:iron', 'gold']),
      { trim: { material: 'minecraft:gold' } },
      { trim: { material: 'x:gold' } },
    ],
    [select('custom_model_data', 'red'), data('strings', 'red'), data('strings', 'blue', 'red')],
    [select('block_state', '5', { block_state_property: 'honey_level' }), { block_state: { honey_level: '5' } }, {}],
    [
      select('charge_type', 'rocket'),
      { charged_projectiles: [{ id: 'firework_rocket' }] },
      { charged_projectiles: [{ id: 'arrow' }] },
    ],
    [
      select('component', 'Sting', { component: 'custom_name' }),
      { custom_name: { text: 'Sting' } },
      { custom_name: 'sting' },
    ],
    [range('damage', 0.5), worn(5), worn(4)],
    [range('damage', 5, { normalize: false }), worn(5), worn(4)],
    [range('count', 0.5), { count: 32 }, { count: 31 }],
    [
      range('bundle/fullness', 0.5),
      { bundle_contents: [{ id: 'snowball', count: 8 }] },
      { bundle_contents: [{ id: 'stick', count: 8 }] },
    ],
    [range('custom_model_data', 0.65, { scale: 0.05 }), data('floats', 13), data('floats', 12)],
  ])('%# tells two stacks apart', async (model, yes, no) => {
    const { shows, problems } = await loadStick(model);
    expect([shows(yes), shows(no), problems]).toEqual(['a', 'b', []]);
  });

  test.each([
    [select('display_context', 'ground'), { display: 'ground' }, {}],
    [
      select('local_time', '12-05', { pattern: 'MM-dd', time_zone: 'UTC' }),
      { date: new Date('2020-12-05T23:00Z') },
      { date: new Date('2020-12-06T01:00Z') },
    ],
    [range('time', 0.49, { source: 'daytime' }), { dayTime: 18_000 }, { dayTime: 6000 }],
    [range('compass', 0.25, { target: 'spawn' }), { spawnBearing: 0.25 }, {}],
    [condition('selected'), { selected: true }, {}],
    [condition('keybind_down', { keybind: 'key.sneak' }), { controls: { 'keybind_down(key.sneak)': true } }, {}],
  ])('%# tells two contexts apart', async (model, yes, no) => {
    const { shows } = await loadStick(model);
    expect([shows({}, yes), shows({}, no)]).toEqual(['a', 'b']);
  });
});

test('a range takes the greatest threshold reached, whatever the order, and lists its controls', async () => {
  const entries = [
    { threshold: 0.9, model: node('c') },
    { threshold: 0.3, model: node('a') },
  ];
  const on_true = { type: 'range_dispatch', property: 'use_duration', scale: 0.07, entries };
  const { shows, models } = await loadStick({ ...condition('using_item'), on_true });
  const [using, duration] = models.controlsOf('minecraft:stick');
  expect(using).toEqual({ key: 'using_item', kind: 'condition', values: [false, true] });
  const at = (use_duration) => shows({}, { controls: { using_item: true, use_duration } });
  expect([0, ...duration.values].map(at)).toEqual(['missingno', 'a', 'c']);
});

test('a composite draws its parts in order, and item_model picks a definition from any namespace', async () => {
  const model = {
    type: 'composite',
    models: [node('b'), { type: 'empty' }, { type: 'bundle/selected_item' }, node('a')],
  };
  const { shows, models } = await loadItems({ 'assets/my/items/tools/x.json': { model } });
  expect([shows({ item_model: 'my:tools/x' }), shows({ item_model: 'my:absent' })]).toEqual(['b+a', 'missingno']);
  expect(models.stacks().map(({ id }) => id)).toEqual([
    'minecraft:stick',
    'my:tools/x',
    'minecraft:dirt',
    'minecraft:stone',
  ]);
});

test.each([
  [{ type: 'constant', value: [1, 0.5, 0] }, {}, 0xff7f00],
  [{ type: 'dye', default: -6265536 }, {}, 0xa06540],
  [{ type: 'dye', default: 0 }, { dyed_color: 0x123456 }, 0x123456],
  [{ type: 'grass', temperature: 0.8, downfall: 0.4 }, {}, 173 * 256 + 50],
  [{ type: 'firework', default: 0 }, { firework_explosion: { colors: [0x200000, 0x000040] } }, 0x100020],
  [{ type: 'potion', default: 0 }, { potion_contents: { custom_color: 7 } }, 7],
  [{ type: 'team', default: 9 }, {}, 9],
  [{ type: 'custom_model_data', index: 1, default: 0 }, data('colors', 1, 2), 2],
])('the tint %j colours the layer of its index', async (tint, components, color) => {
  const { look } = await loadItems({
    'models/item/a.json': flat('item/a', 'item/b', 'item/c'),
    'items/stick.json': { model: node('a', { tints: [{ type: 'constant', value: 5 }, tint] }) },
  });
  expect(look(components).pieces.map((piece) => piece.color)).toEqual([5, color, 0xffffff]);
});

describe('faults', () => {
  const mapTint = node('a', { tints: [{ type: 'map_color', default: 0 }] });
  const bed = { type: 'special', base: 'item/a', model: { type: 'bed', texture: 'red' } };
  test.each([
    [{ type: 'modle' }],
    [condition('sneaking')],
    [condition('has_component')],
    [select('display_context', 'hand')],
    [node('A')],
    [node('a', { transformation: { scale: [1, 1, 1] } })],
    [mapTint],
    [bed],
  ])('%j rejects the file', async (model) => {
    const { shows, problems } = await loadStick(model);
    expect(shows()).toBe('missingno');
    expect(problems).toEqual([expect.stringMatching(/^error item\/invalid mine items\/stick.json:\d+$/)]);
  });

  test('26.1 still has map colours and beds', async () => {
    expect((await loadStick(mapTint, 84)).problems).toEqual([]);
    expect((await loadStick(bed, 84)).problems).toEqual([]);
  });

  test('a model that no stack has shown is checked, and blamed by line', async () => {
    const text =
      '\ufeff{"model": {"type": "condition", "property": "carried",\r\n"on_false": {"type": "empty"},\r\n"on_true": {"type": "model", "model": "item/gone"}}}';
    expect((await loadItems({ 'items/stick.json': text })).problems).toEqual([
      'error item/missing-model mine items/stick.json:3',
    ]);
  });

  test('a model that mixes atlases is the cube', async () => {
    const { shows, problems } = await loadItems({ 'models/item/stick.json': flat('item/a', 'block/stone') });
    expect([shows(), problems]).toEqual(['missingno', [expect.stringContaining('error model/mixed-atlases mine')]]);
  });

  test('models that lose their sprites to one palette share one note', async () => {
    const source = {
      type: 'paletted_permutations',
      textures: ['item/a'],
      palette_key: 'key',
      permutations: { x: 'x', y: 'y' },
    };
    const { problems } = await loadItems({
      'atlases/items.json': { sources: [source] },
      'models/item/stick.json': flat('item/a_x', 'item/a_y', 'item/a_z'),
    });
    expect(
      problems.filter((problem) => problem.includes(' model/')).map((problem) => problem.replace(/:\d+$/, '')),
    ).toEqual([
      'info model/texture-not-loaded mine atlases/items.json',
      'error model/missing-texture mine models/item/stick.json',
    ]);
  });
});

test('a reload redoes only what changed, and leaves the blocks alone', async () => {
  const save = itemAuthor();
  const first = await save({ vanilla: ITEM_BASE });
  expect((await save({})).items).toBe(first.items);
  const edited = await save({ mine: { 'items/stick.json': { model: node('b') } } });
  expect([first.shows(), edited.shows(), edited.filesRead]).toEqual(['stick', 'b', 1]);
  expect(edited.blocks).toBe(first.blocks);
  expect((await save({ mine: { 'models/item/b.json': flat('item/c') } })).shows()).toBe('c');
});

const READ_COMPONENTS =
  `block_state bundle_contents charged_projectiles custom_model_data damage dyed_color enchantments
  firework_explosion max_damage potion_contents trim`.split(/\s+/);
const READ_KEYS = ['id', 'colors', 'flags', 'floats', 'strings', 'material', 'potion', 'rgb', 'levels'];

test('fuzz: whatever a stack holds, every property and tint answers', () => {
  const stacks = fc.dictionary(
    fc.constantFrom(...READ_COMPONENTS.map((name) => `minecraft:${name}`)),
    fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.dictionary(fc.constantFrom(...READ_KEYS), fc.jsonValue({ maxDepth: 2 })),
    ),
  );
  const fields = {
    index: 0,
    component: 'minecraft:trim',
    predicate: 'minecraft:enchantments',
    value: [{}],
    block_state_property: 'id',
  };
  const property = fc.property(stacks, (components) => {
    const stack = stackOf('minecraft:bow', 1, components);
    const answers = (sources) =>
      [...sources.values()].map((source) => source.read(stack, { display: 'gui', colors: [] }, fields));
    expect(answers(CONDITIONS).every((answer) => typeof answer === 'boolean')).toBe(true);
    expect(answers(RANGES).every((answer) => typeof answer === 'number')).toBe(true);
    expect(() => [answers(SELECTS).map(canonical), answers(TINTS)]).not.toThrow();
  });
  fc.assert(property, seeded(200));
});
