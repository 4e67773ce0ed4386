import { open } from 'node:fs/promises';
import { ArchiveChangedError, quote } from '../zpak/errors.ts';
import type { RangeSource } from '../zpak/range-source.ts';

export interface FileSource extends RangeSource {
  close(): Promise<void>;
}

/** Holds the file open, so it goes on reading the same one if another is renamed over it. */
export async function openFileSource(path: string): Promise<FileSource> {
  const file = await open(path);
  const stats = await file.stat();
  if (!stats.isFile()) {
    await file.close();
    throw new Error(`${quote(path)} is not a file.`);
  }
  return {
    size: stats.size,
    mergeGap: 64 * 1024,
    async read(offset, length) {
      const bytes = new Uint8Array(length);
      for (let filled = 0; filled < length; ) {
        const { bytesRead } = await file.read(bytes, filled, length - filled, offset + filled);
        if (bytesRead === 0) throw new ArchiveChangedError(quote(path));
        filled += bytesRead;
      }
      return bytes;
    },
    close: () => file.close(),
  };
}
