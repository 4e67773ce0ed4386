import { DIRECTION_VECTORS } from '../../core/direction.ts';
import { paddedIndex } from '../../world/neighbourhood.ts';

/** By direction: how far the neighbour's index is in a neighbourhood. */
export const STEP = DIRECTION_VECTORS.map(([x, y, z]) => paddedIndex(x, y, z) - paddedIndex(0, 0, 0));
/** The same along +x, +y and +z. */
export const AXIS_STEP = [STEP[5], STEP[1], STEP[3]];
/** By direction: how bright a face is. */
export const SHADE = [0.5, 1, 0.8, 0.8, 0.6, 0.6];
export const EVEN_SHADE = [0.9, 0.9, 0.8, 0.8, 0.6, 0.6];

export const CORNERS = [0, 1, 2, 3];
