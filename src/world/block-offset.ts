import { BLOCK_INDEX, BLOCKS, type StateId } from '../core/blocks/registry.ts';
import type { Vec3 } from './coordinates.ts';

/** How far, in blocks, each may stand aside and sink, and whether its shapes go along with its model. */
const OFFSETS: readonly (readonly [blocks: RegExp, aside: number, down: number, movesShapes: boolean])[] = [
  [/^(short_grass|fern|(short|tall)_dry_grass)$/, 0.25, 0.2, false],
  [/^small_dripleaf$/, 0.25, 0.1, false],
  [/^(tall_(sea)?grass|large_fern|sunflower|lilac|rose_bush|peony|pitcher_plant)$/, 0.25, 0, false],
  [/^(nether_sprouts|(crimson|warped|hanging)_roots)$/, 0.25, 0, false],
  [/^(pointed_dripstone|sulfur_spike)$/, 0.125, 0, true],
  [/^(bamboo(_sapling)?|mangrove_propagule)$/, 0.25, 0, true],
  [
    /^(?!potted_)(\w*dandelion|poppy|blue_orchid|allium|azure_bluet|\w+_tulip|oxeye_daisy|cornflower|lily_of_the_valley|wither_rose|torchflower|\w+_eyeblossom)$/,
    0.25,
    0,
    true,
  ],
];
const BY_BLOCK = BLOCKS.map(({ path }) => OFFSETS.find(([blocks]) => blocks.test(path)));

/** The low 16 bits of the game's seed for a column, which 32-bit products give exactly. */
function columnSeed(x: number, z: number): number {
  const hash = Math.imul(x, 3129871) ^ Math.imul(z, 116129781);
  return Math.imul(Math.imul(hash, 42317861) + 11, hash) >>> 16;
}

/** Where a block's model stands, counted from `origin`. Plants stand off centre, alike all up a column. */
export function offsetPosition(state: StateId, position: Vec3, origin: Vec3): Vec3 {
  const offset = BY_BLOCK[BLOCK_INDEX[state]];
  if (!offset) return position;
  const [[, aside, down], [x, y, z]] = [offset, position];
  const seed = columnSeed(origin[0] + x, origin[2] + z);
  const share = (shift: number): number => ((seed >> shift) & 15) / 15;
  const across = (shift: number): number => Math.min(aside, Math.max(-aside, (share(shift) - 0.5) / 2));
  return [x + across(0), y + (share(4) - 1) * down, z + across(8)];
}

/** Where a block's outline and what collides of it stand in the world. */
export function shapePosition(state: StateId, block: Vec3): Vec3 {
  return BY_BLOCK[BLOCK_INDEX[state]]?.[3] ? offsetPosition(state, block, [0, 0, 0]) : block;
}
