import { DIRT, MOSS, RED_SAND, SAND, SNOW, STONE, TINTABLE, TURF } from '../materials.ts';
import { Canvas } from '../paint/canvas.ts';
import type { Color } from '../paint/color.ts';
import { grid, points } from '../paint/grid.ts';
import { solid, stones, tiled, weathered } from '../paint/painters.ts';
import { type Textures, tinted } from '../paint/texture.ts';
import { COBBLES, PEBBLES, SHARDS } from './layouts.ts';

export function soil(color: Color): Canvas {
  return solid(color)
    .scatter(grid('.44. 4432 .22.', color), points('1,1 9,0 12,6 4,8 8,12 14,11'))
    .scatter(grid('43 21', color), points('6,4 14,2 2,13 9,8'))
    .scatter(grid('22', color), points('0,6 5,15 12,15 10,4 5,12'))
    .scatter(grid('ed 21', color, 0x8d8176), points('2,5 12,10'));
}

/** Tufts that lean no way in particular, because the tile is turned at random. */
function turf(color: Color): Canvas {
  return solid(color)
    .scatter(grid('4.4 343 .2.', color), points('0,0 7,2 12,5 3,7 9,10 14,12 4,13'))
    .scatter(grid('.5 42', color), points('4,3 11,0 7,7 0,10 11,14'))
    .scatter(grid('2. 22', color), points('14,2 1,4 10,6 6,10 1,13 13,9 8,14'))
    .contrast(1.15);
}

/** What hangs over the edge of a block of earth. */
function fringe(color: Color): Canvas {
  return grid(
    `4344434344344434
     3433343433433343
     3333233333323333
     2332122332212332
     122.1.1221.1122.
     .11....11....1..
     .1..............`,
    color,
  );
}

export function capped(cap: Canvas, top = 0): Canvas {
  const earth = soil(DIRT).retouch((old, x, y) =>
    y > top && y - top <= cap.height && cap.get(x, y - top - 1) ? { ...old, tone: old.tone - 1.6 } : old,
  );
  return earth.stamp(cap, 0, top);
}

export function dunes(color: Color): Canvas {
  return solid(color)
    .scatter(grid('.444.. 42224. .....2', color), points('0,1 9,4 3,8 11,12'))
    .scatter(grid('5. .2', color), points('8,0 3,5 13,8 1,13 7,13'))
    .scatter(grid('2', color), points('13,1 6,5 0,9 10,10 5,15 15,5'))
    .contrast(0.7);
}

function furrows(color: Color): Canvas {
  return weathered(tiled('4321', color), soil(color), 0.6);
}

function ice(color: Color, alpha: number): Canvas {
  return stones(SHARDS, [color], color, 1.4)
    .contrast(0.5)
    .scatter(grid('...5 ..6. .5.. 4...', color), points('2,3 10,9'))
    .retouch((old) => ({ ...old, alpha }));
}

const [PODZOL, MYCELIUM, PATH] = [0x6b4a26, 0x7d6c80, 0xbc9d66];
const SNOWCAP = grid(
  `3333333333333333
   3333333333333333
   3333233333333233
   2332122333221223
   1221..122211..12
   .......11.......`,
  SNOW,
);

export const GROUND_TEXTURES: Textures = {
  dirt: soil(DIRT),
  coarse_dirt: soil(0x775539).scatter(grid('ed 11', DIRT, 0x80766c), points('7,1 13,4 6,9 0,10 10,14 4,14')),
  grass_block_top: tinted(turf(TINTABLE)),
  grass_block_side: capped(fringe(TURF)),
  grass_block_side_overlay: tinted(new Canvas().stamp(fringe(TINTABLE))),
  grass_block_snow: capped(SNOWCAP),
  podzol_top: turf(PODZOL).scatter(grid('4. .3', 0xa06a2c), points('2,2 10,3 6,8 13,11 2,12')),
  podzol_side: capped(fringe(PODZOL)),
  mycelium_top: turf(MYCELIUM).scatter(grid('6', MYCELIUM), points('2,2 10,3 6,8 13,11 2,12 8,13')),
  mycelium_side: capped(fringe(MYCELIUM)),
  dirt_path_top: weathered(dunes(PATH), stones(COBBLES, [PATH], PATH, -1), 0.7),
  dirt_path_side: capped(fringe(PATH).crop([0, 2, 16, 3]), 1),
  farmland: furrows(DIRT),
  farmland_moist: furrows(0x573823),
  moss_block: turf(MOSS),
  sand: dunes(SAND),
  red_sand: dunes(RED_SAND),
  snow: dunes(SNOW).contrast(0.7),
  gravel: stones(PEBBLES, [STONE, 0x94887f, 0x7b7674, 0x9b9793], 0x77706b, -1.2).contrast(0.85),
  clay: dunes(0x9fa6b5),
  mud: soil(0x463f42).contrast(0.7),
  packed_mud: soil(0x967154).contrast(0.6).scatter(grid('33. ..2', 0xbf9f62), points('3,3 10,7 5,12')),
  ice: ice(0x9cc3f5, 190),
  packed_ice: ice(0x93b8ee, 255),
  blue_ice: ice(0x6ba3f2, 255),
};
