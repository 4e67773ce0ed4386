import { UNDYED_LEATHER, WORN_TYPES } from '../../../src/assets/equipment/asset.ts';
import { ARMOUR_PAINTERS, paintArmour, TRIM_BASE, TRIM_MATERIALS, TRIM_PAINTERS } from '../entities/armour.ts';
import { LEATHER } from '../entities/hides.ts';
import { mobSheets, WEARERS } from '../entities/mobs.ts';
import { paintModel } from '../entities/model-sheet.ts';
import { gear } from '../entities/overlays.ts';
import type { ExtraFiles } from '../extras.ts';
import { DYES, MINERALS, STEEL } from '../materials.ts';
import { Canvas, type Ink, ink } from '../paint/canvas.ts';
import type { Color } from '../paint/color.ts';
import { encodeIndexedPng } from '../paint/indexed-png.ts';
import { inkColor, type Style } from '../styles/style.ts';

/** One layer of an equipment asset, with its sheet. */
interface Gear {
  readonly asset: string;
  readonly type: string;
  readonly texture: string;
  readonly sheet: Canvas;
}

const TINTED = 0xdddddd;
const METALS = {
  copper: MINERALS.copper,
  iron: STEEL,
  gold: MINERALS.gold,
  diamond: MINERALS.diamond,
  netherite: 0x50464e,
};
/** By texture: what a layer has besides it. */
const LAYER_FIELDS: Readonly<Record<string, object>> = {
  leather: { dyeable: { color_when_undyed: UNDYED_LEATHER } },
  armadillo_scute_overlay: { dyeable: {} },
  elytra: { use_player_texture: true },
};

function allGear(): Gear[] {
  const worn = (type: string, texture: string, color: Color, asset = texture): Gear => {
    return { asset, type, texture, sheet: paintModel(WEARERS.get(type) as string, gear(type, color)) };
  };
  return [
    ...([...WORN_TYPES, 'humanoid_baby'] as const).flatMap((type) =>
      Object.entries(ARMOUR_PAINTERS).map(([texture, painter]) => {
        return { asset: texture.replace('_overlay', ''), type, texture, sheet: paintArmour(type, painter) };
      }),
    ),
    ...Object.entries(METALS).flatMap(([metal, color]) =>
      ['horse_body', 'nautilus_body'].map((type) => worn(type, metal, color)),
    ),
    ...Object.entries(DYES).flatMap(([dye, color]) => [
      worn('llama_body', dye, color, `${dye}_carpet`),
      worn('happy_ghast_body', `${dye}_harness`, color),
    ]),
    ...[...WEARERS.keys()].filter((type) => type.endsWith('_saddle')).map((type) => worn(type, 'saddle', LEATHER)),
    worn('horse_body', 'leather', TINTED),
    worn('wolf_body', 'armadillo_scute', 0xb0786c),
    worn('wolf_body', 'armadillo_scute_overlay', TINTED, 'armadillo_scute'),
    worn('wings', 'elytra', 0x8c8ca8),
  ];
}

function equipmentAsset(name: string, own: readonly Gear[]): object {
  const layers: Record<string, object[]> = {};
  for (const { type, texture } of own) {
    layers[type] = [...(layers[type] ?? []), { texture: `minecraft:${texture}`, ...LAYER_FIELDS[texture] }];
  }
  // A trim would not show on armour of the same material.
  const darker = { when: { material: `minecraft:${name}` }, palette: `minecraft:trim/${name}_darker` };
  return { layers, ...(name in METALS && { trim_overrides: [darker] }) };
}

/** The textures of mobs, of what they wear, and of trims. */
export function files({ ramp }: Style): ExtraFiles {
  const made: Record<string, ExtraFiles[string]> = {};
  function image(
    path: string,
    canvas: Canvas,
    colorOf = (pixel: Ink): Color => inkColor(ramp, pixel, path.endsWith('/leather')),
  ): void {
    made[`textures/${path}.png`] = encodeIndexedPng(canvas.width, canvas.height, (x, y) => {
      const pixel = canvas.get(x, y);
      return pixel ? [colorOf(pixel), pixel.alpha] : [0, 0];
    });
  }
  // Recolouring needs the base palette's very colours, so those go round the style.
  const exactly = ({ color }: Ink): Color => color;
  const palette = (color: Color, tone: number): Canvas =>
    new Canvas(TRIM_BASE.length, 1).paint((x) => ink(color, tone - x));

  for (const [name, sheet] of mobSheets()) image(`entity/${name}`, sheet);
  const worn = allGear();
  for (const { asset, type, texture, sheet } of worn) {
    image(`entity/equipment/${type}/${texture}`, sheet);
    made[`equipment/${asset}.json`] ??= equipmentAsset(
      asset,
      worn.filter((each) => each.asset === asset),
    );
  }
  for (const type of WORN_TYPES) {
    for (const [name, painter] of TRIM_PAINTERS) {
      image(`trims/entity/${type}/${name}`, paintArmour(type, painter), exactly);
      made[`textures/trims/entity/${type}/${name}.png.mcmeta`] = { palette: { base_palette: 'minecraft:trim_base' } };
    }
  }
  image(
    'palettes/trim_base',
    new Canvas(TRIM_BASE.length, 1).paint((x) => ink(TRIM_BASE[x])),
    exactly,
  );
  for (const [name, color] of Object.entries(TRIM_MATERIALS)) {
    image(`palettes/trim/${name}`, palette(color, 1));
    if (name in METALS) image(`palettes/trim/${name}_darker`, palette(color, -2.5));
  }
  return Object.fromEntries(Object.entries(made).map(([path, content]) => [`assets/minecraft/${path}`, content]));
}
