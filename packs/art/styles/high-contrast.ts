import { DEEPSLATE, MINERALS, STONE } from '../materials.ts';
import { type Canvas, ink, wrap } from '../paint/canvas.ts';
import { type Color, toLab } from '../paint/color.ts';
import { grid } from '../paint/grid.ts';
import { solid } from '../paint/painters.ts';
import { forEachOf } from '../paint/texture.ts';
import { FLOWER_TEXTURES } from '../textures/flowers.ts';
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

/** Rules a line round a block: black, or light if the block is nearly black itself. */
function ruled(frame: Canvas, name: string): Canvas {
  const middle = frame.get(8, 8);
  const line = ink(middle && !name.endsWith('_ore') && toLab(middle.color)[0] < 0.33 ? 0xd0d0d0 : 0, -1);
  const joint = name.endsWith('door_top') ? 15 : name.endsWith('door_bottom') ? 0 : undefined;
  return frame.retouch((old, x, y) => (x % 15 === 0 || (y % 15 === 0 && y !== joint) ? line : old));
}

/** Draws round a plant, which would otherwise be lost against grass. */
function haloed(frame: Canvas): Canvas {
  const plant = frame.crop();
  const isPlant = (x: number, y: number): boolean =>
    x === wrap(x, 16) && y === wrap(y, 16) && plant.get(x, y) !== undefined;
  return frame.paint(
    (x, y, old) =>
      old ??
      (isPlant(x - 1, y) || isPlant(x + 1, y) || isPlant(x, y - 1) || isPlant(x, y + 1) ? ink(0, -1) : undefined),
  );
}

/** Drops fine grain and keeps bold shapes. */
function sharpen(frame: Canvas, name: string): Canvas {
  frame.retouch((old) => ({ ...old, tone: Math.max(-3, Math.min(1, Math.trunc(old.tone * 1.1))) }));
  if (name in FLOWER_TEXTURES || name.endsWith('_sapling')) return haloed(frame);
  return isBlockFace(frame, name) || name.endsWith('_leaves') ? ruled(frame, name) : frame;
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
