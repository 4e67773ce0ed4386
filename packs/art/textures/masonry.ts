import { DEEPSLATE, RED_SAND, SAND, STONE } from '../materials.ts';
import type { Canvas } from '../paint/canvas.ts';
import type { Color } from '../paint/color.ts';
import { grid } from '../paint/grid.ts';
import { bond, rings, stones, tiled, weathered } from '../paint/painters.ts';
import { animated, forEachOf, type Textures } from '../paint/texture.ts';
import { dunes } from './ground.ts';
import { SHARDS } from './layouts.ts';
import { BLACKSTONE, END_STONE, mossy, ROCKS, rock } from './rock.ts';

const QUARTZ = 0xe9e3da;
const ASHLAR = bond(16, 8, 8);
const BRICKS = bond(8, 4, 4);
const TILES = bond(8, 8, 0);

function dressed(layout: string, color: Color, jointTone = -2.6): Canvas {
  return weathered(stones(layout, [color], color, jointTone), rock(color), 0.55);
}

export function polished(color: Color): Canvas {
  return rock(color).contrast(0.45).bevel(1.4);
}

function cracked(canvas: Canvas): Canvas {
  const crack = grid('.0.... .0.... ..0... ..00.0 .0..0. 0...0. .....0', STONE);
  return weathered(canvas, canvas.crop().fill(undefined).stamp(crack, 3, 0).stamp(crack.transposed(), 8, 8), 0.8);
}

function chiseled(color: Color): Canvas {
  return weathered(rings('33143145', color), rock(color), 0.4).bevel(1.4);
}

function sandstones(name: string, color: Color): Textures {
  const cut = (): Canvas => dunes(color).bevel(1).bevel(-0.9, [2, 2, 12, 12]);
  const sun = grid('...11... .1....1. ...55... 1.5442.1 1.5442.1 ...22... .1....1. ...11...', color);
  return {
    [name]: weathered(tiled('4 4 3 1 4 3 3 2 3 1 4 3 2 3 2 1', color).contrast(0.7), rock(color), 0.7),
    [`${name}_top`]: dunes(color).contrast(0.6),
    [`${name}_bottom`]: dressed(SHARDS, color, -1.2),
    [`cut_${name}`]: cut(),
    [`chiseled_${name}`]: cut().stamp(sun, 4, 4),
  };
}

export const MASONRY_TEXTURES: Textures = {
  bricks: stones(BRICKS, [0xa5513d, 0xb36046, 0x97483a], 0xb9a999, -0.5).contrast(0.8),
  stone_bricks: dressed(ASHLAR, STONE),
  mossy_stone_bricks: mossy(dressed(ASHLAR, STONE)),
  cracked_stone_bricks: cracked(dressed(ASHLAR, STONE)),
  chiseled_stone_bricks: chiseled(STONE),
  smooth_stone: polished(0xa0a2a5),
  smooth_stone_slab_side: rock(0xa0a2a5).contrast(0.45).bevel(1.4, [0, 0, 16, 8]).bevel(1.4, [0, 8, 16, 8]),
  deepslate_bricks: dressed(bond(8, 8, 4), DEEPSLATE),
  cracked_deepslate_bricks: cracked(dressed(bond(8, 8, 4), DEEPSLATE)),
  deepslate_tiles: dressed(bond(4, 4, 2), DEEPSLATE).shade(-0.7),
  cracked_deepslate_tiles: cracked(dressed(bond(4, 4, 2), DEEPSLATE).shade(-0.7)),
  chiseled_deepslate: chiseled(DEEPSLATE),
  tuff_bricks: dressed(bond(16, 4, 8), ROCKS.tuff),
  mud_bricks: dressed(bond(8, 8, 4), 0x9a7657, -2),
  nether_bricks: dressed(BRICKS, 0x45252c),
  red_nether_bricks: dressed(BRICKS, 0x6b1c20),
  end_stone_bricks: dressed(ASHLAR, END_STONE),
  polished_blackstone_bricks: dressed(ASHLAR, BLACKSTONE),
  prismarine: stones(SHARDS, [0x5fa89b, 0x66a3ad, 0x6fb59c], 0x4a8582, -0.5),
  prismarine_bricks: dressed(bond(8, 8, 4), 0x68b0a2),
  dark_prismarine: dressed(TILES, 0x376455),
  purpur_block: dressed(TILES, 0xa97cab, -1.8),
  quartz_block_side: polished(QUARTZ).contrast(0.6),
  quartz_block_top: polished(QUARTZ).contrast(0.6),
  quartz_bricks: dressed(ASHLAR, QUARTZ).contrast(0.6),
  quartz_pillar_side: tiled('2431', QUARTZ).contrast(0.7),
  quartz_pillar_top: rings('23413423', QUARTZ).contrast(0.7),
  sea_lantern: animated(2, { frametime: 30, interpolate: true }, (frame) =>
    rings('2bdcdeff', 0x5fa89b, 0xc4e6df).bevel(1).shade(frame, [3, 3, 10, 10]),
  ),
  ...forEachOf({ ...ROCKS, deepslate: DEEPSLATE, blackstone: BLACKSTONE }, (name, color) => ({
    [`polished_${name}`]: polished(color),
  })),
  ...forEachOf({ sandstone: SAND, red_sandstone: RED_SAND }, sandstones),
};
