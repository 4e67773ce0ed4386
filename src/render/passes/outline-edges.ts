import type { Shape } from '../../core/blocks/shapes.ts';

const NUDGE = 1e-4;

/** The edges of the solid that a shape's boxes form together, without the seams between them: x, y, z of both ends. */
export function outlineEdges(shape: Shape): number[] {
  const cuts = [0, 1, 2].map((axis) =>
    [...new Set(shape.flatMap((box) => [box[axis], box[axis + 3]]))].sort((a, b) => a - b),
  );
  const edges: number[] = [];
  for (let axis = 0; axis < 3; axis++) {
    const pointAt = (along: number, u: number, v: number): number[] => {
      const turned = [along, u, v];
      return [0, 1, 2].map((each) => turned[(each - axis + 3) % 3]);
    };
    for (const u of cuts[(axis + 1) % 3]) {
      for (const v of cuts[(axis + 2) % 3]) {
        for (let at = 1; at < cuts[axis].length; at++) {
          const [from, to] = cuts[axis].slice(at - 1);
          const [a, b, c, d] = [-NUDGE, NUDGE].flatMap((du) =>
            [-NUDGE, NUDGE].map((dv) => contains(shape, pointAt(from + NUDGE, u + du, v + dv))),
          );
          const isFlat = (a === b && c === d) || (a === c && b === d);
          if (!isFlat) edges.push(...pointAt(from, u, v), ...pointAt(to, u, v));
        }
      }
    }
  }
  return edges;
}

function contains(shape: Shape, point: readonly number[]): boolean {
  return shape.some((box) => point.every((value, axis) => value > box[axis] && value < box[axis + 3]));
}
