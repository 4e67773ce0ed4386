import { choicesDrawing } from '../../../src/assets/entities/mobs/sheets.ts';
import { ENTITY_KINDS, filledIn, isIn } from '../../../src/assets/entities/table/table.ts';
import { Canvas, ink } from '../paint/canvas.ts';
import { creature } from './creatures.ts';
import { hideOf } from './hides.ts';
import { type ModelPainter, paintModel } from './model-sheet.ts';
import { gear, overlayFor } from './overlays.ts';
import { person } from './people.ts';

const FORMAT = 97;
const LAYERS = [...ENTITY_KINDS.values()]
  .filter((kind) => isIn(FORMAT, kind))
  .flatMap((kind) => kind.layers.filter((layer) => isIn(FORMAT, layer)).map((layer) => ({ kind, layer })));

/** By layer type: a model that wears it. */
export const WEARERS: ReadonlyMap<string, string> = new Map(
  LAYERS.flatMap(({ layer: { equipment, model } }) => (equipment && model ? [[equipment, model] as const] : [])),
);

/** A disc in each cell of a grid, larger in each. */
function discs(color: number, cells: number): Canvas {
  return new Canvas(16 * cells).paint((x, y) => {
    const radius = cells === 1 ? 6 : 3 + 0.3 * ((x >> 4) + cells * (y >> 4));
    const distance = Math.hypot((x % 16) - 7.5, (y % 16) - 7.5);
    return distance < radius ? ink(color, distance < radius - 1.5 ? 0 : -1.5) : undefined;
  });
}

const SPRITES: Readonly<Record<string, Canvas>> = {
  'enderdragon/dragon_fireball': discs(0xb050d8, 1),
  'experience/experience_orb': discs(0xf0f0f0, 4),
  'fishing/fishing_hook': discs(0xd83830, 1),
};

function painterOf(name: string, model: string): ModelPainter {
  if (name.startsWith('player/')) return person(name.split('/')[2]);
  if (name.startsWith('equipment/')) return gear('llama_body', 0x3a5a9c);
  return overlayFor(name, model) ?? creature(model, hideOf(name));
}

/** Every texture that the table names, by its path in `textures/entity`. A shulker's is its box's. */
export function mobSheets(): Map<string, Canvas> {
  const sheets = new Map(Object.entries(SPRITES));
  for (const { kind, layer } of LAYERS) {
    const { model, texture } = layer;
    if (!model || !texture || model === 'shulker') continue;
    for (const name of choicesDrawing(kind, layer).map((choices) => filledIn(texture, kind, choices))) {
      sheets.set(name, paintModel(model, painterOf(name, model), sheets.get(name)));
    }
  }
  return sheets;
}

/** Adds the mob's head to the sheet of a shulker box. */
export function withShulkerHead(sheet: Canvas): Canvas {
  const head = creature('shulker', { main: 0xe8e0a8 });
  return paintModel('shulker', (texel) => (texel.part === 'head' ? head(texel) : undefined), sheet);
}
