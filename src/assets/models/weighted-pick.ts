import type { BakedModel, BakedPart, BakedState } from './baked.ts';

// 64-bit integers are kept as two 32-bit halves in module variables: a mesher picks for every block, and BigInt allocates.
let high = 0;
let low = 0;

const TWO_32 = 2 ** 32;

/** Sets the register to a × b + addend, wrapping. The addend is small and not negative. */
function multiplyAdd(aHigh: number, aLow: number, bHigh: number, bLow: number, addend: number): void {
  const bottom = (aLow >>> 0) * (bLow & 0xffff) + addend;
  const top = (aLow >>> 0) * (bLow >>> 16);
  const carry = Math.floor((top + Math.floor(bottom / 0x10000)) / 0x10000);
  high = (carry + Math.imul(aHigh, bLow) + Math.imul(aLow, bHigh)) | 0;
  low = (Math.imul(aLow, bLow) + addend) | 0;
}

function loadPositionSeed(x: number, y: number, z: number): void {
  multiplyAdd(z >> 31, z, 0, 116129781, 0);
  const mixed = Math.imul(x, 3129871) ^ y;
  const hashHigh = high ^ (mixed >> 31);
  const hashLow = low ^ mixed;
  multiplyAdd(hashHigh, hashLow, 0, 42317861, 11);
  multiplyAdd(high, low, hashHigh, hashLow, 0);
  low = (low >>> 16) | (high << 16);
  high >>= 16;
}

// From here on the register is the state of a java.util.Random, of which the low 48 bits count.
const MULTIPLIER_HIGH = 0x5;
const MULTIPLIER_LOW = 0xdeece66d | 0;

function scramble(): void {
  high ^= MULTIPLIER_HIGH;
  low ^= MULTIPLIER_LOW;
}

function next32(): number {
  multiplyAdd(high, low, MULTIPLIER_HIGH, MULTIPLIER_LOW, 11);
  return (high << 16) | (low >>> 16);
}

function reseedFromNextLong(): void {
  const first = next32();
  low = next32();
  high = (first + (low >> 31)) | 0;
  scramble();
}

function nextInt(bound: number): number {
  if ((bound & (bound - 1)) === 0) return Math.floor((next32() >>> 1) * (bound / 2 ** 31));
  for (;;) {
    const bits = next32() >>> 1;
    const value = bits % bound;
    if (bits - value + bound - 1 < 2 ** 31) return value;
  }
}

function remainderOfNextLong(bound: number): number {
  next32();
  return Math.abs(next32()) % bound;
}

/** The game's seed for a block position. */
export function positionSeed(x: number, y: number, z: number): number {
  loadPositionSeed(x, y, z);
  return high * TWO_32 + (low >>> 0);
}

/** The model of `part` that the game draws for the block at this world position. */
export function pickModel(state: BakedState, part: BakedPart, x: number, y: number, z: number): BakedModel {
  return part.models[pickIndex(state, part, x, y, z)];
}

export function pickIndex(state: BakedState, part: BakedPart, x: number, y: number, z: number): number {
  if (part.models.length === 1) return 0;
  loadPositionSeed(x + state.seedOffset[0], y + state.seedOffset[1], z + state.seedOffset[2]);
  scramble();
  if (state.multipart) reseedFromNextLong();
  let index = 0;
  let rest = state.picksByRemainder ? remainderOfNextLong(part.totalWeight) : nextInt(part.totalWeight);
  for (; rest >= part.weights[index]; index++) rest -= part.weights[index];
  return index;
}
