import { AIR } from '../core/blocks/registry.ts';
import { collisionOf } from '../core/blocks/traits.ts';
import type { BlockView } from './chunk.ts';
import type { Vec3 } from './coordinates.ts';
import { pickBlock } from './pick.ts';
import { lookVector, type Pose } from './pose.ts';

export const PERSPECTIVES = ['first', 'back', 'front'] as const;

const DISTANCE = 4;
/** Half the side of a box round the camera that holds the near plane's corners. */
const CLEARANCE = 0.12;

/** A camera that looks at the eye from behind or from the front, drawn in as far as walls require. */
export function thirdPersonCamera<Camera extends Pose>(
  eye: Camera,
  perspective: 'back' | 'front',
  world: BlockView,
): Camera {
  const view = perspective === 'back' ? eye : { ...eye, yaw: eye.yaw + 180, pitch: -eye.pitch };
  const away = lookVector(view.yaw + 180, -view.pitch);
  const walls: BlockView = {
    getState(x, y, z) {
      const state = world.getState(x, y, z);
      return collisionOf(state).length > 0 ? state : AIR;
    },
  };
  let distance = DISTANCE;
  for (let corner = 0; corner < 8; corner++) {
    const aside = (bit: number): number => (corner & bit ? CLEARANCE : -CLEARANCE);
    const start: Vec3 = [eye.x + aside(1), eye.y + aside(2), eye.z + aside(4)];
    const hit = pickBlock(walls, start, away);
    if (hit) distance = Math.min(distance, Math.hypot(...hit.point.map((value, axis) => value - start[axis])));
  }
  return { ...view, x: eye.x + away[0] * distance, y: eye.y + away[1] * distance, z: eye.z + away[2] * distance };
}
