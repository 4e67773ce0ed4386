import { DEEPSLATE, DYES, MINERALS, STONE, TINTABLE, TURF, WOODS, type Wood } from '../materials.ts';
import { Canvas, ink } from '../paint/canvas.ts';
import type { Color } from '../paint/color.ts';
import { grid, points } from '../paint/grid.ts';
import { solid, stones } from '../paint/painters.ts';
import { forEachOf, mipmapped, type Textures, tinted } from '../paint/texture.ts';
import { capped } from '../textures/ground.ts';
import { COBBLES } from '../textures/layouts.ts';
import { planks } from '../textures/wood.ts';
import { isBlockFace, type Style } from './style.ts';

const LAVENDER_STONE = 0x8a84a0;
const STAR = '...5... ..454.. 5556443 .45443. ..443.. .43.32. .3...2.';
const HEART = '.44.44. 4544433 4444333 .44332. ..332.. ...2...';
const SCALLOPS = '33333333 33333333 35533553 33333333 23333332 .233332. ..2222..';

function scallops(color: Color): Canvas {
  return grid(SCALLOPS, color).crop([0, 0, 16, 7]);
}

function starryOre(host: Color, color: Color): Canvas {
  return solid(host).emboss(grid(STAR, color), 3, 3, 2).scatter(grid('.4. 463 .3.', color), points('10,10 11,3 4,11'));
}

/** Round puffs, laid over each other like felt. */
function feltLeaves(color: Color): Canvas {
  const puff = grid('..4444.. .455444. 45544443 44444433 44444332 34443332 .333322. ..2211..', color);
  return new Canvas().scatter(puff.crop().shade(-1.2), points('4,12 12,4')).scatter(puff, points('0,8 8,0 9,9 1,1'));
}

function woodland(name: string, wood: Wood): Textures {
  const ownColor = name === 'cherry' || name === 'pale_oak';
  const leaves = mipmapped('dark_cutout', feltLeaves(ownColor ? wood.leaves : TINTABLE));
  const heart = new Canvas().stamp(grid(HEART, wood.planks), 4, 5);
  const shutter = planks(wood.planks)
    .transposed()
    .bevel(1.5)
    .emboss(heart, 0, 0, -2)
    .retouch((old, x, y) => (heart.get(x, y) ? undefined : old));
  return {
    [`${name}_leaves`]: ownColor ? leaves : tinted(leaves),
    [`${name}_trapdoor`]: shutter,
    [`${name}_door_top`]: shutter,
    [`${name}_door_bottom`]: planks(wood.planks).transposed().bevel(1.5).emboss(grid('54 42', MINERALS.gold), 12, 1, 2),
  };
}

function gingham(color: Color): Canvas {
  return new Canvas().paint((x, y) => ink(color, 2 - 2 * (((x >> 1) & 1) + ((y >> 1) & 1))));
}

/** These have joints or a pattern already, which a seam would only muddle. */
const UNSEWN =
  /planks|brick|tiles|cobble|_log$|leaves|door|wool|^grass_block_s|bookshelf|crafting|furnace|barrel|_lantern|pumpkin/;

/** Smooths a block into felt and sews a running stitch round it. */
function sew(frame: Canvas, name: string): Canvas {
  if (!isBlockFace(frame, name) || UNSEWN.test(name)) return frame;
  return frame.contrast(0.7).retouch((old, x, y) => {
    const inset = Math.min(x, y, 15 - x, 15 - y);
    if (inset === 0) return { ...old, tone: old.tone - 0.8 };
    const along = x === 1 || x === 14 ? y : x;
    return inset === 1 && (along + 1) % 4 > 1 ? { ...old, tone: 2.6 } : old;
  });
}

export const STORYBOOK: Style = {
  description: 'A pastel world of felt, gingham and running stitch',
  sky: 0xfbdde6,
  ramp: { step: 0.042, hueShift: 0.011, saturation: 1.05, lift: 0.27 },
  colormaps: {
    grass: [0x8ff0a4, 0xe6ee8e, 0xa2e8dc],
    foliage: [0x5fe6a8, 0xa6ee8c, 0x86dcdc],
    dry_foliage: [0xe6a078, 0xf0be82, 0xc8a0aa],
  },
  redrawn: {
    grass_block_top: tinted(solid(TINTABLE).scatter(grid('.6. 616 .6.', TINTABLE), points('4,4 9,9'))),
    grass_block_side: capped(scallops(TURF)),
    grass_block_side_overlay: tinted(new Canvas().stamp(scallops(TINTABLE))),
    stone: solid(LAVENDER_STONE).scatter(grid('44 42', LAVENDER_STONE), points('4,4 10,6 6,10')),
    cobblestone: stones(COBBLES, [0x9a86ae, 0x7f97b0, 0xb08c96, 0x8fa58f], STONE, -3),
    ...forEachOf(WOODS, woodland),
    ...forEachOf(DYES, (dye, color) => ({ [`${dye}_wool`]: gingham(color) })),
    ...forEachOf(MINERALS, (mineral, color) => ({
      [`${mineral}_ore`]: starryOre(LAVENDER_STONE, color),
      [`deepslate_${mineral}_ore`]: starryOre(DEEPSLATE, mineral === 'coal' ? 0 : color),
    })),
  },
  finish: sew,
};
