import { skinsFor } from '../../../src/assets/entities/skins.ts';
import { type SpecialModel, specialOf } from '../../../src/assets/entities/specials.ts';
import { UNDYED_LEATHER, WORN_TYPES } from '../../../src/assets/equipment/asset.ts';
import { pathOf } from '../../../src/core/identifier.ts';
import { ENTITY_BLOCKS } from '../blocks/entities.ts';
import { ARMOUR_PAINTERS, paintArmour, TRIM_BASE, TRIM_MATERIALS, TRIM_PAINTERS } from '../entities/armour.ts';
import { fixtureSheets } from '../entities/fixtures.ts';
import { MOB_PAINTERS } from '../entities/mobs.ts';
import { paintSheet } from '../entities/sheet.ts';
import type { ExtraFiles } from '../extras.ts';
import { pose } from '../models/cubes.ts';
import type { Model } from '../models/model.ts';
import { Canvas, ink } from '../paint/canvas.ts';
import { encodePng } from '../paint/png.ts';
import { renderTexture, type Style } from '../styles/style.ts';

/** By path in the namespace. */
type File = readonly [path: string, content: ExtraFiles[string] | Promise<Uint8Array>];

const FORMAT = 97;
const ARMOUR_ASSETS = Object.keys(ARMOUR_PAINTERS).filter((name) => name !== 'leather_overlay');
/** A trim of one of these would not show on armour of the same material. */
const DARKENED = ARMOUR_ASSETS.filter((name) => name in TRIM_MATERIALS);

function equipmentAsset(name: string): object {
  const own = { texture: `minecraft:${name}` };
  const layers =
    name === 'leather'
      ? [{ ...own, dyeable: { color_when_undyed: UNDYED_LEATHER } }, { texture: 'minecraft:leather_overlay' }]
      : [own];
  const darker = { when: { material: `minecraft:${name}` }, palette: `minecraft:trim/${name}_darker` };
  return {
    layers: Object.fromEntries(WORN_TYPES.map((type) => [type, layers])),
    ...(DARKENED.includes(name) && { trim_overrides: [darker] }),
  };
}

function images({ ramp }: Style): File[] {
  const image = (path: string, canvas: Canvas): File => [
    `textures/${path}.png`,
    renderTexture(ramp, { frames: [canvas], tinted: path.endsWith('/leather') || /banner\/(?!banner)/.test(path) }),
  ];
  const palette = (name: string, material: string, tone: number): File =>
    image(
      `palettes/trim/${name}`,
      new Canvas(TRIM_BASE.length, 1).paint((x) => ink(TRIM_MATERIALS[material], tone - x)),
    );
  // Recolouring needs the base palette's very colours, so these go round the style.
  const exact = (path: string, canvas: Canvas): File => [
    `textures/${path}.png`,
    encodePng(canvas.width, canvas.height, (x, y) => [canvas.get(x, y)?.color ?? 0, canvas.get(x, y)?.alpha ?? 0]),
  ];
  const skins = skinsFor(FORMAT);
  return [
    ...(Object.keys(skins) as (keyof typeof skins)[]).map((name) =>
      image(pathOf(skins[name].file).slice('textures/'.length, -4), paintSheet(skins[name].shape, MOB_PAINTERS[name])),
    ),
    ...fixtureSheets().map(([name, canvas]) => image(`entity/${name}`, canvas)),
    ...WORN_TYPES.flatMap((type) => [
      ...Object.entries(ARMOUR_PAINTERS).map(([name, painter]) =>
        image(`entity/equipment/${type}/${name}`, paintArmour(type, painter)),
      ),
      ...TRIM_PAINTERS.flatMap(([name, painter]): File[] => [
        exact(`trims/entity/${type}/${name}`, paintArmour(type, painter)),
        [`textures/trims/entity/${type}/${name}.png.mcmeta`, { palette: { base_palette: 'minecraft:trim_base' } }],
      ]),
    ]),
    exact(
      'palettes/trim_base',
      new Canvas(TRIM_BASE.length, 1).paint((x) => ink(TRIM_BASE[x])),
    ),
    ...Object.keys(TRIM_MATERIALS).map((name) => palette(name, name, 1)),
    ...DARKENED.map((name) => palette(`${name}_darker`, name, -2.5)),
  ];
}

interface ItemLook {
  /** The model that gives it its display transforms. */
  readonly base: string;
  /** In the inventory: how far it is raised, in pixels, and its scale. */
  readonly raised: number;
  readonly scale: number;
  /** For geometry that comes upside down: the height of its origin, and its scale. */
  readonly upended?: readonly [height: number, scale: number];
}

function itemLook({ type, kind }: SpecialModel): ItemLook {
  if (type === 'banner') return { base: 'template_banner', raised: -3.5, scale: 0.5, upended: [0, 0.6667] };
  if (type === 'shulker_box') return { base: 'template_shulker_box', raised: 0, scale: 0.625, upended: [1.5, 1] };
  if (kind === 'dragon') return { base: 'dragon_head', raised: 1.5, scale: 0.5, upended: [0, 1] };
  if (type.endsWith('head')) return { base: 'template_skull', raised: 3.5, scale: 1, upended: [0, 1] };
  if (type === 'conduit') return { base: type, raised: 0, scale: 1, upended: [0.5, 1] };
  return { base: type === 'chest' ? 'template_chest' : type, raised: 0, scale: type === 'bell' ? 1 : 0.6 };
}

function itemFiles(name: string): File[] {
  const model = specialOf(`minecraft:${name}`);
  if (!model || name.includes('wall_')) return [];
  const { base, raised, scale, upended } = itemLook(model);
  const transformation = upended && {
    translation: [0.5, upended[0], 0.5],
    left_rotation: [1, 0, 0, 0],
    scale: [upended[1], upended[1], upended[1]],
    right_rotation: [0, 0, 0, 1],
  };
  const held = pose([0, -45, 0], [0, 0, 0], scale * 0.6);
  const display = {
    gui: pose([30, model.type === 'banner' ? 20 : 45, 0], [0, raised, 0], scale),
    firstperson_righthand: held,
    firstperson_lefthand: held,
  };
  const template: Model = { textures: { particle: 'minecraft:block/oak_planks' }, display };
  return [
    [`items/${name}.json`, { model: { type: 'special', base: `minecraft:item/${base}`, model, transformation } }],
    [`models/item/${base}.json`, template],
  ];
}

export async function files(style: Style): Promise<ExtraFiles> {
  const made: File[] = [
    ...images(style),
    ...ARMOUR_ASSETS.map((name): File => [`equipment/${name}.json`, equipmentAsset(name)]),
    ...ENTITY_BLOCKS.flatMap(({ name }) => itemFiles(name)),
  ];
  return Object.fromEntries(
    await Promise.all(made.map(async ([path, content]) => [`assets/minecraft/${path}`, await content])),
  );
}
