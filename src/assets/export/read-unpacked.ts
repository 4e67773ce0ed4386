import { FaultError } from '../../core/problem.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { unpackFile } from '../../packs/unpack-file.ts';
import { mapSliced } from '../../reload/json-folder.ts';
import { initHash } from '../../zpak/hash.ts';

/** Each file's content. A damaged one is refused by its path. */
export async function readUnpacked<File extends { readonly path: string }>(
  files: readonly File[],
  read: (files: readonly File[]) => Promise<RawFile[]>,
): Promise<Map<File, Uint8Array>> {
  const [raw] = await Promise.all([read(files), initHash()]);
  return new Map(
    await mapSliced([...files.entries()], ([at, file]) => {
      try {
        return [file, unpackFile(raw[at])] as const;
      } catch (error) {
        throw error instanceof FaultError ? new FaultError(error.code, `${file.path}: ${error.message}`) : error;
      }
    }),
  );
}
