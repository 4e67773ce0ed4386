import { DEEPSLATE, MINERALS, MOSS, STONE } from '../materials.ts';
import { Canvas } from '../paint/canvas.ts';
import type { Color } from '../paint/color.ts';
import { grid, points } from '../paint/grid.ts';
import { rings, stones, weathered } from '../paint/painters.ts';
import { animated, forEachOf, type Textures } from '../paint/texture.ts';
import { COBBLES, PEBBLES, SHARDS } from './layouts.ts';

export const ROCKS = { granite: 0xa06e5b, diorite: 0xc9c8c6, andesite: 0x8a8f8d, tuff: 0x6c7068 };
export const BLACKSTONE = 0x38323d;
export const END_STONE = 0xdcdda3;

/** Shallow ledges: light on top, with a shadow under each. */
export function rock(color: Color): Canvas {
  return grid(
    `3334443333223333
     3444433333333444
     2333322233334443
     3322233333333222
     3333333444333333
     4433344444433333
     4333333332223334
     2222333333333332
     3333333333444333
     3344433334444433
     3444332233333221
     3332221233332233
     2333333333333333
     3333344443334433
     3333443332233322
     3333332222333333`,
    color,
  );
}

function slate(): Canvas {
  const layers = grid('.44444. 4333332 .21112.', DEEPSLATE);
  return rock(DEEPSLATE).scatter(layers, points('0,0 8,2 3,5 12,7 6,10 14,12'));
}

function speckled(color: Color, dark: Color, light: Color): Canvas {
  return rock(color)
    .scatter(grid('33. .32', dark), points('1,2 9,5 4,11 13,13'))
    .scatter(grid('3', dark), points('7,0 14,3 5,7 10,10 0,9'))
    .scatter(grid('43 3.', light), points('11,1 5,4 13,8 8,13 1,13'));
}

export function mossy(canvas: Canvas): Canvas {
  const patches = new Canvas()
    .scatter(grid('..443. .44333 43332. .32.2. .2....', MOSS), points('0,0 9,6'))
    .scatter(grid('.43. 4332 .2..', MOSS), points('11,14 2,10'));
  return canvas.retouch((old, x, y) => {
    const moss = patches.get(x, y);
    return moss ? { ...moss, tone: moss.tone * 0.7 + old.tone * 0.4 } : old;
  });
}

function cobbled(color: Color): Canvas {
  return weathered(stones(COBBLES, [color], color, -2.8), rock(color), 0.35).shade(0.4);
}

const LUMPS = ['.54. 5432 .321', '54 32'];
const VEINS = ['..554 54432 .21..', '543 .21'];
const GEMS = ['.5. 564 432 .1.', '64 31'];
const DEPOSITS: Readonly<Record<string, readonly string[]>> = {
  iron: VEINS,
  copper: VEINS,
  lapis: VEINS,
  diamond: GEMS,
  emerald: GEMS,
};

function ore(host: Canvas, mineral: string, color: Color): Canvas {
  const [large, small] = (DEPOSITS[mineral] ?? LUMPS).map((shape) => grid(shape, color));
  for (const [x, y] of points('2,2 9,5 3,10')) host.emboss(large, x, y, 1.6);
  for (const [x, y] of points('11,1 11,12 5,7')) host.emboss(small, x, y, 1.6);
  return host;
}

function plate(color: Color): Canvas {
  return rings('24333333', color)
    .bevel(1)
    .stamp(grid('....45 ...45. ..45.4 .45.4. 45.4.. 5.4...', color), 4, 4)
    .scatter(grid('5. .1', color), points('2,2 12,2 2,12 12,12'));
}

function cutGem(color: Color): Canvas {
  return rings('23332444', color)
    .bevel(1)
    .bevel(1.2, [1, 1, 14, 14])
    .bevel(0.8, [2, 2, 12, 12])
    .bevel(1, [5, 5, 6, 6])
    .stamp(grid('.6. 666 .6.', color), 2, 2);
}

function mineralBlock(mineral: string, color: Color): Canvas {
  if (mineral === 'coal') return stones(SHARDS, [color], color, -1.4);
  if (mineral === 'iron') return plate(0xd3d6db);
  return ['copper', 'gold'].includes(mineral) ? plate(color) : cutGem(color);
}

export const ROCK_TEXTURES: Textures = {
  stone: rock(STONE),
  cobblestone: cobbled(STONE),
  mossy_cobblestone: mossy(cobbled(STONE)),
  deepslate: slate(),
  deepslate_top: stones(SHARDS, [DEEPSLATE], DEEPSLATE, -1.6).contrast(0.7),
  cobbled_deepslate: cobbled(DEEPSLATE),
  granite: speckled(ROCKS.granite, 0x7b5145, 0xc2937e),
  diorite: speckled(ROCKS.diorite, 0x8d8c92, 0xe6e5e2),
  andesite: speckled(ROCKS.andesite, 0x737878, 0xa0a5a0),
  tuff: speckled(ROCKS.tuff, 0x575b57, 0x888b7c),
  calcite: rock(0xe0e0da).contrast(0.8),
  blackstone: speckled(BLACKSTONE, 0x27222c, 0x4b4552),
  blackstone_top: cobbled(BLACKSTONE).contrast(0.7),
  end_stone: rock(END_STONE).scatter(grid('.11. 1224 .44.', END_STONE), points('1,2 9,5 3,10 11,13')),
  netherrack: stones(PEBBLES, [0x7c3433, 0x8a3d38], 0x61272b, -0.8),
  bedrock: stones(COBBLES, [0x5d5d62, 0x3d3d44, 0x7a7a7d], 0x2a2a30, -0.5).contrast(1.4),
  obsidian: stones(SHARDS, [0x281d3f, 0x1f1830], 0x181226, -0.4).scatter(
    grid('..4 .3. 2..', 0x624696),
    points('6,0 3,4 11,8 5,10'),
  ),
  amethyst_block: stones(SHARDS, [0x8d63cc, 0xa47be0, 0x7a55b8], 0x6f4bad, -1).contrast(1.3),
  glowstone: stones(COBBLES, [0xffd877, 0xf5b24c, 0xffe9a6], 0xa5692c, 0),
  magma: animated(2, { frametime: 24, interpolate: true }, (frame) =>
    stones(SHARDS, [0x5a2620, 0x6e2e1f], frame ? 0xffa531 : 0xe2571b, 0),
  ),
  ...forEachOf({ iron: 0xbd9778, copper: 0xb96a47, gold: 0xe6b232 }, (metal, color) => ({
    [`raw_${metal}_block`]: stones(COBBLES, [color], color, -1.8).contrast(1.3),
  })),
  ...forEachOf(MINERALS, (mineral, color) => ({
    [`${mineral}_ore`]: ore(rock(STONE), mineral, color),
    [`deepslate_${mineral}_ore`]: ore(slate(), mineral, mineral === 'coal' ? 0x1b1b22 : color),
    [`${mineral}_block`]: mineralBlock(mineral, color),
  })),
};
