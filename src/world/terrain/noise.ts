function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

function hash(seed: number, x: number, z: number): number {
  return mix((mix((Math.imul(seed, 0x9e3779b1) + x) | 0) + Math.imul(z, 0x85ebca77)) | 0);
}

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** The same numbers for the same seed and place. */
export function randomAt(seed: number, x: number, z: number): Random {
  let state = hash(seed, x, z);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (mix(state) >>> 0) / 2 ** 32;
  };
}

/** A whole number, both ends included. */
export function between(random: Random, least: number, most: number): number {
  return least + Math.floor(random() * (most - least + 1));
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[between(random, 0, items.length - 1)];
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Eases from 0 at `start` to 1 at `end`, which may be the lesser. */
export function ramp(start: number, end: number, value: number): number {
  const share = Math.min(1, Math.max(0, (value - start) / (end - start)));
  return share * share * (3 - 2 * share);
}

function slope(seed: number, cellX: number, cellZ: number, dx: number, dz: number): number {
  const bits = hash(seed, cellX, cellZ);
  return ((bits & 255) / 127.5 - 1) * dx + (((bits >> 8) & 255) / 127.5 - 1) * dz;
}

function gradientNoise(seed: number, x: number, z: number): number {
  const cellX = Math.floor(x);
  const cellZ = Math.floor(z);
  const dx = x - cellX;
  const dz = z - cellZ;
  const across = ramp(0, 1, dx);
  const near = lerp(slope(seed, cellX, cellZ, dx, dz), slope(seed, cellX + 1, cellZ, dx - 1, dz), across);
  const far = lerp(
    slope(seed, cellX, cellZ + 1, dx, dz - 1),
    slope(seed, cellX + 1, cellZ + 1, dx - 1, dz - 1),
    across,
  );
  return lerp(near, far, ramp(0, 1, dz));
}

/** Smooth, mostly between -1 and 1, with features about `size` blocks across and finer ones for each further octave. */
export function noise(seed: number, x: number, z: number, size: number, octaves = 1): number {
  let sum = 0;
  for (let octave = 0, scale = 1; octave < octaves; octave++, scale *= 2) {
    // The offsets keep the octaves' zeros, which lie on a grid, apart.
    sum += gradientNoise(seed + octave * 101, (x * scale) / size + 0.37, (z * scale) / size + 0.71) / scale;
  }
  return sum * 2;
}
