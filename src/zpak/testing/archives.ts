import { createCipheriv } from 'node:crypto';
import { Archive } from '../archive.ts';
import { initHash } from '../hash.ts';
import { packToBytes } from '../pack.ts';
import { encodeIndex, indexLength } from '../write-index.ts';

export const utf8 = (text) => new TextEncoder().encode(text);

/** Bytes that deflate cannot shrink, the same for the same seed. */
export function noise(length, seed = 1) {
  const cipher = createCipheriv('aes-128-ctr', Buffer.alloc(16, seed), Buffer.alloc(16));
  return new Uint8Array(cipher.update(new Uint8Array(length)));
}

export function packFilesOf(files) {
  return Object.entries(files).map(([path, data]) => ({
    path,
    content: () => (typeof data === 'string' ? utf8(data) : data),
  }));
}

export const archiveOf = (files, options = {}) => packToBytes(packFilesOf(files), options);

export const openBytes = (bytes, options = {}) => Archive.open(new Blob([bytes]), options);

export const streamed = async (stream) => new Uint8Array(await new Response(stream).arrayBuffer());

/** A correctly hashed index that `pack` would never write. Each record is 4 stored bytes unless it says otherwise. */
export async function forgeIndex(records) {
  await initHash();
  const paths = records.map(({ path }) => (typeof path === 'string' ? utf8(path) : path));
  let end = indexLength(paths);
  const entries = records.map(({ shift = 0, ...record }) => {
    const entry = { offset: end + shift, size: 4, storedSize: 4, hash: 0n, method: 'store', ...record };
    end += entry.storedSize;
    return entry;
  });
  return { index: encodeIndex(entries, paths, end), length: end, entries };
}

export async function forgeArchive(records) {
  const { index, length } = await forgeIndex(records);
  const bytes = new Uint8Array(length);
  bytes.set(index);
  return bytes;
}
