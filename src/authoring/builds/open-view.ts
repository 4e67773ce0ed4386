import { STATE_COUNT } from '../../core/blocks/registry.ts';
import { FLAGS, OPAQUE } from '../../core/blocks/traits.ts';
import type { Build, ChunkRead, Place } from '../../formats/builds/build.ts';
import { cellOf } from '../../world/chunk.ts';
import { cellIndex, chunkKey } from '../../world/coordinates.ts';
import { lookVector } from '../../world/pose.ts';
import { eyeAt } from './build-camera.ts';

/** In blocks. */
const FAR_ENOUGH = 16;
const TOO_NEAR = 3;
/** In degrees: rays across a view. */
const FAN = [-40, -20, 0, 20, 40];
const YAWS = [0, 45, -45, 90, -90, 135, -135, 180];

/** A place that nobody has given a direction looks south. If that is at a wall, it is turned to where it sees furthest. */
export async function withOpenView(build: Pick<Build, 'chunk'>, place: Place): Promise<Place> {
  if (place.yaw !== 0 || place.pitch !== 0) return place;
  const eye = eyeAt(place);
  const reads = new Map<number, ChunkRead>();

  async function isWall(x: number, y: number, z: number): Promise<boolean> {
    const key = chunkKey(x >> 4, z >> 4);
    const read = reads.get(key) ?? (await build.chunk(place.dimension, x >> 4, z >> 4));
    reads.set(key, read);
    const state = cellOf(read.chunk?.sections.find((each) => each.y === y >> 4)?.states ?? 0, cellIndex(x, y, z));
    return state >= STATE_COUNT || (FLAGS[state] & OPAQUE) !== 0;
  }

  async function reachOf(yaw: number): Promise<number> {
    const [dx, , dz] = lookVector(yaw, 0);
    let reach = 0.5;
    while (
      reach < FAR_ENOUGH &&
      !(await isWall(Math.floor(eye.x + dx * reach), Math.floor(eye.y), Math.floor(eye.z + dz * reach)))
    )
      reach += 0.5;
    return reach;
  }

  if ((await reachOf(0)) >= TOO_NEAR) return place;
  let best = { yaw: 0, reach: 0 };
  for (const yaw of YAWS) {
    let reach = 0;
    for (const aside of FAN) reach += await reachOf(yaw + aside);
    if (reach > best.reach) best = { yaw, reach };
  }
  return { ...place, yaw: best.yaw };
}
