import { AIR, getValue, type StateId } from '../../core/blocks/registry.ts';
import { FLAGS, LEAVES, SOLID } from '../../core/blocks/traits.ts';
import { type Chunk, emptyChunk, setStateIn, stateIn } from '../chunk.ts';
import { hasSoil, layGround, layVeins } from './ground.ts';
import { homesteadIn } from './homestead.ts';
import { columnAt } from './landscape.ts';
import { between, pick, randomAt } from './noise.ts';
import { REGIONS } from './regions.ts';
import { TREE_REACH, TREES } from './trees.ts';
import { isClearing } from './valley.ts';

/** At most one tree stands in each square of this many blocks a side. */
const TREE_SPACING = 6;

/** Sets a block, and takes with it the rest of a tall plant that stood there. */
function displace(chunk: Chunk, x: number, y: number, z: number, state: StateId): void {
  const half = getValue(stateIn(chunk, x, y, z), 'half');
  if (half === 'lower' || half === 'upper') setStateIn(chunk, x, half === 'lower' ? y + 1 : y - 1, z, AIR);
  setStateIn(chunk, x, y, z, state);
}

/** Grows the part of a square's tree that lies in the chunk. Every chunk that it reaches works out the same tree. */
function growTree(seed: number, chunk: Chunk, squareX: number, squareZ: number): void {
  const random = randomAt(seed + 30, squareX, squareZ);
  const [footX, footZ] = [squareX, squareZ].map(
    (square) => square * TREE_SPACING + between(random, 0, TREE_SPACING - 2),
  );
  const { height, region } = columnAt(seed, footX, footZ);
  const { treeShare, trees } = REGIONS[region];
  if (random() >= treeShare || isClearing(footX, footZ) || !hasSoil(seed, footX, footZ, height)) return;
  TREES[pick(random, trees)]((dx, dy, dz, state) => {
    const [x, y, z] = [footX + dx, height + 1 + dy, footZ + dz];
    if (x >> 4 !== chunk.x || z >> 4 !== chunk.z) return;
    const present = FLAGS[stateIn(chunk, x, y, z)];
    if (!(present & SOLID) || !(FLAGS[state] & LEAVES)) displace(chunk, x, y, z, state);
  }, random);
}

/** The blocks of a chunk, unlit. They depend on the seed and the place alone. */
export function generateChunk(seed: number, chunkX: number, chunkZ: number): Chunk {
  const chunk = emptyChunk(chunkX, chunkZ);
  layVeins(seed, chunk, layGround(seed, chunk));
  const first = (coordinate: number): number => Math.floor((coordinate * 16 - TREE_REACH) / TREE_SPACING);
  const last = (coordinate: number): number => Math.floor((coordinate * 16 + 15 + TREE_REACH) / TREE_SPACING);
  for (let z = first(chunkZ); z <= last(chunkZ); z++) {
    for (let x = first(chunkX); x <= last(chunkX); x++) growTree(seed, chunk, x, z);
  }
  const built = homesteadIn(chunkX, chunkZ);
  for (const [position] of built) displace(chunk, ...position, AIR);
  for (const [position, state] of built) setStateIn(chunk, ...position, state);
  return chunk;
}
