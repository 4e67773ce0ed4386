import { LayeredMap } from '../core/layered-map.ts';
import { JsonCursor } from '../formats/json/cursor.ts';
import { parseJson } from '../formats/json/parse.ts';
import { fileAt, type PackFile, type PackFiles } from './pack-files.ts';

/** The files that a launcher's asset index names, by their path in a pack. Each one's key is its object's hash. */
export function parseAssetIndex(index: Uint8Array): Map<string, PackFile> {
  const objects = JsonCursor.of(parseJson(index, 'strict'), 'pack/asset-index').at('objects');
  const files = new Map<string, PackFile>();
  for (const [name, object] of objects.entries()) {
    const hash = object.at('hash');
    if (!/^[0-9a-f]{2,}$/.test(hash.string())) throw hash.mismatch('a hash in hexadecimal');
    // The one root file, which declares the game's languages.
    const path = name === 'pack.mcmeta' ? name : `assets/${name}`;
    files.set(path, { path, size: object.at('size').number(), key: hash.string() });
  }
  return files;
}

/** An asset index as a pack. As in the game, sizes and contents are not verified. */
export function linkTree(
  index: Uint8Array,
  readObjects: (hashes: readonly string[]) => Promise<(Uint8Array<ArrayBuffer> | undefined)[]>,
): PackFiles {
  const files = LayeredMap.of(parseAssetIndex(index));
  return {
    files,
    async read(paths) {
      const objects = await readObjects(paths.map((path) => fileAt(files, path).key));
      // An object that the launcher has not fetched reads as empty, which faults that one file and not the base.
      return objects.map((bytes = new Uint8Array(0)) => ({ bytes, method: 'store', size: bytes.length }));
    },
  };
}
