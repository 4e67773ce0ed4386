import { menuOfEntity } from '../../core/menus/entity-menus.ts';
import type { EntityState } from '../../protocol/play-state.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { entryInto, type Hit, REACH } from '../../world/pick.ts';
import { lookVector, type Pose } from '../../world/pose.ts';

/** The id of the nearest entity with a screen that the eye is on, unless the block that was hit comes first. */
export function aimedEntity(entities: Iterable<EntityState>, eye: Pose, hit: Hit | undefined): string | undefined {
  const [origin, ray]: Vec3[] = [[eye.x, eye.y, eye.z], lookVector(eye.yaw, eye.pitch)];
  let nearest = hit ? Math.hypot(...hit.point.map((along, axis) => along - origin[axis])) : REACH;
  let aimed: string | undefined;
  for (const { id, type, pose } of entities) {
    const size = menuOfEntity(type);
    if (!size) continue;
    const [{ x, y, z }, half] = [pose, size.width / 2];
    const entry = entryInto([x - half, y, z - half, x + half, y + size.height, z + half], origin, ray);
    if (entry && entry.distance < nearest) [nearest, aimed] = [entry.distance, id];
  }
  return aimed;
}
