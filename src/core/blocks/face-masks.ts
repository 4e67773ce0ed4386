import { DIRECTIONS } from '../direction.ts';
import type { Box, Shape } from './shapes.ts';

export const WHOLE_FACE = 0b1111;
export const ALL_FACES = 0xffffff;

/** The axis that a direction runs along, by `direction >> 1`. */
const AXES = [1, 2, 0];

function quarters(shape: Shape, counts: (low: number, high: number, start: number) => boolean): number {
  let mask = 0;
  for (const direction of DIRECTIONS) {
    const axis = AXES[direction >> 1];
    const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
    const reaches = (box: Box): boolean => (direction & 1 ? box[axis + 3] >= 1 : box[axis] <= 0);
    for (const box of shape.filter(reaches)) {
      for (let quarter = 0; quarter < 4; quarter++) {
        if (counts(box[u], box[u + 3], (quarter & 1) / 2) && counts(box[v], box[v + 3], (quarter >> 1) / 2)) {
          mask |= 1 << (direction * 4 + quarter);
        }
      }
    }
  }
  return mask;
}

/** Four bits a direction: the quarters of that side of the cell that the shape fills. */
export function coveredQuarters(shape: Shape): number {
  return quarters(shape, (low, high, start) => low <= start && high >= start + 0.5);
}

/** The same for the quarters that it touches at all. */
export function touchedQuarters(shape: Shape): number {
  return quarters(shape, (low, high, start) => low < start + 0.5 && high > start);
}

export function faceOf(mask: number, direction: number): number {
  return (mask >> (direction * 4)) & WHOLE_FACE;
}
