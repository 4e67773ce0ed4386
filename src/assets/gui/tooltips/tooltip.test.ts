import { expect, test } from 'vitest';
import { stackOf, withComponents } from '../../../core/item-stack.ts';
import { flattenText, plainText } from '../../../core/text/runs.ts';
import { componentOf } from '../../items/components.ts';
import { itemName } from '../../items/names.ts';
import { drawStack } from '../stacks.ts';
import { outline, painted } from '../testing/painted.ts';
import { itemTooltip } from './item-tooltip.ts';
import { drawTooltip } from './tooltip.ts';

const none = () => undefined;
const ASSETS = { resourceFormat: 96, nameOf: (stack) => itemName(stack, none, 96) };
const item = (name, components = {}, count = 1) =>
  stackOf(
    `minecraft:${name}`,
    count,
    Object.fromEntries(Object.entries(components).map(([key, value]) => [`minecraft:${key}`, value])),
  );
const linesOf = (stack, assets = {}) => itemTooltip(stack, { ...ASSETS, ...assets })?.lines;
const wordsOf = (stack, assets) => linesOf(stack, assets)?.map((line) => plainText(line, none));
const stylesOf = (stack) => linesOf(stack).map((line) => flattenText(line, none).findLast(({ text }) => text));

test('items have their default components, under their own', () => {
  expect(componentOf(item('diamond_sword'), 'max_damage')).toBe(1561);
  expect(componentOf(item('diamond_sword', { max_damage: 3 }), 'max_damage')).toBe(3);
  expect(componentOf(item('iron_helmet'), 'equippable', 'slot')).toBe('head');
  expect([item('apple'), item('stick')].map((stack) => componentOf(stack, 'food', 'nutrition'))).toEqual([
    4,
    undefined,
  ]);
});

test("a sword's damage and speed count the player's own, and a modifier of zero has no line", () => {
  expect(wordsOf(item('diamond_sword'))).toEqual([
    'Diamond Sword',
    '',
    'In the main hand:',
    ' 7 Attack Damage',
    ' 1.6 Attack Speed',
  ]);
  expect(wordsOf(item('iron_helmet')).slice(3)).toEqual(['+2 Armor']);
  expect(wordsOf(item('netherite_boots')).at(-1)).toBe('+1 Knockback Resistance');
});

test('modifiers are blue, red or gray, hidden or replaced', () => {
  const stick = item('stick', {
    attribute_modifiers: [
      { type: 'luck', amount: -0.25, operation: 'add_multiplied_base' },
      { type: 'burning_time', amount: -1 },
      { type: 'scale', amount: 1 },
      { type: 'armor', amount: 1, display: { type: 'hidden' } },
      { type: 'armor', amount: 1, display: { type: 'override', value: 'Tough' } },
    ],
  });
  expect(wordsOf(stick).slice(3)).toEqual(['-25% Luck', '-1 Burning Time', '+1 Scale', 'Tough']);
  expect(
    stylesOf(stick)
      .slice(3, 6)
      .map(({ color }) => color),
  ).toEqual(['#ff5555', '#5555ff', '#aaaaaa']);
});

test('an enchantment raises the rarity', () => {
  const colorOf = (rarity, enchantments) => stylesOf(item('stick', { rarity, enchantments }))[0].color;
  const rarities = ['common', 'uncommon', 'rare', 'epic'];
  expect(rarities.map((rarity) => colorOf(rarity, {}))).toEqual(['#ffffff', '#ffff55', '#55ffff', '#ff55ff']);
  expect(rarities.map((rarity) => colorOf(rarity, { smite: 1 }))).toEqual(['#55ffff', '#55ffff', '#ff55ff', '#ff55ff']);
});

const FULL = {
  custom_name: 'Rod',
  can_break: { blocks: ['stone', '#logs'] },
  unbreakable: {},
  lore: ['Old', { text: 'Plain', italic: 0, color: 'gold' }],
  dyed_color: 255,
  enchantments: { mending: 1, sharpness: 1, vanishing_curse: 1 },
  trim: { pattern: 'coast', material: 'gold' },
  map_id: 3,
};

test("the rows come in the game's order, and their styles are only defaults", () => {
  expect(wordsOf(item('stick', FULL)).join('|')).toBe(
    'Rod|Map 3|Trim:| Coast| Gold|Vanishing Curse|Sharpness I|Mending|Dyed|Old|Plain|Unbreakable||Breaks:|Stone|#logs',
  );
  expect(stylesOf(item('stick', FULL)).slice(9, 11)).toMatchObject([
    { color: '#aa00aa', italic: true },
    { color: '#ffaa00', italic: false },
  ]);
});

test('tooltip_display and its older forms hide lines, or all but in the creative list', () => {
  const some = { lore: ['Old'], unbreakable: {}, map_id: 3 };
  expect(
    wordsOf(item('stick', { ...some, tooltip_display: { hidden_components: ['lore', 'minecraft:map_id'] } })),
  ).toEqual(['Stick', 'Unbreakable']);
  expect(wordsOf(item('stick', { ...some, unbreakable: { show_in_tooltip: 0 }, hide_additional_tooltip: {} }))).toEqual(
    ['Stick', 'Old'],
  );
  for (const hidden of [
    item('stick', { hide_tooltip: {} }),
    item('stick', { tooltip_display: { hide_tooltip: true } }),
  ]) {
    expect(linesOf(hidden)).toBeUndefined();
    expect(itemTooltip(hidden, ASSETS, { tabs: ['Tools'] }).lines).toHaveLength(2);
  }
});

test('advanced tooltips add the wear, the id and the count of components', () => {
  const words = wordsOf(item('shears', { damage: 38, dyed_color: 255 }), { advancedTooltips: true });
  expect(words).toEqual(['Shears', 'Colour: #0000FF', 'Uses: 200 of 238', 'minecraft:shears', '17 components']);
});

test('potions list their effects, and an arrow has an eighth of the time', () => {
  const potion = item('potion', { potion_contents: { potion: 'strong_swiftness' } });
  expect(wordsOf(potion).slice(1)).toEqual(['Speed II (01:30)', '', 'It gives:', '+40% Movement Speed']);
  expect(wordsOf(item('tipped_arrow', { potion_contents: 'long_poison' })).slice(1)).toEqual(['Poison (00:11)']);
});

test('components of any shape give a tooltip', () => {
  const names = [
    ...Object.keys(FULL),
    'container',
    'fireworks',
    'banner_patterns',
    'potion_contents',
    'attribute_modifiers',
    'bundle_contents',
  ];
  for (const value of [0, 'a b', [], [null, 1, [{}]], { text: 1 }]) {
    const stack = item('stick', Object.fromEntries(names.map((name) => [name, value])));
    expect(drawn({ stack, at: [0, 50] }).length).toBeGreaterThan(2);
  }
});

const drawn = (tooltip, format = 96) =>
  outline(painted((painter) => drawTooltip(painter, tooltip, ASSETS), { format }));

test("an item's tooltip takes its style, steps 12 and then 10, and turns at the edge", () => {
  const stack = item('stick', {
    item_name: 'a',
    lore: [
      { text: 'b', italic: false },
      { text: 'c', italic: false },
    ],
    tooltip_style: 'my:s',
  });
  expect(drawn({ stack, at: [20, 50] })).toEqual([
    'my:tooltip/s_background 20,26 30×54',
    'my:tooltip/s_frame 20,26 30×54',
    'text 32,38 6×9',
    'text 32,50 6×9',
    'text 32,60 6×9',
  ]);
  expect(drawn({ stack, at: [395, 239] })[2]).toBe('text 377,207 6×9');
  expect(drawn({ stack, at: [0, 0] })[2]).toBe('text 12,-12 6×9');
});

test('other tooltips have no gap in 26.3, and older versions draw the box', () => {
  const tooltip = { lines: ['a\nb'], wraps: true, at: [20, 50] };
  expect(drawn(tooltip).slice(1)).toEqual(['tooltip/frame 20,26 30×42', 'text 32,38 6×9', 'text 32,48 6×9']);
  expect(drawn(tooltip, 34).slice(0, 3)).toEqual(['fill 29,34 12×1', 'fill 29,61 12×1', 'fill 29,35 12×26']);
});

test('a bundle fills its grid from the bottom right', () => {
  const stack = item('bundle', {
    bundle_contents: [
      { id: 'apple', count: 16 },
      { id: 'egg', count: 4 },
    ],
  });
  expect(drawn({ stack, at: [-12, 12] }, 46).filter((each) => /bundle|apple|egg/.test(each))).toEqual([
    'container/bundle/slot_background 48,12 24×24',
    'apple 52,16 16×16',
    'container/bundle/slot_background 72,12 24×24',
    'egg 76,16 16×16',
    'container/bundle/bundle_progressbar_fill 1,40 47×13',
    'container/bundle/bundle_progressbar_border 0,40 96×13',
  ]);
});

test('before 1.21.2 a bundle has the cells of its own version, and a line for how full it is', () => {
  const stack = item('bundle', { bundle_contents: [{ id: 'shears' }] });
  const cellsIn = (format) => drawn({ stack, at: [-12, 12] }, format).filter((each) => /bundle|shears/.test(each));
  expect(cellsIn(34)).toEqual([
    'container/bundle/background 0,12 38×22',
    'container/bundle/slot 1,13 18×20',
    'shears 2,14 16×16',
    'container/bundle/blocked_slot 19,13 18×20',
  ]);
  expect(cellsIn(15).at(-1)).toBe('textures/gui/container/bundle.png 19,13 18×20');
  expect(wordsOf(stack, { resourceFormat: 34 })).toEqual(['Bundle', '64/64']);
});

test.each([
  [96, item('iron_sword'), 'attribute.name.attack_damage'],
  [34, item('iron_sword'), 'attribute.name.generic.attack_damage'],
  [34, item('potion', { potion_contents: 'swiftness' }), 'attribute.name.generic.movement_speed'],
  [46, item('chest', { container: [{ item: { id: 'egg' } }] }), 'container.shulkerBox.itemCount'],
  [96, item('chest', { container: [{ item: { id: 'egg' } }] }), 'item.container.item_count'],
  [15, item('music_disc_cat'), 'item.minecraft.music_disc_cat.desc'],
  [96, item('music_disc_cat'), 'jukebox_song.minecraft.cat'],
  [96, item('disc_fragment_5'), 'item.minecraft.disc_fragment_5.desc'],
  [34, item('coast_armor_trim_smithing_template'), 'trim_pattern.minecraft.coast'],
  [96, item('coast_armor_trim_smithing_template'), 'item.minecraft.smithing_template.armor_trim.applies_to'],
])('in format %i, %j is worded by %s', (resourceFormat, stack, key) => {
  expect(plainText(linesOf(stack, { resourceFormat }), (asked) => (asked === key ? '✓' : undefined))).toContain('✓');
});

test('a cooldown lies over the bar, and sinks', () => {
  const marks = outline(painted((painter) => drawStack(painter, item('shears', { damage: 119 }), 0, 0, 0.3))).slice(1);
  expect(marks).toEqual(['fill 2,13 13×2', 'fill 2,13 7×1', 'fill 0,11 16×5']);
});

test('a removed default has no lines, until it is set again', () => {
  const bare = withComponents(item('diamond_sword'), { 'minecraft:attribute_modifiers': null, 'minecraft:food': null });
  expect(bare.components).toEqual({ '!minecraft:attribute_modifiers': {} });
  expect(wordsOf(bare)).toEqual(['Diamond Sword']);
  expect(withComponents(bare, { 'minecraft:attribute_modifiers': [] })).toEqual(
    item('diamond_sword', { attribute_modifiers: [] }),
  );
});

test("a data pack's enchantment has its description, and no numeral if it has one level", () => {
  const enchantment = { 'my:a': { description: { text: 'Zap' }, max_level: 1 }, 'my:b': { description: 'Hum' } };
  const stack = item('stick', { enchantments: { 'my:a': 1, 'my:b': 1, 'my:other': 2 } });
  expect(wordsOf(stack, { entities: { registries: { enchantment } } })).toEqual(['Stick', 'Zap', 'Hum I', 'Other II']);
});
