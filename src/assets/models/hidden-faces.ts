import { vec3 } from 'gl-matrix';
import type { Appearance } from './appearance.ts';
import { bakeModel } from './bake-model.ts';
import { elementsOf } from './model.ts';

/** A quad as a corner and two edges, in blocks. */
interface Pane {
  readonly origin: vec3;
  readonly edges: readonly [vec3, vec3];
  readonly normal: vec3;
  readonly slot: number;
  readonly isOpaque: boolean;
}

/** Shares of a face's two edges: its middle, and near each corner. */
const SPOTS = [[0.5, 0.5], ...[0.02, 0.98].flatMap((a) => [0.02, 0.98].map((b) => [a, b]))];
/** How far a line of sight leans along each edge, for each step away from the face. */
const LEANS = [0, -1.3, 1.3].flatMap((a) => [0, -1.1, 1.1].map((b) => [a, b]));
const NEAR = 1e-5;
/** Once a model's slots have compared so many pairs of faces, the rest are taken to show. */
const MOST_PAIRS = 250_000;

interface Shape {
  readonly panes: readonly Pane[];
  readonly walls: readonly Pane[];
  pairsLeft: number;
}

const known = new WeakMap<Appearance, Shape>();

/** Whether any face with this texture slot can be seen from outside the model, past its opaque faces. */
export function isSlotVisible(appearance: Appearance, slot: number): boolean {
  const shape = known.get(appearance) ?? shapeOf(appearance);
  known.set(appearance, shape);
  if (shape.pairsLeft < 0) return true;
  const asked = shape.panes.filter((pane) => pane.slot === slot);
  shape.pairsLeft -= asked.length * shape.panes.length;
  return shape.pairsLeft < 0 || asked.some((pane) => isVisible(pane, shape.walls));
}

function shapeOf(appearance: Appearance): Shape {
  const { quads } = bakeModel(appearance, 0);
  const slots = elementsOf(appearance.geometry).flatMap(({ faces }) => faces.map(({ slot }) => slot));
  const panes = slots.map((slot, at): Pane => {
    const { positions, layer } = quads[at];
    const origin = positions.slice(0, 3);
    const [a, b] = [3, 9].map((start) => vec3.subtract([], positions.slice(start, start + 3), origin));
    const normal = vec3.normalize([], vec3.cross([], a, b));
    return { origin, edges: [a, b], normal, slot, isOpaque: layer === 'solid' };
  });
  return { panes, walls: panes.filter(({ isOpaque }) => isOpaque), pairsLeft: MOST_PAIRS };
}

function along(start: vec3, [a, b]: readonly vec3[], [first, second]: readonly number[]): vec3 {
  return vec3.scaleAndAdd([], vec3.scaleAndAdd([], start, a, first), b, second);
}

function isVisible({ origin, edges, normal }: Pane, walls: readonly Pane[]): boolean {
  const units = edges.map((edge) => vec3.normalize([], edge));
  const sights = LEANS.map((lean) => along(normal, units, lean));
  return SPOTS.some((spot) => {
    const start = along(origin, edges, spot);
    return sights.some((sight) => !walls.some((wall) => blocks(wall, start, sight)));
  });
}

const offset: vec3 = [0, 0, 0];

/** A face hides what lies behind it only from its front. */
function blocks({ origin, edges, normal }: Pane, start: vec3, sight: vec3): boolean {
  const facing = vec3.dot(normal, sight);
  if (facing <= NEAR) return false;
  const distance = -vec3.dot(normal, vec3.subtract(offset, start, origin)) / facing;
  if (distance <= NEAR) return false;
  vec3.scaleAndAdd(offset, offset, sight, distance);
  return edges.every((edge) => Math.abs(vec3.dot(offset, edge) / vec3.squaredLength(edge) - 0.5) <= 0.5 + NEAR);
}
