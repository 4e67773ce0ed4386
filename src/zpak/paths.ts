import { quote, ZpakError } from './errors.ts';
import { MAX_BYTES_IN_MEMORY, MAX_ENTRIES } from './format.ts';
import { hashBytes, hashToHex, initHash } from './hash.ts';

/** Turns a path's UTF-8 bytes into its asset id. */
export type PathHash = (path: Uint8Array) => bigint;

/** The handle of a path: the same in every archive, so it survives a repack. */
export async function assetId(path: string): Promise<bigint> {
  await initHash();
  return hashBytes(new TextEncoder().encode(path));
}

const HAZARDS: readonly (readonly [RegExp, string])[] = [
  [/^\//, 'it is absolute'],
  [/^[A-Za-z]:/, 'it starts with a drive letter'],
  [/\\/, 'it holds a backslash'],
  [/\0/, 'it holds a NUL character'],
  [/(?:^|\/)\.{0,2}(?:\/|$)/, 'one of its parts is empty, "." or ".."'],
];
const ANY_HAZARD = new RegExp(HAZARDS.map(([pattern]) => pattern.source).join('|'));

export function checkPath(path: string): void {
  if (!ANY_HAZARD.test(path)) return;
  const reason = HAZARDS.find(([pattern]) => pattern.test(path))?.[1];
  throw new ZpakError('unsafe-path', `The path ${quote(path)} is unsafe: ${reason}. Rename the file and pack again.`);
}

/** The order of UTF-8 bytes, which is not that of JavaScript's strings. */
export function compareBytes(a: Uint8Array, b: Uint8Array): number {
  const shared = Math.min(a.length, b.length);
  for (let i = 0; i < shared; i++) {
    if (a[i] !== b[i]) return a[i] - b[i];
  }
  return a.length - b.length;
}

export function repeatedPath(path: string): ZpakError {
  return new ZpakError('repeated-path', `The path ${quote(path)} is repeated. An archive holds each path once.`);
}

export function checkIdsDiffer(ids: BigUint64Array, files: readonly { readonly path: string }[]): void {
  // Sorting a copy is several times cheaper than filling a Set with bigints.
  const sorted = ids.slice().sort();
  for (let i = 1; i < sorted.length; i++) {
    if (sorted[i] !== sorted[i - 1]) continue;
    const [a, b] = files.filter((_, index) => ids[index] === sorted[i]).map(({ path }) => quote(path));
    throw new ZpakError('id-collision', `${a} and ${b} have the same asset id, ${hashToHex(sorted[i])}. Rename one.`);
  }
}

export function checkIndexLimits(entryCount: number, recordsLength: number): void {
  if (entryCount > MAX_ENTRIES) {
    throw new ZpakError('limit', `${entryCount} entries are past the limit of 1,000,000. Split the archive.`);
  }
  if (recordsLength > MAX_BYTES_IN_MEMORY) {
    throw new ZpakError('limit', `An index of ${recordsLength} bytes is past the limit of 512 MiB. Split the archive.`);
  }
}
