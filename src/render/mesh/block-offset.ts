import { positionSeed } from '../../assets/models/weighted-pick.ts';
import { BLOCK_INDEX, BLOCKS, type StateId } from '../../core/blocks/registry.ts';
import type { Vec3 } from '../../world/coordinates.ts';

/** How far, in blocks, each may stand aside and sink. */
const OFFSETS: readonly (readonly [blocks: RegExp, aside: number, down: number])[] = [
  [/^(short_grass|fern|(short|tall)_dry_grass)$/, 0.25, 0.2],
  [/^small_dripleaf$/, 0.25, 0.1],
  [/^(pointed_dripstone|sulfur_spike)$/, 0.125, 0],
  [/^(tall_(sea)?grass|large_fern|sunflower|lilac|rose_bush|peony|pitcher_plant)$/, 0.25, 0],
  [/^(bamboo(_sapling)?|mangrove_propagule|nether_sprouts|(crimson|warped|hanging)_roots)$/, 0.25, 0],
  [
    /^(?!potted_)(\w*dandelion|poppy|blue_orchid|allium|azure_bluet|\w+_tulip|oxeye_daisy|cornflower|lily_of_the_valley|wither_rose|torchflower|\w+_eyeblossom)$/,
    0.25,
    0,
  ],
];
const BY_BLOCK = BLOCKS.map(({ path }) => OFFSETS.find(([blocks]) => blocks.test(path)));

/** Where a block's model stands in the section at `origin`. Plants stand off centre, alike all up a column. */
export function offsetPosition(state: StateId, position: Vec3, origin: Vec3): Vec3 {
  const offset = BY_BLOCK[BLOCK_INDEX[state]];
  if (!offset) return position;
  const [[, aside, down], [x, y, z]] = [offset, position];
  const seed = positionSeed(origin[0] + x, 0, origin[2] + z);
  const share = (shift: number): number => ((seed >> shift) & 15) / 15;
  const across = (shift: number): number => Math.min(aside, Math.max(-aside, (share(shift) - 0.5) / 2));
  return [x + across(0), y + (share(4) - 1) * down, z + across(8)];
}
