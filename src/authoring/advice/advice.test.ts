import { expect, test } from 'vitest';
import { modelsListener } from '../../assets/models/listener.ts';
import { BASE, cubeOf, only, opaque } from '../../assets/models/testing/model-packs.ts';
import { renamedPath } from '../../assets/renames.ts';
import { author, outlineOf } from '../../assets/testing/author.ts';
import { pngOf } from '../../formats/png/testing/png-of.ts';
import { advisingAtlases } from './advice.ts';
import { nearest, withSuggestions } from './suggest.ts';

const JUDGED = { judgedFormat: 97 };
const advised = () => author([advisingAtlases, modelsListener]);
const strip = pngOf(16, 32, 0xff112233);

test('an override that leaves its animation below is named until it has metadata, and a repaint reads one file', async () => {
  const { save } = advised();
  const fire = 'textures/block/fire.png';
  const vanilla = { ...BASE, [fire]: strip, [`${fire}.mcmeta`]: { animation: {} } };
  const bare = await save({ vanilla, mine: { [fire]: strip, 'textures/block/stone.png': opaque(1) } }, JUDGED);
  expect(bare.problems.map(outlineOf)).toEqual([`warning texture/lost-animation mine ${fire}`]);
  const repainted = await save({ mine: { 'textures/block/stone.png': opaque(2) } }, JUDGED);
  expect(repainted).toMatchObject({ filesRead: 1, problems: bare.problems });
  const still = await save({ mine: { [fire]: opaque() } }, JUDGED);
  expect(still.problems.map(outlineOf)).toEqual([`info texture/lost-animation mine ${fire}`]);
  expect((await save({ mine: { [`${fire}.mcmeta`]: { animation: {} } } }, JUDGED)).problems).toEqual([]);
});

test('a texture in no atlas is named until a source takes it', async () => {
  const { save } = advised();
  const mine = { 'textures/custom/a.png': opaque(), 'textures/entity/b.png': opaque() };
  const { problems } = await save({ vanilla: BASE, mine }, JUDGED);
  expect(problems.map(outlineOf)).toEqual(['info texture/no-atlas mine textures/custom/a.png']);
  const sources = [{ type: 'single', resource: 'custom/a' }];
  expect((await save({ mine: { 'atlases/blocks.json': { sources } } }, JUDGED)).problems).toEqual([]);
});

test('a file from before 1.13 is sent only to a name that exists', async () => {
  const mine = { 'textures/blocks/planks_oak.png': opaque(), 'textures/blocks/stone.png': opaque() };
  const { problems } = await advised().save({ vanilla: BASE, mine }, JUDGED);
  expect(problems.map(({ message }) => message.split('minecraft/textures/')[1])).toEqual([
    'block/, under the name that the game has for it now.',
    'block/stone.png.',
  ]);
});

test('a renamed path is named from its version on, unless the pack has both', async () => {
  const { save, reload } = advised();
  const { problems } = await save({ vanilla: BASE, mine: { 'textures/block/chain.png': opaque() } }, JUDGED);
  expect(problems.map(outlineOf)).toEqual(['warning file/renamed mine textures/block/chain.png']);
  expect(problems[0].message).toContain('assets/minecraft/textures/block/iron_chain.png');
  expect((await reload({ judgedFormat: 64 })).problems).toEqual([]);
  expect((await save({ mine: { 'textures/block/iron_chain.png': opaque() } }, JUDGED)).problems).toEqual([]);
});

test.each([
  ['textures/block/sand.png.png', 'textures/block/sand.png'],
  ['textures/block/sand.jpg', 'textures/block/sand.png'],
  ['textures/block/stone.mcmeta', 'textures/block/stone.png.mcmeta'],
  ['textures/block/stone.png.mcmeta.txt', 'textures/block/stone.png.mcmeta'],
  ['models/block/a.json.txt', 'models/block/a.json'],
  ['model/block/a.json', 'models/block/a.json'],
  ['sounds/a.mp3', 'sounds/a.ogg'],
])('%s is misnamed until the pack has %s', async (wrong, right) => {
  const { save } = advised();
  const content = right.endsWith('.png') ? opaque() : {};
  await save({ vanilla: BASE, mine: { 'textures/block/stone.png': opaque() } }, JUDGED);
  const { problems } = await save({ mine: { [wrong]: content } }, JUDGED);
  expect(problems.map(outlineOf)).toEqual([`warning file/misnamed mine ${wrong}`]);
  expect(problems[0].message).toContain(`Save it as assets/minecraft/${right}.`);
  expect((await save({ mine: { [right]: content } }, JUDGED)).problems).toEqual([]);
});

test('an id that the game renamed is answered with its new name, not with the nearest', async () => {
  const { problems, generation } = await advised().save({
    vanilla: { ...BASE, 'textures/block/short_grass.png': opaque() },
    mine: { 'models/block/stone.json': cubeOf('block/grass') },
  });
  const [{ message }] = await withSuggestions(problems, generation.snapshot);
  expect(message).toMatch(/ Did you mean minecraft:block\/short_grass\?$/);
});

test('a path is carried through every rename', () => {
  expect(renamedPath('textures/blocks/grass_path_top.png', 97)).toEqual({
    path: 'textures/block/dirt_path_top.png',
    since: '1.13',
  });
  expect(renamedPath('textures/entity/pig/pig.png', 97)?.path).toBe('textures/entity/pig/pig_temperate.png');
});

test('a missing texture is reported once, with a way to it that is the same warm and cold', async () => {
  const { save, reload } = advised();
  const mine = {
    'models/block/stone.json': { parent: 'block/shared' },
    'models/block/shared.json': { parent: 'block/cube', textures: { all: '#rock', rock: 'block/stnoe' } },
    'models/block/glass.json': cubeOf('block/glass'),
  };
  await save({ vanilla: BASE, mine });
  const { problems } = await save({ mine: { 'blockstates/dirt.json': only('shared') } });
  expect(problems.map(outlineOf)).toEqual(['error model/missing-texture mine models/block/shared.json:5']);
  expect(problems[0].message).toContain(
    'Used by blockstate minecraft:dirt → model minecraft:block/shared → parent minecraft:block/cube → #all → #rock, and by 1 more.',
  );
  expect((await reload({ cold: true })).problems).toEqual(problems);
});

test.each([
  ['minecraft:block/lantren', 'minecraft:block/lantern'],
  ['minecraft:block/lanterns', 'minecraft:block/lantern'],
  ['minecraft:lantern', 'minecraft:block/lantern'],
  ['minecraft:item/ruby', 'gems:item/ruby'],
  ['minecraft:block/furnace', undefined],
])('the nearest id to %s is %s', (wanted, meant) => {
  expect(nearest(wanted, ['minecraft:block/stone', 'minecraft:block/lantern', 'gems:item/ruby'])).toBe(meant);
});
