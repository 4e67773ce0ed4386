import { expect, test } from 'vitest';
import { stateOf } from '../../core/blocks/state-names.ts';
import { piece } from '../entities/piece.ts';
import { author, outlineOf } from '../testing/author.ts';
import { randomEntitiesListener } from './listener.ts';

const images = (...names) => Object.fromEntries(names.map((name) => [`${name}.png`, 'image']));
const BASE = images(
  ...['cow/cow', 'cow/cow_eyes', 'spots_2'].map((name) => `textures/entity/${name}`),
  'textures/painting/kebab',
);
const COW = 'optifine/random/entity/cow/cow';
const FACTS = {
  id: '00000001-0000-0002-0000-000300000004',
  type: 'minecraft:cow',
  equipment: {},
  isBaby: false,
  biome: 'minecraft:plains',
  height: 64,
  blocks: [stateOf('grass_block')],
  dayTime: 6000,
  moonPhase: 0,
  weather: 'clear',
};

async function load(mine, more = {}) {
  const { value, problems } = await author([randomEntitiesListener]).save({ vanilla: BASE, mine, ...more });
  const dressed = (facts = {}, skin = { file: 'minecraft:textures/entity/cow/cow.png' }) =>
    value.shown?.dresserOf({ ...FACTS, ...facts })(piece([], skin)) ?? { skin };
  const wears = (...args) => dressed(...args).skin.file?.replace(/.*\/|\.png/g, '');
  return { dressed, wears, problems: problems.map(outlineOf) };
}

test('without rules, the variants up to the first gap are equally likely', async () => {
  const { wears } = await load(images(`${COW}2`, `${COW}3`, `${COW}5`));
  expect(wears()).toBe('cow2');
  expect([0, 1, 2, 3, -4].map((last) => wears({ data: { UUID: [0, 0, 0, last] } })).join()).toBe(
    'cow,cow2,cow3,cow,cow2',
  );
  expect(new Set(Array.from({ length: 20 }, (_, x) => wears({ id: `${x} 0 0` }))).size).toBe(3);
});

test('weights are walked, and the rule is named', async () => {
  const { dressed } = await load({
    ...images(`${COW}5`, `${COW}7`),
    [`${COW}.properties`]: '\ntextures.1=5 7\nweights.1=4 1',
  });
  expect(dressed()).toMatchObject({
    skin: { file: `minecraft:${COW}7.png` },
    chosenBy: { rule: 'textures.1', line: 2, number: 7 },
  });
});

test('the older folder, a name that ends in a digit, a painting, and eyes that follow their base', async () => {
  const variants = images(
    'optifine/mob/spots_2.2',
    'optifine/mob/spots_2.3',
    'optifine/random/painting/kebab2',
    `${COW}9`,
    `${COW}_eyes9`,
  );
  const { wears } = await load({ ...variants, [`${COW}.properties`]: 'skins.1=9' });
  expect(wears({}, { file: 'minecraft:textures/entity/spots_2.png' })).toBe('spots_2.2');
  expect(wears({ data: { UUID: [0, 0, 0, 1] } }, { atlas: 'minecraft:paintings', sprite: 'minecraft:kebab' })).toBe(
    'kebab2',
  );
  expect(wears({}, { file: 'minecraft:textures/entity/cow/cow_eyes.png' })).toBe('cow_eyes9');
});

test('variants from below the pack that has the original are ignored', async () => {
  const { wears } = await load(images(`${COW}2`, `${COW}3`), { top: images('textures/entity/cow/cow') });
  expect(wears()).toBe('cow');
});

test('the first rule by number wins', async () => {
  const { wears } = await load({ ...images(`${COW}2`, `${COW}3`), [`${COW}.properties`]: 'skins.10=2\nskins.9=3' });
  expect(wears()).toBe('cow3');
});

test.each([
  ['biomes.1=desert', { biome: 'minecraft:desert' }],
  ['heights.1=(-64)-0', { height: -3 }],
  ['maxHeight.1=10', { height: 10 }],
  ['name.1=iregex:moo.*', { data: { CustomName: { text: 'Moo', extra: ['bloom'], bold: true } } }],
  ['baby.1=true', { isBaby: true }],
  ['professions.1=farmer librarian:1,3-4', { data: { VillagerData: { profession: 'minecraft:librarian', level: 4 } } }],
  ['collarColors.1=red', { type: 'minecraft:wolf', data: { Owner: [1, 1, 1, 1] } }],
  ['colors.1=lime pink', { type: 'minecraft:sheep', data: { Color: 6 } }],
  ['colors.1=lime', { type: 'minecraft:llama', equipment: { body: { id: 'minecraft:lime_carpet' } } }],
  ['health.1=1-5', { data: { Health: 4.5 } }],
  ['health.1=0-50%', { data: { Health: 40, attributes: [{ id: 'max_health', base: 100 }] } }],
  ['sizes.1=1 3', { data: { Size: 3 } }],
  ['moonPhase.1=3-5', { moonPhase: 4 }],
  ['dayTime.1=13000-23000', { dayTime: 18000 }],
  ['weather.1=rain thunder', { weather: 'thunder' }],
  ['blocks.1=oak_log:axis=x', { blocks: [stateOf('oak_log[axis=x]')] }],
  ['nbt.1.Sheared=1b', { data: { Sheared: 1 } }],
  ['nbt.1.Tags.*=pattern:b*', { data: { Tags: ['a', 'boss'] } }],
  ['nbt.1.Tags.count=range:2-3', { data: { Tags: ['a', 'b'] } }],
  ['nbt.1.Items.0.id=exists:true', { data: { Items: [{ id: 'x' }] } }],
  ['nbt.1.Age=!exists:false', { data: { Age: 0 } }],
])('%s', async (condition, facts) => {
  const { wears, problems } = await load({ ...images(`${COW}2`), [`${COW}.properties`]: `skins.1=2\n${condition}` });
  expect([wears(), wears(facts), ...problems]).toEqual(['cow', 'cow2']);
});

test("a saved mob's health is a share of its type's", async () => {
  const { wears } = await load({ ...images(`${COW}2`), [`${COW}.properties`]: 'skins.1=2\nhealth.1=0-50%' });
  const saved = (type, Health) => wears({ type: `minecraft:${type}`, data: { Health } });
  expect([saved('cow', 10), saved('cow', 5), saved('iron_golem', 50)]).toEqual(['cow', 'cow2', 'cow2']);
});

test.each([
  ['skins.1=2\nbaby.2=true', 'bad-value', 2],
  ['skins.1=1 2\nweights.1=3', 'bad-value', 2],
  ['skins.1=2-', 'bad-value', 1],
  ['skins.1=2\nweather.1=snow', 'bad-value', 2],
  ['skins.1=2\nBiomes.1=plains', 'unknown-key', 2],
  ['\nskins.1=2-3', 'missing-image', 2],
])('%j is a warning: %s, line %i', async (text, code, line) => {
  const { problems } = await load({ ...images(`${COW}2`), [`${COW}.properties`]: text });
  expect(problems).toEqual([`warning optifine/${code} mine ${COW}.properties:${line}`]);
});

test('variants of a texture that this version lacks are named once', async () => {
  const { problems } = await load(images('optifine/mob/pig2', 'optifine/mob/pig3'));
  expect(problems).toEqual(['warning optifine/no-original mine optifine/mob/pig2.png']);
});
