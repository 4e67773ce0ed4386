import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { linkTree } from '../../packs/link-tree.ts';
import type { PackSource } from '../../packs/pack-source.ts';

/** One file of the asset index at this path. Undefined if the launcher has not fetched it. */
export function readAssetObject(index: string, hash: string): Uint8Array<ArrayBuffer> | undefined {
  const path = join(dirname(dirname(index)), 'objects', hash.slice(0, 2), hash);
  // A copy, since a small file's buffer is shared, and this one may be handed to a worker.
  return existsSync(path) ? new Uint8Array(readFileSync(path)) : undefined;
}

export function assetIndexSource(index: string): PackSource {
  const readObjects = async (hashes: readonly string[]): Promise<ReturnType<typeof readAssetObject>[]> =>
    hashes.map((hash) => readAssetObject(index, hash));
  return { open: async () => ({ files: linkTree(readFileSync(index), readObjects) }), forget: () => {} };
}
