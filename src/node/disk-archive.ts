import { closeSync, fstatSync, openSync, readSync, type Stats, statSync } from 'node:fs';
import { basename } from 'node:path';
import { LIMITS } from '../core/limits.ts';

function identityOf({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return `${ino}-${size}-${mtimeMs}-${ctimeMs}`;
}

/** `identity` differs once the file has been replaced. */
export function statArchive(path: string): { size: number; identity: string } {
  const stats = statSync(path);
  return { size: stats.size, identity: identityOf(stats) };
}

/** The file is open only for this long, so that an author's build can replace it, on Windows too. */
export function readArchiveRange(
  path: string,
  identity: string,
  offset: number,
  length: number,
): Uint8Array<ArrayBuffer> {
  const file = openSync(path, 'r');
  try {
    const bytes = new Uint8Array(Math.min(length, 2 * LIMITS.fileBytes));
    const whole = readSync(file, bytes, 0, bytes.length, offset) === length;
    if (whole && identityOf(fstatSync(file)) === identity) return bytes;
    throw new Error(`${basename(path)} was replaced while it was being read.`);
  } finally {
    closeSync(file);
  }
}
