import { expect, test } from 'vitest';
import { pathOf } from '../../core/identifier.ts';
import { stackOf } from '../../core/item-stack.ts';
import { initPngInNode } from '../../formats/png/testing/init-png.ts';
import { pngOf } from '../../formats/png/testing/png-of.ts';
import { initHash } from '../../zpak/hash.ts';
import { blockEntityRenderersListener } from '../block-entities/listener.ts';
import { entityRenderersListener } from '../entities/entity-listener.ts';
import { skinFiles } from '../entities/skins.ts';
import { palettesListener } from '../palettes/listener.ts';
import { author, outlineOf } from '../testing/author.ts';
import { texturesListener } from '../textures/listener.ts';
import { EquipmentLayers } from './equipment-layers.ts';
import { equipmentListener } from './listener.ts';

await Promise.all([initHash(), initPngInNode()]);

const [GREY, OTHER, RED, BLUE] = [0xff808080, 0xff123456, 0xff0000ff, 0x80ff0000];
const sheet = (pixel) => pngOf(2, 1, (x) => (x === 0 ? pixel : OTHER));
const humanoid = (...layers) => ({ layers: { humanoid: layers } });
const TRIM = 'textures/trims/entity/humanoid/coast.png';
const BASE = {
  'equipment/iron.json': humanoid({ texture: 'iron' }),
  'textures/entity/equipment/humanoid/iron.png': sheet(1),
  'textures/palettes/trim_base.png': pngOf(1, 1, GREY),
  'textures/palettes/trim/redstone.png': pngOf(1, 1, RED),
  'textures/palettes/trim/lapis.png': pngOf(1, 1, BLUE),
  [TRIM]: sheet(GREY),
  [`${TRIM}.mcmeta`]: { palette: { base_palette: 'trim_base' } },
};

/** A base and a pack over it. */
async function load(files, base = BASE, settings: { resourceFormat?: number } = {}) {
  const values = {};
  const expected = skinFiles(settings.resourceFormat ?? 97).map((file) => [pathOf(file), sheet(1)]);
  const keeping = [equipmentListener, palettesListener, entityRenderersListener, blockEntityRenderersListener].map(
    (preparer) => ({
      ...preparer,
      prepare: async (context) => Object.assign(values, { [preparer.name]: await preparer.prepare(context) }),
    }),
  );
  const packs = author([texturesListener, ...keeping]);
  const { problems } = await packs.save(
    { vanilla: { ...Object.fromEntries(expected), ...base }, mine: files },
    settings,
  );
  const wear = (components, id = 'minecraft:iron_chestplate', slot = 'chest') =>
    new EquipmentLayers(values.equipment, values.palettes).layersOf(stackOf(id, 1, components), slot, 'humanoid');
  const trimmed = (material) => [
    ...wear({ 'minecraft:trim': { material, pattern: 'coast' } }).at(-1).skin.image.pixels,
  ];
  return { ...packs, values, wear, trimmed, problems: problems.map(outlineOf) };
}

test('dyeable layers take the dye, or their default, or are hidden', async () => {
  const layers = [{}, { dyeable: { color_when_undyed: -6265536 } }, { dyeable: {} }];
  const { wear, problems } = await load({
    'equipment/iron.json': humanoid(...layers.map((layer) => ({ ...layer, texture: 'iron' }))),
  });
  expect(problems).toEqual([]);
  expect(wear({}).map(({ color }) => color)).toEqual([0xffffff, 0xa06540]);
  expect(wear({ 'minecraft:dyed_color': 255 }).map(({ color }) => color)).toEqual([0xffffff, 255, 255]);
});

test('any item wears the asset that it names, in that slot alone', async () => {
  const { wear } = await load({});
  const components = { 'minecraft:equippable': { slot: 'head', asset_id: 'iron' } };
  expect(['head', 'chest'].map((slot) => wear(components, 'minecraft:stick', slot).length)).toEqual([1, 0]);
});

test("a trim takes its material's palette, and the first override that matches", async () => {
  expect((await load({})).trimmed('lapis')).toEqual([BLUE, OTHER]);
  const trim_overrides = [
    { when: { material: 'lapis', pattern: 'rib' }, palette: 'trim_base' },
    { when: { material: 'lapis' }, palette: 'trim/redstone' },
    { when: { pattern: 'coast' }, palette: 'trim/lapis' },
  ];
  const { trimmed } = await load({ 'equipment/iron.json': { ...BASE['equipment/iron.json'], trim_overrides } });
  expect([trimmed('lapis')[0], trimmed('gold')[0]]).toEqual([RED, BLUE]);
});

test.each([
  [{ [TRIM]: sheet(GREY) }, `warning palette/no-base mine ${TRIM}`],
  [{ [`${TRIM}.mcmeta`]: '{\n"palette": {"base_palette": "no"}}' }, `error palette/missing mine ${TRIM}.mcmeta:2`],
  [{ [`${TRIM}.mcmeta`]: '{\n"palette": {}}' }, `error palette/invalid-metadata mine ${TRIM}.mcmeta:2`],
  [{ 'textures/palettes/trim/lapis.png': sheet(RED) }, 'error palette/length mine textures/palettes/trim/lapis.png'],
  [{ 'textures/palettes/trim/lapis.png': 'text' }, 'error image/not-png mine textures/palettes/trim/lapis.png'],
])('a trim stays grey, and the cause is named: %#', async (files, problem) => {
  const { trimmed, problems } = await load(files);
  expect([trimmed('lapis')[0], problems]).toEqual([GREY, [problem]]);
});

test.each([
  '{\n"layers": {"humanoid": [{"texture": "Iron"}]}}',
  '{\n"layers": {"torso": []}}',
  '{\n"layers": []}',
  '{"layers": {},\n"trim_overrides": [{}]}',
])('a bad asset is absent, and does not fall back: %s', async (text) => {
  const { wear, problems } = await load({ 'equipment/iron.json': text });
  expect([wear({}), problems]).toEqual([[], ['error equipment/invalid mine equipment/iron.json:2']]);
});

test('an absent texture is reported until it is added', async () => {
  const text = '\uFEFF{"layers": {\r\n"humanoid": [\r\n{"texture": "new"}]}}';
  const { wear, problems, save } = await load({ 'equipment/iron.json': text });
  expect(problems).toEqual(['error equipment/missing-texture mine equipment/iron.json:3']);
  expect(wear({})[0].skin).toEqual({ file: 'minecraft:textures/entity/equipment/humanoid/new.png' });
  expect((await save({ mine: { 'textures/entity/equipment/humanoid/new.png': sheet(RED) } })).problems).toEqual([]);
});

test('a warm reload reads only what changed, and keeps the other values', async () => {
  const { values, save, reload, trimmed } = await load({});
  const before = { ...values };
  expect((await reload()).filesRead).toBe(0);
  for (const name of Object.keys(before)) expect(values[name]).toBe(before[name]);
  expect((await save({ mine: { 'textures/palettes/trim/lapis.png': pngOf(1, 1, RED) } })).filesRead).toBe(1);
  expect(values.equipment).toBe(before.equipment);
  expect(trimmed('lapis')[0]).toBe(RED);
});

test('1.20 has built-in armour, and darker trims on armour of their own material', async () => {
  const base = {
    'textures/models/armor/iron_layer_1.png': sheet(BLUE),
    'textures/trims/models/armor/coast.png': sheet(GREY),
    'textures/trims/color_palettes/trim_palette.png': pngOf(1, 1, GREY),
    'textures/trims/color_palettes/iron.png': pngOf(1, 1, BLUE),
    'textures/trims/color_palettes/iron_darker.png': pngOf(1, 1, RED),
  };
  const { wear, trimmed, problems } = await load({}, base, { resourceFormat: 15 });
  expect([trimmed('iron')[0], problems]).toEqual([RED, []]);
  expect(wear({})[0].skin.file).toBe('minecraft:textures/models/armor/iron_layer_1.png');
});

test("a pack's unknown textures are listed once, and a sheet of the wrong shape is named", async () => {
  const names = ['bat/bat2', 'fox/fox2', 'bed/red', 'pig/pig_temperate', 'creeper/creeper', 'chest/normal'];
  const { problems } = await load(Object.fromEntries(names.map((name) => [`textures/entity/${name}.png`, sheet(1)])));
  expect(problems.sort()).toEqual([
    'info block-entity/not-previewed mine textures/entity/bed/red.png',
    'info entity/not-previewed mine textures/entity/bat/bat2.png',
    'warning block-entity/stretched mine textures/entity/chest/normal.png',
    'warning entity/stretched mine textures/entity/pig/pig_temperate.png',
  ]);
});

test("a data pack's trim material and pattern are found through the registries", async () => {
  const { values } = await load({});
  const layers = new EquipmentLayers(values.equipment, values.palettes, {
    trim_material: { 'mine:ruby': { palette_id: 'trim/redstone' }, 'mine:old': { asset_name: 'lapis' } },
    trim_pattern: { 'mine:wave': { asset_id: 'coast' } },
  });
  const pixels = ['mine:ruby', 'mine:old'].map((material) => {
    const stack = stackOf('minecraft:iron_chestplate', 1, { 'minecraft:trim': { material, pattern: 'mine:wave' } });
    return Object(layers.layersOf(stack, 'chest', 'humanoid')[1].skin).image.pixels[0];
  });
  expect(pixels).toEqual([RED, BLUE]);
});

test.each([
  [97, 'trims/entity/humanoid_leggings/own'],
  [15, 'trims/models/armor/own'],
  [15, 'models/armor/iron_layer_1'],
])('in format %i, %s is named if it has the wrong shape', async (resourceFormat, name) => {
  const path = `textures/${name}.png`;
  const stretched = async (width) => {
    const { problems } = await load({ [path]: pngOf(width, 1, RED) }, {}, { resourceFormat });
    return problems.filter((problem) => problem.includes('stretched'));
  };
  expect([await stretched(1), await stretched(2)]).toEqual([[`warning entity/stretched mine ${path}`], []]);
});

test('a trim says which palette recoloured it, and armour that is no longer equippable is not worn', async () => {
  const { wear } = await load({});
  const { skin } = wear({ 'minecraft:trim': { material: 'lapis', pattern: 'coast' } }).at(-1);
  expect(skin.palette).toBe('minecraft:textures/palettes/trim/lapis.png');
  expect(wear({ '!minecraft:equippable': {} })).toEqual([]);
});
