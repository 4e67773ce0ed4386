import { blockOf, STATE_COUNT } from '../../../core/blocks/registry.ts';
import { collisionOf } from '../../../core/blocks/traits.ts';
import type { Id } from '../../../core/identifier.ts';
import { stateAt } from '../block-at.ts';
import type { BuildChunk, ChunkRead, Place, Position } from '../build.ts';
import { floored } from '../placed.ts';
import { isAir } from '../states.ts';
import { END, NETHER, type SavedDimension } from './dimensions.ts';
import type { Level } from './level.ts';

/** What the search for a place reads. */
export interface Terrain {
  chunk(dimension: SavedDimension, x: number, z: number): Promise<ChunkRead>;
  regions(dimension: SavedDimension): Promise<(readonly [x: number, z: number])[]>;
  chunksIn(dimension: SavedDimension, x: number, z: number): Promise<{ x: number; z: number; sectors: number }[]>;
}

/** The search gives up after these, so that a large empty world opens as soon as a small one. */
const MOST_REGIONS = 16;
const MOST_CHUNKS = 1024;
/** In one region. */
const MOST_DAMAGED = 4;
/** A spawn in the air is kept if there are blocks within this many chunks. */
const IN_SIGHT = 3;
const UNDER_NETHER_ROOF = 100;
const NETHER_SCALE = 8;

const isSolid = (state: number): boolean => state >= STATE_COUNT || collisionOf(state).length > 0;
const isFluid = (state: number): boolean =>
  state < STATE_COUNT && /^(water|lava|kelp|.*seagrass)/.test(blockOf(state).path);
const isFree = (state: number): boolean => !isSolid(state) && !isFluid(state);
const hasBlocks = (chunk: BuildChunk | undefined): chunk is BuildChunk =>
  chunk?.sections.some(({ states }) => typeof states !== 'number' || !isAir(states)) ?? false;

function hasRoom({ sections }: BuildChunk, x: number, y: number, z: number): boolean {
  return isFree(stateAt(sections, x, y, z)) && isFree(stateAt(sections, x, y + 1, z));
}

/** The highest place to stand on something, in the column nearest to the chunk's middle that has one. */
function standingPlace(chunk: BuildChunk, type: Id): Position | undefined {
  const { sections } = chunk;
  const bottom = 16 * sections[0].y;
  const top = Math.min(bottom + 16 * sections.length, type === NETHER ? UNDER_NETHER_ROOF : Infinity);
  const fromMiddle = (column: number): number => Math.hypot((column & 15) - 8, (column >> 4) - 8);
  for (const column of [...new Array(256).keys()].sort((a, b) => fromMiddle(a) - fromMiddle(b))) {
    const [x, z] = [16 * chunk.x + (column & 15), 16 * chunk.z + (column >> 4)];
    for (let y = top; y > bottom; y--) {
      if (!isFree(stateAt(sections, x, y - 1, z)) && hasRoom(chunk, x, y, z)) return [x + 0.5, y, z + 0.5];
    }
  }
  return undefined;
}

/** A place among blocks, in the nearest region that has some. A region's rim is half generated, so its middle comes first. */
async function searchFrom(terrain: Terrain, dimension: SavedDimension, [x, , z]: Position): Promise<Place | undefined> {
  const away = ([regionX, regionZ]: readonly number[]): number =>
    Math.hypot(512 * regionX + 256 - x, 512 * regionZ + 256 - z);
  const regions = (await terrain.regions(dimension)).sort((a, b) => away(a) - away(b));
  let left = MOST_CHUNKS;
  for (const region of regions.slice(0, MOST_REGIONS)) {
    const chunks = await terrain.chunksIn(dimension, ...region);
    // A chunk with blocks takes more room than an empty one.
    const most = Math.max(...chunks.map(({ sectors }) => sectors));
    const large = chunks.filter(({ sectors }) => sectors >= Math.min(most, 2));
    const [middleX, middleZ] = (['x', 'z'] as const).map(
      (axis) => large.reduce((sum, each) => sum + each[axis], 0) / large.length,
    );
    const rank = (each: (typeof chunks)[number]): number =>
      Math.hypot(each.x - middleX, each.z - middleZ) + (each.sectors >= Math.min(most, 2) ? 0 : 64);
    let damaged = 0;
    for (const each of chunks.sort((a, b) => rank(a) - rank(b))) {
      if (left-- === 0) return undefined;
      const { chunk, faults } = await terrain.chunk(dimension, each.x, each.z);
      damaged += faults.length;
      if (damaged > MOST_DAMAGED) break;
      const at = hasBlocks(chunk) && standingPlace(chunk, dimension.type);
      if (at) return { dimension: dimension.id, at, yaw: 0, pitch: 0 };
    }
  }
  return undefined;
}

async function seesBlocks(
  terrain: Terrain,
  dimension: SavedDimension,
  chunkX: number,
  chunkZ: number,
): Promise<boolean> {
  for (let z = chunkZ - IN_SIGHT; z <= chunkZ + IN_SIGHT; z++) {
    for (let x = chunkX - IN_SIGHT; x <= chunkX + IN_SIGHT; x++) {
      if (hasBlocks((await terrain.chunk(dimension, x, z)).chunk)) return true;
    }
  }
  return false;
}

/** The player's place, or the spawn, lifted out of the ground as the game does, or else one that has blocks. */
export async function placeIn(terrain: Terrain, dimension: SavedDimension, level: Level): Promise<Place | undefined> {
  const { player, spawn } = level;
  for (const place of [player, spawn]) {
    if (place?.dimension !== dimension.id) continue;
    const [x, feet, z] = floored(place.at);
    const { chunk } = await terrain.chunk(dimension, x >> 4, z >> 4);
    if (!chunk) continue;
    if (place === player) return place;
    if (!hasBlocks(chunk) && !(await seesBlocks(terrain, dimension, x >> 4, z >> 4))) continue;
    let y = feet;
    while (!hasRoom(chunk, x, y, z)) y++;
    return { ...place, at: [place.at[0], y, place.at[2]] };
  }
  const { at, dimension: from } = player ?? spawn;
  const scale =
    dimension.id === END ? 0 : (from === NETHER ? NETHER_SCALE : 1) / (dimension.id === NETHER ? NETHER_SCALE : 1);
  const near: Position = [at[0] * scale, 0, at[2] * scale];
  const { chunk } = await terrain.chunk(dimension, near[0] >> 4, near[2] >> 4);
  const there = hasBlocks(chunk) && standingPlace(chunk, dimension.type);
  return there ? { dimension: dimension.id, at: there, yaw: 0, pitch: 0 } : searchFrom(terrain, dimension, near);
}
