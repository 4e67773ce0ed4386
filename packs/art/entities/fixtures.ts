import { BELL, CHESTS, CONDUIT, POT, POT_WALL, SHULKER_BOX } from '../../../src/assets/block-entities/shapes.ts';
import { CLAY, DYES, MINERALS, STEEL, WOODS, WROUGHT_IRON } from '../materials.ts';
import { type Canvas, ink } from '../paint/canvas.ts';
import type { Color } from '../paint/color.ts';
import { bannerSheets, shieldSheets } from './banners.ts';
import { type Emblem, isInEmblem, POTTERY_EMBLEMS } from './emblems.ts';
import { isUpright, paintSheet, plain } from './sheet.ts';

type Sheet = readonly [name: string, canvas: Canvas];
type ChestColors = readonly [boards: Color, bands: Color, latch: Color];

const CHEST_COLORS: Readonly<Record<string, ChestColors>> = {
  normal: [0xb07c3e, WROUGHT_IRON, MINERALS.gold],
  trapped: [0xb07c3e, WROUGHT_IRON, MINERALS.redstone],
  ender: [0x27403f, 0x1d1a2b, 0x6df0b8],
  copper: [MINERALS.copper, 0x8a4a30, STEEL],
  copper_exposed: [0xa8836a, 0x6e5646, STEEL],
  copper_weathered: [0x6f9a72, 0x4b6650, STEEL],
  copper_oxidized: [0x52a88c, 0x356f60, STEEL],
};

function chest(half: keyof typeof CHESTS, [boards, bands, latch]: ChestColors): Canvas {
  return paintSheet(CHESTS[half], (texel) => {
    const { part, box, side, x, y, z } = texel;
    if (box === 1) return ink(latch, y === 1 ? -2 : y * 0.4);
    if (side === (part === 'lid' ? 'bottom' : 'top')) return ink(WOODS.spruce.bark, texel.inset === 0 ? 1 : -1.5);
    const fromEnd = half === 'right' ? x : half === 'left' ? 14 - x : Math.min(x, 13 - x);
    const isEnd = side === 'left' || side === 'right';
    const isRim = isUpright(texel) && y === 0;
    if (isRim || (isEnd ? z === 0 || z === 13 : fromEnd === 2 || fromEnd === 3)) {
      return ink(bands, (y + z) % 4 === 2 && fromEnd !== 3 ? 2.5 : 0.5);
    }
    const across = isUpright(texel) ? y : z;
    return ink(boards, texel.grain * 0.2 + [-1.2, 0, 0.5][across % 3]);
  });
}

function shulkerBox(color: Color): Canvas {
  return paintSheet(SHULKER_BOX, (texel) => {
    const { part, side, x, y, z, inset } = texel;
    if (!isUpright(texel)) {
      const isOpening = side === (part === 'lid' ? 'bottom' : 'top');
      return isOpening ? undefined : plain(color, texel, inset % 3 === 2 ? -0.8 : 0.5);
    }
    // The lid and the base overlap in four rows, and interlock there.
    const isTooth = Math.abs((side === 'left' || side === 'right' ? z : x) - 7.5) < 3;
    const aboveSeam = y + (part === 'lid' ? 4 : 0) - (isTooth ? 4 : 8);
    if (aboveSeam >= 0 !== (part === 'lid')) return undefined;
    return plain(color, texel, aboveSeam === -1 ? -2.5 : aboveSeam === 0 ? 1.3 : aboveSeam < 0 ? -0.9 : 0.2);
  });
}

function potWall(emblem?: Emblem): Canvas {
  return paintSheet(POT_WALL, (texel) => {
    const { x, y } = texel;
    if (emblem && isInEmblem(emblem, x - 4, 11 - y)) return ink(0x3d2620);
    const isBand = y === 1 || y === 14;
    return isBand ? ink(0xe6c9a0, x % 2 ? 0 : -1.5) : plain(CLAY, texel, 0.8);
  });
}

/** By path in `textures/entity`. */
export function fixtureSheets(): Sheet[] {
  const bell = paintSheet(BELL, (texel) => plain(MINERALS.gold, texel, texel.y === 1 ? -1 : texel.x === 1 ? 1.5 : 0));
  const pot = paintSheet(POT, (texel) => {
    // The neck's hidden ends lie on the lip's part of the sheet.
    if (texel.part === 'neck' && texel.box === 1 && !isUpright(texel)) return undefined;
    const isMouth = texel.part === 'neck' && texel.side === 'top' && texel.inset > 1;
    return plain(CLAY, texel, isMouth ? -5 : 0.4);
  });
  return [
    ...Object.entries(CHEST_COLORS).flatMap(([name, colors]): Sheet[] => [
      [`chest/${name}`, chest('single', colors)],
      ...(name === 'ender' ? [] : (['left', 'right'] as const)).map(
        (half): Sheet => [`chest/${name}_${half}`, chest(half, colors)],
      ),
    ]),
    ['shulker/shulker', shulkerBox(0x9a6fa5)],
    ...Object.entries(DYES).map(([dye, color]): Sheet => [`shulker/shulker_${dye}`, shulkerBox(color)]),
    ...bannerSheets().map(([name, canvas]): Sheet => [`banner/${name}`, canvas]),
    ...shieldSheets().map(([name, canvas]): Sheet => [`shield/${name}`, canvas]),
    ['bell/bell_body', bell],
    [
      'conduit/base',
      paintSheet(CONDUIT, (texel) => plain(texel.inset === 2 ? 0x3fa7c4 : 0xa8916c, texel, texel.inset)),
    ],
    ['decorated_pot/decorated_pot_base', pot],
    ['decorated_pot/decorated_pot_side', potWall()],
    ...POTTERY_EMBLEMS.map((name): Sheet => [`decorated_pot/${name}_pottery_pattern`, potWall(name)]),
  ];
}
