/** Opposites are neighbours, so `direction ^ 1` turns one round. */
export const DIRECTION_NAMES = ['down', 'up', 'north', 'south', 'west', 'east'] as const;
export type DirectionName = (typeof DIRECTION_NAMES)[number];

/** An index into `DIRECTION_NAMES`. */
export type Direction = 0 | 1 | 2 | 3 | 4 | 5;

export const DOWN = 0;
export const UP = 1;
export const NORTH = 2;
export const SOUTH = 3;
export const WEST = 4;
export const EAST = 5;
export const DIRECTIONS: readonly Direction[] = [DOWN, UP, NORTH, SOUTH, WEST, EAST];

export const DIRECTION_VECTORS: readonly (readonly [x: number, y: number, z: number])[] = [
  [0, -1, 0],
  [0, 1, 0],
  [0, 0, -1],
  [0, 0, 1],
  [-1, 0, 0],
  [1, 0, 0],
];

export function opposite(direction: Direction): Direction {
  return (direction ^ 1) as Direction;
}
