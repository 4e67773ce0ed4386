import { blockByName, type StateId } from '../../core/blocks/registry.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import { type Chunk, emptyChunk, OPEN_SKY, setStateIn } from '../../world/chunk.ts';
import type { ClientWorld } from '../../world/client-world.ts';
import { blocksBetween, chunkKey, type Vec3 } from '../../world/coordinates.ts';
import type { Exhibit } from './floor-plan.ts';

/** Far from anywhere that is played in, so that the entities and particles of the user's world are out of sight. */
export const CORNER: Vec3 = [2 ** 20, 64, 2 ** 20];

/** Exhibits float above the floor, so that their undersides can be seen. */
const FLOOR_DEPTH = 3;
const FLOOR_MARGIN = 8;

export function inWorld([x, y, z]: Vec3): Vec3 {
  return [CORNER[0] + x, CORNER[1] + y, CORNER[2] + z];
}

/** A mod's block is no state of ours: a barrier keeps its place, and can be pointed at. */
function worldStateOf({ block, state }: Exhibit): StateId {
  const known = blockByName(block);
  return known ? known.firstState + state : stateOf('barrier');
}

/** Replaces all that the world holds, in full daylight. */
export function furnish(world: ClientWorld, exhibits: readonly Exhibit[]): void {
  const reach = (axis: number): number => exhibits.reduce((most, { position }) => Math.max(most, position[axis]), 0);
  const low = inWorld([-FLOOR_MARGIN, -FLOOR_DEPTH, -FLOOR_MARGIN]);
  const high = inWorld([reach(0) + FLOOR_MARGIN, -FLOOR_DEPTH, reach(2) + FLOOR_MARGIN]);
  const chunks = new Map<number, Chunk>();
  // A chunk is drawn only with all its neighbours, hence the ring of empty ones.
  for (const [x, , z] of blocksBetween(
    [(low[0] >> 4) - 1, 0, (low[2] >> 4) - 1],
    [(high[0] >> 4) + 1, 0, (high[2] >> 4) + 1],
  )) {
    const chunk = emptyChunk(x, z);
    for (const section of chunk.sections) section.light = OPEN_SKY;
    chunks.set(chunkKey(x, z), chunk);
  }
  const put = ([x, y, z]: Vec3, state: StateId): void =>
    setStateIn(chunks.get(chunkKey(x >> 4, z >> 4)) as Chunk, x, y, z, state);
  const floor = stateOf('sandstone');
  for (const position of blocksBetween(low, high)) put(position, floor);
  for (const exhibit of exhibits) put(inWorld(exhibit.position), worldStateOf(exhibit));

  vacate(world);
  for (const chunk of chunks.values()) world.add(chunk);
}

export function vacate(world: ClientWorld): void {
  for (const { x, z } of [...world.chunks()]) world.remove(x, z);
}
