import { DEEPSLATE, MINERALS, STONE } from '../materials.ts';
import { type Canvas, ink } from '../paint/canvas.ts';
import { type Color, toLab } from '../paint/color.ts';
import { grid } from '../paint/grid.ts';
import { solid } from '../paint/painters.ts';
import { forEachOf } from '../paint/texture.ts';
import { isBlockFace, type Style } from './style.ts';

/** Each ore has a shape of its own, so that telling them apart takes no colour vision. */
const SIGNS: Readonly<Record<string, string>> = {
  coal: '33333333 33333333 33333333 33333333 33333333 33333333 33333333 33333333',
  iron: '33333333 33333333 ...33... ...33... ...33... ...33... 33333333 33333333',
  copper: '..333333 .3333333 333..... 33...... 33...... 333..... .3333333 ..333333',
  gold: '..3333.. .333333. 33333333 33333333 33333333 33333333 .333333. ..3333..',
  redstone: '33....33 333..333 .333333. ..3333.. ..3333.. .333333. 333..333 33....33',
  lapis: '...33... ...33... ..3333.. ..3333.. .333333. .333333. 33333333 33333333',
  diamond: '...33... ..3333.. .333333. 33333333 33333333 .333333. ..3333.. ...33...',
  emerald: '...33... ...33... ...33... 33333333 33333333 ...33... ...33... ...33...',
};

function isDark(color: Color): boolean {
  return toLab(color)[0] < 0.56;
}

function signedOre(host: Color, mineral: string, color: Color): Canvas {
  return solid(host)
    .fill(ink(isDark(color) ? 0xffffff : 0), [2, 2, 12, 12])
    .stamp(grid(SIGNS[mineral], color), 4, 4);
}

/** Drops fine grain, keeps bold shapes, and rules a line round each block. */
function sharpen(frame: Canvas, name: string): Canvas {
  frame.retouch((old) => ({ ...old, tone: Math.max(-3, Math.min(1, Math.trunc(old.tone * 1.3))) }));
  if (!isBlockFace(frame, name)) return frame;
  return frame.retouch((old, x, y) => {
    if (x % 15 !== 0 && y % 15 !== 0) return old;
    return ink(toLab(old.color)[0] < 0.36 ? 0xb0b0b0 : 0);
  });
}

export const HIGH_CONTRAST: Style = {
  description: 'Outlined blocks, bold colours and a sign for each ore',
  sky: 0xffffff,
  ramp: { step: 0.125, hueShift: 0, saturation: 1.55, lift: 0.12 },
  colormaps: {
    grass: [0x2bff2b, 0xb4ff1e, 0x50ffb4],
    foliage: [0x00c83c, 0x5ac814, 0x14be82],
    dry_foliage: [0xc86414, 0xe68c1e, 0xaa785a],
  },
  redrawn: forEachOf(MINERALS, (mineral, color) => ({
    [`${mineral}_ore`]: signedOre(STONE, mineral, color),
    [`deepslate_${mineral}_ore`]: signedOre(DEEPSLATE, mineral, color),
  })),
  finish: sharpen,
};
