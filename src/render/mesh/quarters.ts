/** A quad, or a part of one. */
export interface Patch {
  readonly positions: readonly number[];
  /** From 0 to 1 over a sprite. */
  readonly uvs: readonly number[];
}

export interface Quarter extends Patch {
  /** Of the sprite: 0 is up left, 1 up right, 2 down left and 3 down right. */
  readonly quarter: number;
  /** For each of its corners, how much each corner of the whole quad counts: 16 numbers. */
  readonly weights: readonly number[];
}

const EPSILON = 1e-4;

/** The stretches of the edge from the first corner to another, on either side of the sprite's middle. */
function stretchesTo(corner: number, uvs: readonly number[]): number[][] {
  const axis = Math.abs(uvs[corner * 2] - uvs[0]) >= Math.abs(uvs[corner * 2 + 1] - uvs[1]) ? 0 : 1;
  const cut = (0.5 - uvs[axis]) / (uvs[corner * 2 + axis] - uvs[axis]);
  return cut > EPSILON && cut < 1 - EPSILON
    ? [
        [0, cut],
        [cut, 1],
      ]
    : [[0, 1]];
}

function mixed(values: readonly number[], weights: readonly number[]): number[] {
  const size = values.length / 4;
  const result: number[] = [];
  for (let at = 0; at < weights.length; at += 4) {
    for (let axis = 0; axis < size; axis++) {
      let sum = 0;
      for (let corner = 0; corner < 4; corner++) sum += weights[at + corner] * values[corner * size + axis];
      result.push(sum);
    }
  }
  return result;
}

/** A quad cut at the middle of its sprite: one, two or four parts. */
export function quartersOf({ positions, uvs }: Patch): Quarter[] {
  return stretchesTo(1, uvs).flatMap(([s0, s1]) =>
    stretchesTo(3, uvs).map(([t0, t1]) => {
      const corners = [
        [s0, t0],
        [s1, t0],
        [s1, t1],
        [s0, t1],
      ];
      const weights = corners.flatMap(([s, t]) => [(1 - s) * (1 - t), s * (1 - t), s * t, (1 - s) * t]);
      const own = mixed(uvs, weights);
      const quarter = Number(own[0] + own[4] > 1) + 2 * Number(own[1] + own[5] > 1);
      return { positions: mixed(positions, weights), uvs: own, quarter, weights };
    }),
  );
}
