import { STEM } from '../materials.ts';
import { Canvas, ink } from '../paint/canvas.ts';
import type { Color } from '../paint/color.ts';
import { grid, points } from '../paint/grid.ts';
import { rings, tiled, weathered } from '../paint/painters.ts';
import type { Textures } from '../paint/texture.ts';
import { grain } from './wood.ts';

const [PUMPKIN, MELON, CACTUS, STRAW] = [0xde8222, 0x6fa52e, 0x4e9440, 0xcfa93a];

function rounded(side: Canvas): Canvas {
  return side
    .shade(-0.8, [0, 0, 16, 1])
    .shade(0.6, [0, 2, 16, 3])
    .shade(-0.7, [0, 13, 16, 3])
    .shade(-0.7, [0, 15, 16, 1]);
}

/** Ribs that meet at the stalk. */
function crown(color: Color, groove: number): Canvas {
  return new Canvas()
    .paint((x, y) => {
      const rib = Math.cos(8 * Math.atan2(y - 7.5, x - 7.5));
      return ink(color, rib > 0.6 ? groove : rib < -0.6 ? 0.6 : 0);
    })
    .emboss(grid('.43. 4532 3321 .21.', 0x6b6a2c), 6, 6);
}

function pumpkin(): Canvas {
  return rounded(tiled('2343134443134432', PUMPKIN));
}

function carved(inside: Color): Canvas {
  const face = grid(
    `..2......2..
     .232....232.
     23332..23332
     ............
     .....22.....
     2..........2
     322.2222.223
     .3323443233.
     ..344..443..`,
    inside,
  );
  return pumpkin().emboss(face, 2, 4, -1);
}

function cactusEnd(): Canvas {
  return rings('.2343345', CACTUS);
}

export const PRODUCE_TEXTURES: Textures = {
  pumpkin_side: pumpkin(),
  pumpkin_top: crown(PUMPKIN, -1.5),
  carved_pumpkin: carved(0x42200f),
  jack_o_lantern: carved(0xffe36e),
  melon_side: rounded(tiled('4410 4310 4301 4431', MELON)),
  melon_top: crown(MELON, -2.5),
  cactus_side: tiled('.24314431443142.', CACTUS)
    .scatter(grid('4 1', 0xe3dfa8).stamp(grid('0', STEM), 0, 1), points('2,2 6,6 10,1 13,8 2,11 6,14 10,10'))
    .scatter(grid('3', 0xe3dfa8), points('0,4 0,12 15,1 15,9')),
  cactus_top: cactusEnd().scatter(grid('4', 0xe3dfa8), points('4,4 11,4 4,11 11,11')),
  cactus_bottom: cactusEnd().shade(-1),
  hay_block_side: weathered(tiled('4232', STRAW).contrast(0.6), grain(STRAW), 1.3).scatter(
    grid('4434 2122', 0x94452a).crop([0, 0, 16, 2]),
    points('0,3 0,11'),
  ),
  hay_block_top: weathered(tiled('5232 3141 3252 4131', STRAW).contrast(0.7), grain(STRAW), 1).bevel(0.6),
};
