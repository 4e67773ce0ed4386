import type { ExtraFiles } from '../extras.ts';
import { ASSETS, definitionFile, flatModelFile, modelNode } from '../items/files.ts';
import { ARMOR_MATERIALS, ARMOR_SHAPES, BOW_LIMB, METALS, TOOL_MATERIALS, TOOL_SHAPES, WOOD } from '../items/gear.ts';
import { GOODS } from '../items/goods.ts';
import { TRIM_MATERIALS, trimPalette } from '../items/trims.ts';
import type { Canvas } from '../paint/canvas.ts';
import { grid, gridRows } from '../paint/grid.ts';
import { encodePng } from '../paint/png.ts';
import { asTexture } from '../paint/texture.ts';
import { renderTexture, type Style } from '../styles/style.ts';

const STRAP = 0x7a5232;
const UNDYED_LEATHER = 0xa06540;
/** The greys of the trims' base palette that the band's tones take. */
const TRIM_GREYS = new Map(Object.entries({ e: 0xe0e0e0, d: 0xa0a0a0, c: 0x808080, b: 0x606060 }));
const BOW_STAGES = ['bow', 'bow_pulling_0', 'bow_pulling_1', 'bow_pulling_2'];

/** Some items' textures by name, and their other files. */
interface Items {
  readonly textures: Readonly<Record<string, Canvas>>;
  readonly json: readonly ExtraFiles[];
}

function flatItem(name: string, texture: Canvas, parent?: string): Items {
  return {
    textures: { [name]: texture },
    json: [flatModelFile(name, [`item/${name}`], parent), definitionFile(name, modelNode(`item/${name}`))],
  };
}

function armorItem(material: string, color: number, piece: string, shape: string): Items {
  const name = `${material}_${piece}`;
  const textures = { [name]: grid(shape, color, color, material === 'leather' ? color : STRAP) };
  if (material === 'leather') textures[`${name}_overlay`] = grid(shape.replace(/[^A\s]/g, '.'), color, color, STRAP);
  const layers = Object.keys(textures).map((texture) => `item/${texture}`);
  const tints = material === 'leather' ? [{ type: 'minecraft:dye', default: UNDYED_LEATHER }] : [];
  const trimmed = (trim: string): ExtraFiles =>
    flatModelFile(`${name}_${trim}_trim`, [...layers, `trims/items/${piece}_trim_${trimPalette(trim, material)}`]);
  const definition = definitionFile(name, {
    type: 'minecraft:select',
    property: 'minecraft:trim_material',
    cases: TRIM_MATERIALS.map((trim) => ({
      when: `minecraft:${trim}`,
      model: modelNode(`item/${name}_${trim}_trim`, tints),
    })),
    fallback: modelNode(`item/${name}`, tints),
  });
  return { textures, json: [definition, flatModelFile(name, layers), ...TRIM_MATERIALS.map(trimmed)] };
}

/** The string runs from knot to knot through a point that each stage draws further back, with an arrow on it. */
function bowTexture(stage: number): Canvas {
  const rows = gridRows(BOW_LIMB).map((row) => [...row]);
  const nock = 8 + stage;
  for (let step = 0; step <= 20; step++) {
    const [along, across] = [13, 3].map((knot) => Math.round(knot + ((nock - knot) * step) / 20));
    rows[across][along] = rows[along][across] = 'e';
  }
  for (let at = stage + 1; stage > 0 && at < nock; at++) rows[at][at] = at < stage + 3 ? 'F' : '5';
  return grid(rows.map((row) => row.join('')).join(' '), WOOD, 0xcfcfc6, METALS.iron);
}

function bowItem(): Items {
  const [atRest, ...drawn] = BOW_STAGES.map((name) => modelNode(`item/${name}`));
  const entries = [0, 0.65, 0.9].map((threshold, at) => ({ threshold, model: drawn[at] }));
  const on_true = { type: 'minecraft:range_dispatch', property: 'minecraft:use_duration', scale: 0.05, entries };
  return {
    textures: Object.fromEntries(BOW_STAGES.map((name, stage) => [name, bowTexture(stage)])),
    json: [
      definitionFile('bow', {
        type: 'minecraft:condition',
        property: 'minecraft:using_item',
        on_true,
        on_false: atRest,
      }),
      ...BOW_STAGES.map((name) => flatModelFile(name, [`item/${name}`])),
    ],
  };
}

/** An item is seen against any background, so its darkest tones go darker than a block's. */
function outlined(texture: Canvas): Canvas {
  return texture.crop().retouch((old) => (old.tone <= -2 ? { ...old, tone: old.tone - 2 } : old));
}

function trimImage(shape: string): Promise<Uint8Array> {
  const rows = gridRows(shape);
  return encodePng(16, 16, (x, y) => [TRIM_GREYS.get(rows[y][x]) ?? 0, TRIM_GREYS.has(rows[y][x]) ? 255 : 0]);
}

export async function files(style: Style): Promise<ExtraFiles> {
  const items = [
    ...Object.entries(GOODS).map(([name, texture]) =>
      flatItem(name, texture, name === 'stick' ? 'handheld' : undefined),
    ),
    ...Object.entries(TOOL_MATERIALS).flatMap(([material, color]) =>
      Object.entries(TOOL_SHAPES).map(([tool, shape]) =>
        flatItem(`${material}_${tool}`, grid(shape, color, STRAP), 'handheld'),
      ),
    ),
    ...Object.entries(ARMOR_MATERIALS).flatMap(([material, color]) =>
      Object.entries(ARMOR_SHAPES).map(([piece, shape]) => armorItem(material, color, piece, shape)),
    ),
    bowItem(),
  ];
  const images: Record<string, Uint8Array> = {};
  for (const [name, texture] of items.flatMap(({ textures }) => Object.entries(textures))) {
    images[`${ASSETS}/textures/item/${name}.png`] = await renderTexture(style.ramp, asTexture(outlined(texture)));
  }
  for (const [piece, shape] of Object.entries(ARMOR_SHAPES)) {
    images[`${ASSETS}/textures/trims/items/${piece}_trim.png`] = await trimImage(shape);
  }
  return Object.assign(images, ...items.flatMap(({ json }) => json));
}
