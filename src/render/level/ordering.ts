import type { Vec3 } from '../../world/coordinates.ts';

/** Room for a quad's number below its distance, in one float. */
const QUAD_SPAN = 2 ** 24;

/**
 * The point to sort a section from, given the eye relative to its corner. It moves in half blocks and stops just
 * outside the section, where going further changes no order, so far sections are seldom sorted again.
 */
export function sortPoint([x, y, z]: Vec3): Vec3 {
  const snap = (value: number): number => Math.floor(Math.min(17, Math.max(-1, value)) * 2) / 2 + 0.25;
  return [snap(x), snap(y), snap(z)];
}

/** Quad numbers, the farthest first; equals keep their order. Distance along the axes is exact for a grid's faces. */
export function backToFront(centres: Float32Array, [x, y, z]: Vec3): Float64Array {
  const keys = new Float64Array(centres.length / 3);
  for (let quad = 0, at = 0; quad < keys.length; quad++, at += 3) {
    const distance = Math.abs(centres[at] - x) + Math.abs(centres[at + 1] - y) + Math.abs(centres[at + 2] - z);
    keys[quad] = Math.round((256 - distance) * 4096) * QUAD_SPAN + quad;
  }
  return keys.sort().map((key) => key % QUAD_SPAN);
}

/** Quads that follow one another and show one page of the atlas. */
export interface Run {
  readonly page: number;
  readonly first: number;
  readonly count: number;
}

/** `pages` has each quad's page, in the order of drawing. */
export function runsOf(pages: ArrayLike<number>): Run[] {
  const runs: Run[] = [];
  for (let first = 0, end = 1; end <= pages.length; end++) {
    if (pages[end] === pages[first]) continue;
    runs.push({ page: pages[first], first, count: end - first });
    first = end;
  }
  return runs;
}
