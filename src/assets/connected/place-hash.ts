import { positionSeed } from '../models/weighted-pick.ts';

// 64-bit integers are pairs of 32-bit halves: this runs for every face, and BigInt allocates.

const GOLDEN = 0x9e3779b97f4a7c15n;

const wrapped = (value: bigint): bigint => BigInt.asUintN(64, value);
const halvesOf = (value: bigint): number[] => [value >> 32n, value].map((half) => Number(BigInt.asIntN(32, half)));

const FACE_SALTS = [1n, 2n, 3n, 4n, 5n, 6n].map((step) => {
  let salt = wrapped(GOLDEN * step);
  salt = wrapped((salt ^ (salt >> 30n)) * 0xbf58476d1ce4e5b9n);
  salt = wrapped((salt ^ (salt >> 27n)) * 0x94d049bb133111ebn);
  return halvesOf(salt ^ (salt >> 31n));
});
const LOOP_SALTS = Array.from({ length: 10 }, (_, loops) => halvesOf(GOLDEN * BigInt(loops + 1)));
const [FIRST, SECOND] = [0x62a9d9ed799705f5n, 0xcb24d0a5c88c35b3n].map(halvesOf);

function highOfProduct(high: number, low: number, factor: readonly number[]): number {
  const carried = (low >>> 0) * (factor[1] >>> 16) + Math.floor(((low >>> 0) * (factor[1] & 0xffff)) / 0x10000);
  return (Math.floor(carried / 0x10000) + Math.imul(high, factor[1]) + Math.imul(low, factor[0])) | 0;
}

/** Continuity's number for a face of a block: a signed 32-bit integer. */
export function placeHash(x: number, y: number, z: number, face: number, loops: number): number {
  const seed = positionSeed(x, y, z);
  const sum = ((seed ^ FACE_SALTS[face][1]) >>> 0) + (LOOP_SALTS[loops][1] >>> 0);
  const high =
    ((Math.floor(seed / 2 ** 32) ^ FACE_SALTS[face][0]) + LOOP_SALTS[loops][0] + (sum >= 2 ** 32 ? 1 : 0)) | 0;
  const low = sum ^ (high >>> 1);
  const nextHigh = highOfProduct(high, low, FIRST);
  const nextLow = Math.imul(low, FIRST[1]);
  return highOfProduct(nextHigh ^ (nextHigh >>> 28), nextLow ^ ((nextLow >>> 28) | (nextHigh << 4)), SECOND);
}
