import { isCloud } from '../../assets/clouds/listener.ts';
import type { RgbaImage } from '../../formats/image.ts';

export const CELL_WIDTH = 12;
export const CELL_HEIGHT = 4;
const DRIFT_PER_TICK = 0.03;
const Z_SHIFT = 3.96;

/** x, y, z and a shade. */
export const CLOUD_VERTEX_FLOATS = 4;
const SHADES = { top: 1, bottom: 0.86, x: 0.94, z: 0.9 };

/** Where a point of the world lies in the pattern, in blocks. The clouds drift westward. */
export function inPattern(x: number, z: number, ticks: number): readonly [x: number, z: number] {
  return [x + ticks * DRIFT_PER_TICK, z + Z_SHIFT];
}

/**
 * Triangles for the cells within `radius` of the eye's, in blocks from that cell's corner. Only faces that can look at
 * the eye are made, the nearest first, so that the depth test leaves one layer of cloud on each pixel.
 */
export function cloudMesh(
  pattern: RgbaImage,
  [cellX, cellZ]: readonly number[],
  radius: number,
  eye: 'below' | 'level' | 'above',
): Float32Array<ArrayBuffer> {
  const floats: number[] = [];
  const isFull = (x: number, z: number): boolean => isCloud(pattern, cellX + x, cellZ + z);

  function face(shade: number, corner: (a: number, b: number) => readonly number[]): void {
    for (const index of [0, 1, 2, 2, 1, 3]) {
      const [x, y, z] = corner(index & 1, index >> 1);
      floats.push(x * CELL_WIDTH, y * CELL_HEIGHT, z * CELL_WIDTH, shade);
    }
  }

  function cell(x: number, z: number): void {
    if (Math.hypot(x, z) > radius || !isFull(x, z)) return;
    if (eye === 'below') face(SHADES.bottom, (a, b) => [x + a, 0, z + b]);
    if (eye === 'above') face(SHADES.top, (a, b) => [x + a, 1, z + b]);
    if (x !== 0 && !isFull(x - Math.sign(x), z)) face(SHADES.x, (a, b) => [x + Number(x < 0), a, z + b]);
    if (z !== 0 && !isFull(x, z - Math.sign(z))) face(SHADES.z, (a, b) => [x + a, b, z + Number(z < 0)]);
  }

  for (let steps = 0; steps <= radius * 1.5; steps++) {
    for (let x = -steps; x <= steps; x++) {
      const z = steps - Math.abs(x);
      cell(x, z);
      if (z !== 0) cell(x, -z);
    }
  }
  return Float32Array.from(floats);
}
