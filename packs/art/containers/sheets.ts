import { MENUS, type Menu } from '../../../src/core/menus/menus.ts';
import { Canvas, ink } from '../paint/canvas.ts';
import { arrow, crossed, flame, INDIGO, LINEN, panel, pocket } from './cloth.ts';

const FAINT = ink(LINEN, -2);
const FURNACE = 'arrow 79,34,24,16 flame 56,36';

/** What a sheet has besides its slots: x, y, width and height. */
const DETAILS: Readonly<Record<string, string>> = {
  inventory: 'stage 25,7,51,72 arrow 135,29,16,13',
  crafting_table: 'arrow 90,35,22,15',
  furnace: FURNACE,
  blast_furnace: FURNACE,
  smoker: FURNACE,
  brewing_stand: 'well 59,43,20,6 well 96,15,11,30',
  anvil: 'arrow 102,48,22,15',
  enchanting_table: 'well 59,13,110,59',
  grindstone: 'arrow 95,34,22,15',
  smithing: 'arrow 68,49,22,15',
  stonecutter: 'well 51,14,66,56 well 118,14,14,58',
  loom: 'well 59,12,58,58 well 118,12,14,58 well 140,7,22,42',
  cartography_table: 'arrow 38,34,22,15',
  beacon: 'stage 7,7,110,92 stage 120,7,103,92',
  villager: 'well 4,17,90,142 well 93,17,8,142 arrow 185,38,22,15',
  horse: 'stage 25,17,54,54',
  nautilus: 'stage 25,17,54,54',
};

function withDetails(canvas: Canvas, details = ''): Canvas {
  for (const [, kind, numbers] of details.matchAll(/(\w+) ([\d,]+)/g)) {
    const [x, y, width, height] = numbers.split(',').map(Number);
    if (kind === 'flame') canvas.stamp(flame(FAINT), x, y);
    else if (kind === 'arrow') canvas.stamp(arrow(width, height, FAINT), x, y);
    else canvas.stamp(pocket(width, height, kind === 'stage' ? INDIGO : LINEN), x, y);
  }
  return canvas;
}

const onSheet = (canvas: Canvas, at = 0): Canvas =>
  new Canvas(canvas.width > 256 ? 512 : 256, 256).stamp(canvas, at, at);

function sheetOf({ sheet, width, height, slots }: Menu): Canvas {
  const canvas = withDetails(panel(width, height), DETAILS[sheet]);
  for (const [at, { x, y, worn, player }] of slots.entries()) {
    // A chest's row 125 is never drawn, so all below it lies one lower. A mount's own slots are sprites.
    const drop = sheet === 'generic_54' && at >= 54 ? 1 : 0;
    if (!worn || player !== undefined) canvas.stamp(pocket(), x - 1, y - 1 + drop);
  }
  return onSheet(canvas);
}

function creative(details: string, top: number, rows: number): Canvas {
  const canvas = withDetails(panel(195, 136), details);
  for (const y of [...Array.from({ length: rows }, (_, row) => top + 18 * row), 111]) {
    for (let column = 0; column < 9; column++) canvas.stamp(pocket(), 8 + 18 * column, y);
  }
  return canvas;
}

const WORN = ['53,5', '53,32', '107,5', '107,32', '34,19'].map((at) => `well ${at},18,18`).join(' ');
const TRACK = 'well 174,17,14,112';

/** By their paths in `textures/gui`. */
export function sheets(): Record<string, Canvas> {
  const menus = Object.entries(MENUS).filter(([name]) => !/9x[1-5]/.test(name));
  return {
    ...Object.fromEntries(menus.map(([, menu]) => [`container/${menu.sheet}`, sheetOf(menu)])),
    'container/creative_inventory/tab_items': onSheet(creative(TRACK, 17, 5)),
    'container/creative_inventory/tab_item_search': onSheet(creative(`${TRACK} stage 80,4,90,12`, 17, 5)),
    'container/creative_inventory/tab_inventory': onSheet(
      creative(`${WORN} stage 72,5,34,45`, 53, 3).stamp(crossed(pocket(), 4), 172, 111),
    ),
    recipe_book: onSheet(withDetails(panel(147, 166), 'stage 7,9,133,150'), 1),
  };
}
