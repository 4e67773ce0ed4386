import { DIRECTION_VECTORS } from '../core/direction.ts';

export const MIN_Y = -64;
export const MAX_Y = 319;
export const MIN_SECTION_Y = MIN_Y >> 4;
export const MAX_SECTION_Y = MAX_Y >> 4;
export const SECTIONS_PER_CHUNK = MAX_SECTION_Y - MIN_SECTION_Y + 1;
export const SECTION_VOLUME = 4096;
/** The highest water block of the sea. */
export const SEA_LEVEL = 62;
/** How far from the origin blocks and players may be, along x and z. */
export const WORLD_RADIUS = 30_000_000;

export type Vec3 = readonly [x: number, y: number, z: number];

/** The index of a block in its section. Takes world coordinates too. */
export function cellIndex(x: number, y: number, z: number): number {
  return ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
}

/** The index of a column in its chunk. Takes world coordinates too. */
export function columnIndex(x: number, z: number): number {
  return ((z & 15) << 4) | (x & 15);
}

const KEY_SPAN = 2 ** 22;

export function chunkKey(chunkX: number, chunkZ: number): number {
  return chunkX * KEY_SPAN + chunkZ;
}

/** Tells 512 heights apart, which is room for the tallest build. */
export function sectionKey(sectionX: number, sectionY: number, sectionZ: number): number {
  return chunkKey(sectionX, sectionZ) * 512 + sectionY;
}

export function chunkCoordinate(position: number): number {
  return Math.floor(position / 16);
}

export function isInWorld([x, y, z]: Vec3): boolean {
  return y >= MIN_Y && y <= MAX_Y && Math.abs(x) <= WORLD_RADIUS && Math.abs(z) <= WORLD_RADIUS;
}

/** Whether a chunk, this many chunks from the player's, is drawn: the view is round. */
export function isInView(dx: number, dz: number, viewDistance: number): boolean {
  return dx * dx + dz * dz <= (viewDistance + 0.5) ** 2;
}

/** Whether it is in view or touches a chunk that is, so that all in view have their eight neighbours. */
export function isStreamed(dx: number, dz: number, viewDistance: number): boolean {
  return isInView(Math.max(0, Math.abs(dx) - 1), Math.max(0, Math.abs(dz) - 1), viewDistance);
}

export function stepped([x, y, z]: Vec3, direction: number): Vec3 {
  const [dx, dy, dz] = DIRECTION_VECTORS[direction];
  return [x + dx, y + dy, z + dz];
}

/** Every block of the box that has these opposite corners. */
export function* blocksBetween(a: Vec3, b: Vec3): Generator<Vec3> {
  for (let y = Math.min(a[1], b[1]); y <= Math.max(a[1], b[1]); y++) {
    for (let z = Math.min(a[2], b[2]); z <= Math.max(a[2], b[2]); z++) {
      for (let x = Math.min(a[0], b[0]); x <= Math.max(a[0], b[0]); x++) yield [x, y, z];
    }
  }
}

export type ChunkOffset = readonly [dx: number, dz: number];

/** The chunks that a player is sent, as offsets from the player's own, nearest first. */
export function streamedOffsets(viewDistance: number): ChunkOffset[] {
  const reach = viewDistance + 1;
  return [...blocksBetween([-reach, 0, -reach], [reach, 0, reach])]
    .map(([dx, , dz]): ChunkOffset => [dx, dz])
    .filter(([dx, dz]) => isStreamed(dx, dz, viewDistance))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
}
