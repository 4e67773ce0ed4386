import { mat4, type ReadonlyMat2d, type ReadonlyMat4 } from 'gl-matrix';
import { type Corners, cornersOf } from '../fonts/text-quads.ts';
import type { ItemLook } from '../items/item-models.ts';

export const SLOT = 16;
export const ITEM_MATRIX: ReadonlyMat4 = mat4.fromScaling(mat4.create(), [SLOT, -SLOT, SLOT]);

/** In GUI units, however far a model reaches. */
const LARGEST_ITEM = 512;

export function transformed(corners: Corners, m: ReadonlyMat2d): Corners {
  return corners.map((_, at) => {
    const axis = at % 2;
    return m[axis] * corners[at - axis] + m[2 + axis] * corners[at - axis + 1] + m[4 + axis];
  });
}

/** Of a box about the origin. */
export function boxCorners([width, height]: readonly [number, number], transform: ReadonlyMat2d): Corners {
  return transformed(cornersOf(-width / 2, -height / 2, width / 2, height / 2), transform);
}

/** Of the square about its slot's middle that an item is cut to. */
export function itemSide({ pieces, oversized }: ItemLook): number {
  if (!oversized) return SLOT;
  const reach = pieces
    .flatMap(({ quads }) => quads.flatMap(({ positions }) => positions.filter((_, at) => at % 3 < 2)))
    .reduce((farthest, blocks) => Math.max(farthest, Math.abs(blocks)), 0.5);
  return Math.min(LARGEST_ITEM, 2 * Math.ceil(reach * SLOT));
}
