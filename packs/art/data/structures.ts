import { gzipSync } from 'fflate';
import type { NbtCompound } from '../../../src/formats/nbt/nbt.ts';
import { parseSnbt } from '../../../src/formats/nbt/parse-snbt.ts';
import { writeNbt } from '../../../src/formats/nbt/write-nbt.ts';
import { id } from './names.ts';

/** Layers run upward, each with its rows from north to south joined by '/'. A '.' leaves the world as it is. */
function structure(legend: Record<string, readonly [string, object?]>, layers: readonly string[]): Uint8Array {
  const symbols = Object.keys(legend);
  const grid = layers.map((layer) => layer.split('/'));
  const blocks = grid.flatMap((rows, y) =>
    rows.flatMap((row, z) => [...row].map((symbol, x) => ({ pos: [x, y, z], state: symbols.indexOf(symbol) }))),
  );
  const root = {
    size: [grid[0][0].length, grid.length, grid[0].length],
    palette: Object.values(legend).map(([block, properties]) => ({ id: id(block), properties })),
    blocks: blocks.filter(({ state }) => state >= 0),
    entities: [],
  };
  // JSON with only whole numbers is SNBT.
  return gzipSync(writeNbt(parseSnbt(JSON.stringify(root)) as NbtCompound), { mtime: 0 });
}

export const STRUCTURES = {
  well: structure(
    {
      c: ['cobblestone'],
      m: ['mossy_cobblestone'],
      w: ['water'],
      f: ['spruce_fence'],
      p: ['spruce_planks'],
      n: ['spruce_stairs', { facing: 'south' }],
      s: ['spruce_stairs', { facing: 'north' }],
      l: ['lantern', { hanging: 'true' }],
      ' ': ['air'],
    },
    ['ccc/ccc/ccc', 'cmc/mwc/ccm', '   /f f/   ', '   /flf/   ', 'nnn/ppp/sss'],
  ),
  ruined_arch: structure(
    {
      b: ['stone_bricks'],
      m: ['mossy_stone_bricks'],
      c: ['cracked_stone_bricks'],
      w: ['stone_brick_stairs', { facing: 'west', half: 'top' }],
      e: ['stone_brick_stairs', { facing: 'east', half: 'top' }],
      s: ['mossy_stone_brick_slab'],
    },
    ['m...ms', 'b...c.', 'cw.eb.', 'sbmb..'],
  ),
};
