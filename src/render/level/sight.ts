import { DIRECTION_VECTORS } from '../../core/direction.ts';
import { isInView, MAX_SECTION_Y, MIN_SECTION_Y, type Vec3 } from '../../world/coordinates.ts';
import { ALL_SIDES, type Passages } from '../mesh/passages.ts';

/**
 * Visits the sections that a straight line from the eye's section might reach, nearest first, which leaves out caves
 * from above and the surface from below. `visit` answers with the section's passages.
 */
export function walkInSight(
  [eyeX, eyeY, eyeZ]: Vec3,
  viewDistance: number,
  visit: (x: number, y: number, z: number) => Passages,
  heights = { lowest: MIN_SECTION_Y, highest: MAX_SECTION_Y },
): void {
  // A layer of air above and below the world leads sight round it.
  const [lowest, highest] = [heights.lowest - 1, heights.highest + 1];
  const startY = Math.min(highest, Math.max(lowest, eyeY));
  const span = 2 * viewDistance + 1;
  const indexOf = (dx: number, dy: number, dz: number): number =>
    ((startY + dy - lowest) * span + dz + viewDistance) * span + dx + viewDistance;
  /** The sides through which each section is entered. */
  const entries = new Uint8Array(span * span * (highest - lowest + 1));
  const queue = [0, 0, 0];

  // Every step leads away from the eye, so all ways into a section are known before it comes up.
  for (let at = 0; at < queue.length; at += 3) {
    const dx = queue[at];
    const dy = queue[at + 1];
    const dz = queue[at + 2];
    const passages = visit(eyeX + dx, startY + dy, eyeZ + dz);
    const entered = entries[indexOf(dx, dy, dz)];
    let exits = at === 0 ? ALL_SIDES : 0;
    for (let side = 0; side < 6; side++) if (entered & (1 << side)) exits |= passages[side];

    for (let side = 0; side < 6; side++) {
      const step = DIRECTION_VECTORS[side];
      if (!(exits & (1 << side)) || step[0] * dx + step[1] * dy + step[2] * dz < 0) continue;
      const x = dx + step[0];
      const y = dy + step[1];
      const z = dz + step[2];
      if (startY + y < lowest || startY + y > highest || !isInView(x, z, viewDistance)) continue;
      const next = indexOf(x, y, z);
      if (entries[next] === 0) queue.push(x, y, z);
      entries[next] |= 1 << (side ^ 1);
    }
  }
}
