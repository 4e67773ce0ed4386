import { type Entry, HEADER, MAGIC, METHODS, RECORD, VERSION } from './format.ts';
import { hashBytes } from './hash.ts';

/** Known as soon as the paths are, which is what lets `pack` reserve the index. */
export function indexLength(paths: readonly Uint8Array[]): number {
  return paths.reduce<number>((length, path) => length + RECORD.path + path.length, HEADER.end);
}

/** `paths` holds each entry's path as UTF-8. */
export function encodeIndex(
  entries: readonly Entry[],
  paths: readonly Uint8Array[],
  archiveLength: number,
): Uint8Array<ArrayBuffer> {
  const index = new Uint8Array(indexLength(paths));
  const view = new DataView(index.buffer);
  let at: number = HEADER.end;
  entries.forEach((entry, i) => {
    view.setBigUint64(at + RECORD.offset, BigInt(entry.offset), true);
    view.setBigUint64(at + RECORD.size, BigInt(entry.size), true);
    view.setBigUint64(at + RECORD.storedSize, BigInt(entry.storedSize), true);
    view.setBigUint64(at + RECORD.hash, entry.hash, true);
    view.setUint8(at + RECORD.method, METHODS.indexOf(entry.method));
    view.setUint16(at + RECORD.pathLength, paths[i].length, true);
    index.set(paths[i], at + RECORD.path);
    at += RECORD.path + paths[i].length;
  });
  view.setUint32(HEADER.magic, MAGIC, true);
  view.setUint16(HEADER.version, VERSION, true);
  view.setUint32(HEADER.entryCount, entries.length, true);
  view.setUint32(HEADER.recordsLength, index.length - HEADER.end, true);
  view.setBigUint64(HEADER.recordsHash, hashBytes(index.subarray(HEADER.end)), true);
  view.setBigUint64(HEADER.archiveLength, BigInt(archiveLength), true);
  return index;
}
