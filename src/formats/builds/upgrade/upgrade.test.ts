import { expect, test } from 'vitest';
import { stateName, stateOf } from '../../../core/blocks/state-names.ts';
import { readPlainNbt } from '../../nbt/plain-nbt.ts';
import { entitiesOf } from '../placed.ts';
import { StateTable } from '../states.ts';
import { nbtOf } from '../testing/makers.ts';
import { todaysBlockData } from './block-entities.ts';

const plain = (text) => readPlainNbt(nbtOf(text));
const blockData = (block, version, text) => todaysBlockData(plain(text), stateOf(block), version);
const entity = (version, text) => entitiesOf([{ at: [0, 0, 0], nbt: plain(text) }], '', version)[0];
const framed = (version, item) => entity(version, `{id:"item_frame",Item:${item}}`).data.Item;

test.each([
  [1801, 'sign[rotation=3]', 'oak_sign[rotation=3]'],
  [1801, 'wall_sign[facing=east]', 'oak_wall_sign[facing=east]'],
  [1801, 'stone_slab[type=top]', 'smooth_stone_slab[type=top]'],
  [1802, 'stone_slab[type=top]', 'stone_slab[type=top]'],
  [2502, 'brick_wall[east=true,west=false,up=false]', 'brick_wall[east=low,up=false]'],
  [1519, 'brick_wall[east=tall]', 'brick_wall[east=tall]'],
  [2586, 'cauldron[level=2]', 'water_cauldron[level=2]'],
  [2586, 'cauldron[level=0]', 'cauldron'],
  [2586, 'grass_path', 'dirt_path'],
  [3691, 'grass', 'short_grass'],
  [4189, 'grass', 'short_grass'],
  [4189, 'creaking_heart[active=true]', 'creaking_heart[creaking_heart_state=awake]'],
  [4540, 'chain[axis=x]', 'iron_chain[axis=x]'],
])('in version %i, %s is %s', (version, old, now) => {
  expect(stateName(new StateTable(version).numberOf(old))).toBe(stateName(stateOf(now)));
});

test('an old sign gets its two sides', () => {
  const sign = `{Text1:'{"text":"a","bold":true}',Text2:'{"text":""}',Text3:'"b"',Text4:'null',Color:"red",GlowingText:1b}`;
  expect(blockData('oak_sign', 3337, sign)).toEqual({
    front_text: { messages: [{ text: 'a', bold: true }, '', { text: 'b' }, ''], color: 'red', has_glowing_text: 1 },
    back_text: { messages: ['', '', '', ''], color: 'black', has_glowing_text: 0 },
  });
});

test('a string is JSON before version 4290, and literal from it', () => {
  const lines = (version, messages) =>
    blockData('oak_sign', version, `{front_text:{messages:${messages}}}`).front_text.messages;
  expect(lines(4289, `['{"text":"a"}']`)).toEqual([{ text: 'a' }]);
  expect(lines(4290, `['{"text":"a"}']`)).toEqual([{ text: '{"text":"a"}' }]);
  expect(lines(4290, '[{text:"a",bold:1b,extra:[{_:"b"},{text:"c",italic:0b}]},{_:"d"},{_:""}]')).toEqual([
    { text: 'a', bold: true, extra: ['b', { text: 'c', italic: false }] },
    { text: 'd' },
    '',
  ]);
});

test('banners, heads and spawners get their new fields', () => {
  expect(blockData('red_banner', 3700, '{Patterns:[{Pattern:"bs",Color:3},{Pattern:"?",Color:1}]}')).toEqual({
    patterns: [{ pattern: 'minecraft:stripe_bottom', color: 'light_blue' }],
  });
  expect(
    blockData('player_head', 3700, '{SkullOwner:{Name:"Ann",Id:[I;1,2,3,4],Properties:{textures:[{Value:"v"}]}}}'),
  ).toEqual({
    profile: { name: 'Ann', id: [1, 2, 3, 4], properties: [{ name: 'textures', value: 'v' }] },
  });
  expect(blockData('spawner', 2586, '{SpawnData:{id:"zombie",HandItems:[{id:"bow",Count:1b}]}}')).toMatchObject({
    SpawnData: { entity: { id: 'minecraft:zombie', equipment: { mainhand: { id: 'minecraft:bow' } } } },
  });
});

test("a campfire's items are kept, and a chest's, which never show, are not", () => {
  const items = '{Items:[{Slot:2b,id:"cod",Count:1b}]}';
  expect(blockData('campfire', 3700, items).Items).toEqual([
    { Slot: 2, id: 'minecraft:cod', count: 1, components: {} },
  ]);
  expect(blockData('chest', 3700, items)).toBeUndefined();
});

test("an item's tag becomes components", () => {
  const tag = `{CustomModelData:7,Damage:3,display:{Name:'"Rex"',color:255},Enchantments:[{id:"sharpness",lvl:2s}],map:4,
    Trim:{pattern:"a",material:"b"},Potion:"luck",SkullOwner:"Ann",BlockEntityTag:{Base:14,Patterns:[{Pattern:"cr",Color:0}]}}`;
  expect(framed(3700, `{id:"scute",Count:2b,tag:${tag}}`)).toMatchObject({
    id: 'minecraft:turtle_scute',
    count: 2,
    components: {
      'minecraft:custom_model_data': { floats: [7] },
      'minecraft:damage': 3,
      'minecraft:custom_name': { text: 'Rex' },
      'minecraft:dyed_color': 255,
      'minecraft:enchantments': { sharpness: 2 },
      'minecraft:map_id': 4,
      'minecraft:trim': { pattern: 'a', material: 'b' },
      'minecraft:potion_contents': { potion: 'luck' },
      'minecraft:profile': { name: 'Ann' },
      'minecraft:base_color': 'red',
      'minecraft:banner_patterns': [{ pattern: 'minecraft:cross', color: 'white' }],
    },
  });
});

test("the first components get today's shapes", () => {
  const components = `{custom_model_data:7,equippable:{slot:"head",model:"a:b"},dyed_color:{rgb:9},enchantments:{levels:{luck:1}},item_name:'{"text":"a"}'}`;
  expect(framed(4082, `{id:"chain",count:1,components:${components}}`)).toEqual({
    id: 'minecraft:iron_chain',
    count: 1,
    components: {
      'minecraft:custom_model_data': { floats: [7] },
      'minecraft:equippable': { slot: 'head', asset_id: 'a:b' },
      'minecraft:dyed_color': 9,
      'minecraft:enchantments': { luck: 1 },
      'minecraft:item_name': { text: 'a' },
    },
  });
});

test.each([
  [2860, '{id:"cat",CatType:3}', { data: { variant: 'minecraft:siamese' } }],
  [2860, '{id:"painting",Motive:"minecraft:wither",Facing:2b}', { data: { variant: 'minecraft:wither', facing: 2 } }],
  [3953, '{id:"boat",Type:"birch"}', { type: 'minecraft:birch_boat' }],
  [3953, '{id:"chest_boat",Type:"bamboo"}', { type: 'minecraft:bamboo_chest_raft' }],
  [
    3953,
    `{id:"pig",CustomName:'"Rex"',Saddle:1b}`,
    { data: { CustomName: { text: 'Rex' } }, equipment: { saddle: { id: 'minecraft:saddle' } } },
  ],
  [
    3839,
    '{id:"pig",Attributes:[{Name:"generic.scale",Base:2d}]}',
    { data: { attributes: [{ id: 'generic.scale', base: 2 }] } },
  ],
  [3337, '{id:"block_display",block_state:{Name:"grass"}}', { data: { block_state: { id: 'minecraft:short_grass' } } }],
  [3337, `{id:"text_display",text:'["a",{"text":"b"}]'}`, { data: { text: ['a', { text: 'b' }] } }],
])('in version %i, %s is brought up to date', (version, text, expected) => {
  expect(entity(version, text)).toMatchObject(expected);
});

test('old lists of equipment become slots, without the empty ones', () => {
  const { equipment } = entity(
    3700,
    '{id:"armor_stand",ArmorItems:[{},{},{},{id:"stone",Count:1b}],HandItems:[{},{id:"bow",Count:1b}]}',
  );
  expect(equipment).toEqual({
    head: { id: 'minecraft:stone', count: 1, components: {} },
    offhand: { id: 'minecraft:bow', count: 1, components: {} },
  });
});

test("any block's custom name is kept, since a connected-texture rule may ask for it", () => {
  const barrel = `{CustomName:'{"text":"Gold"}',Items:[{id:"stone",Count:1b}]}`;
  expect(blockData('barrel', 3700, barrel)).toEqual({ CustomName: { text: 'Gold' } });
});
