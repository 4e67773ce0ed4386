import { type BlockSound, blockSound } from '../../assets/sounds/block-sounds.ts';
import { blockOf, type StateId } from '../../core/blocks/registry.ts';
import { collisionOf, FLUID, WATER } from '../../core/blocks/traits.ts';
import type { Id } from '../../core/identifier.ts';
import type { ChunkMap } from '../../world/chunk-map.ts';
import type { BodyPose } from '../play/avatar.ts';

const STRIDE = 1 / 0.6;
/** More than this between two frames is a teleport or a fall. */
const MOST_CLIMBED = 1;
const SWIM: BlockSound = { events: ['minecraft:entity.player.swim'], volume: 0.2, pitch: 1 };
/** Under the middle first, then under the corners, for a player who stands on an edge. */
const FOOTHOLDS = [
  [0, 0],
  [-0.3, -0.3],
  [-0.3, 0.3],
  [0.3, -0.3],
  [0.3, 0.3],
];

/** Gives a function to call at each frame, which answers with a sound once in every stride. */
export function footsteps(
  world: Pick<ChunkMap, 'getState'>,
  climbable: () => readonly Id[],
): (body: BodyPose) => BlockSound | undefined {
  let before: BodyPose | undefined;
  let covered = 0;
  const stateAt = (x: number, y: number, z: number): StateId =>
    world.getState(Math.floor(x), Math.floor(y), Math.floor(z));

  return (body) => {
    const last = before ?? body;
    before = body;
    if (body === last || body.flying || (body.sneaking && body.onGround)) return undefined;
    const { x, y, z } = body;
    const inside = stateAt(x, y, z);
    const climbing = climbable().includes(blockOf(inside).name);
    const climbed = climbing ? Math.min(Math.abs(y - last.y), MOST_CLIMBED) : 0;
    covered += Math.max(0, body.walked - last.walked) + climbed;
    if (covered < STRIDE) return undefined;

    let sound: BlockSound | undefined;
    if (FLUID[inside] === WATER && collisionOf(inside).length === 0) sound = SWIM;
    else if (climbing || blockOf(inside).path === 'snow') sound = blockSound(inside, 'step');
    else if (body.onGround) {
      // Just under the feet for a carpet or a block, and lower for a fence, which stands taller than its cell.
      const under = [0.01, 0.6].flatMap((depth) => FOOTHOLDS.map(([dx, dz]) => stateAt(x + dx, y - depth, z + dz)));
      const ground = under.find((state) => collisionOf(state).length > 0);
      if (ground !== undefined) sound = blockSound(ground, 'step');
    }
    if (sound) covered %= STRIDE;
    return sound;
  };
}
