import { expect, test } from 'vitest';
import { modelsListener } from '../../assets/models/listener.ts';
import { BASE, cubeOf, only, opaque } from '../../assets/models/testing/model-packs.ts';
import { author, outlineOf } from '../../assets/testing/author.ts';
import { pngOf } from '../../formats/png/testing/png-of.ts';
import { advisingAtlases } from './advice.ts';
import { nearest, withSuggestions } from './suggest.ts';

const JUDGED = { judgedFormat: 97 };
const advised = () => author([advisingAtlases, modelsListener]);
const warningsIn = (problems) => problems.filter(({ severity }) => severity !== 'info');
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

test.each([
  ['textures/blocks', '.png', 97, 'since 1.13. Rename it to "textures/block", and'],
  ['model', '.json', 97, 'is not read. Rename it to "models".'],
  ['models/equipment', '.json', 46, 'since 1.21.4. Rename it to "equipment".'],
  ['equipment', '.json', 42, 'before 1.21.4. Rename it to "models/equipment".'],
  ['items', '.json', 34, 'before 1.21.4. Give each item a model'],
])('the unread folder %s is one problem', async (folder, ending, judgedFormat, mend) => {
  const content = ending === '.png' ? opaque() : {};
  const mine = Object.fromEntries(['a', 'b', 'c'].map((name) => [`${folder}/${name}${ending}`, content]));
  const { problems } = await author([advisingAtlases]).save({ vanilla: BASE, mine }, { judgedFormat });
  expect(problems.map(outlineOf)).toEqual([`warning file/unread-folder mine ${folder}`]);
  expect(problems[0].message).toContain('(3 files)');
  expect(problems[0].message).toContain(mend);
});

test.each([
  ['sounds/music/game/calm1.ogg', 64, 'Copy it to assets/minecraft/sounds/music/game/minecraft.ogg.'],
  ['textures/block/iron_chain.png', 46, 'Before 1.21.9 the game'],
  ['textures/entity/cow/cow.png', 64, 'cow/temperate_cow.png: its layout went from 64×32 to 64×64.'],
  ['textures/gui/widgets.png', 22, 'Split it into assets/minecraft/textures/gui/sprites/*.png.'],
  ['textures/item/spawn_egg.png', 55, 'no file simply took its place'],
])('%s is not used in format %d', async (path, judgedFormat, mend) => {
  const { problems } = await advised().save({ vanilla: BASE, mine: { [path]: opaque() } }, { judgedFormat });
  expect(warningsIn(problems)).toMatchObject([{ code: 'file/renamed', message: expect.stringContaining(mend) }]);
});

test('a pack for both sides of a change may keep what went, once it has what came', async () => {
  const { save } = advised();
  const settings = { judgedFormat: 64, declaredFormats: new Map([['mine', [15, 64]]]) };
  const mine = { 'textures/item/spawn_egg.png': opaque(), 'textures/gui/widgets.png': opaque() };
  const { problems } = await save({ vanilla: BASE, mine }, settings);
  expect(warningsIn(problems).map(outlineOf)).toEqual(['warning file/renamed mine textures/gui/widgets.png']);
  expect(warningsIn((await save({ mine: { 'textures/gui/sprites/a.png': opaque() } }, settings)).problems)).toEqual([]);
});

test.each([
  ['gui/sprites/toast/system', [320, 64], 64, 64, true],
  ['gui/sprites/toast/system', [160, 64], 64, 15, false],
  ['gui/sprites/toast/system', [160, 64], 34, 34, true],
  ['entity/bat', [64, 64], 22, 15, true],
  ['entity/bat', [64, 64], 22, 22, false],
])('%s of %j in format %d, made for %d: another layout is %s', async (name, [w, h], judgedFormat, made, isOther) => {
  const mine = { [`textures/${name}.png`]: pngOf(w, h, 0xff112233) };
  const settings = { judgedFormat, declaredFormats: new Map([['mine', [made, made]]]) };
  const { problems } = await advised().save({ vanilla: BASE, mine }, settings);
  expect(problems.some(({ code }) => code === 'file/other-layout')).toBe(isOther);
});

test('splashes that are not UTF-8 are named by their line', async () => {
  const mine = { 'texts/splashes.txt': Buffer.from('Hi\nCaf\xe9', 'latin1'), 'texts/end.txt': 'A real \ufffd' };
  const { problems } = await advised().save({ vanilla: BASE, mine }, JUDGED);
  expect(problems.map(outlineOf)).toEqual(['warning file/not-utf8 mine texts/splashes.txt:2']);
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
