import { blockId, child, type Model } from '../models/model.ts';
import { type Block, cubeAll, single } from './block.ts';

const SIDES = ['down', 'up', 'north', 'south', 'west', 'east'];

/** Three tiers, each narrower than the one above. */
const HOPPER: Model = {
  parent: blockId('block'),
  textures: { particle: blockId('hopper_outside') },
  elements: [
    [0, 10, 16],
    [4, 4, 10],
    [6, 0, 4],
  ].map(([inset, low, high]) => ({
    from: [inset, low, inset],
    to: [16 - inset, high, 16 - inset],
    faces: Object.fromEntries(SIDES.map((side) => [side, { texture: '#particle' }])),
  })),
};

/** What minecarts carry. */
export const CARGO_BLOCKS: readonly Block[] = [
  single('tnt', child('cube_column', { side: 'tnt_side', end: 'tnt_top' })),
  single('hopper', HOPPER),
  cubeAll('spawner'),
  cubeAll('command_block', 'command_block_side'),
];
