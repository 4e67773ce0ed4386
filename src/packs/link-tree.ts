import * as v from 'valibot';
import { LayeredMap } from '../core/layered-map.ts';
import { FaultError } from '../core/problem.ts';
import { parseJson } from '../formats/json/parse.ts';
import { fileAt, type PackFile, type PackFiles } from './pack-files.ts';

const ASSET_INDEX = v.object({
  objects: v.record(v.string(), v.object({ hash: v.pipe(v.string(), v.regex(/^[0-9a-f]{2,}$/)), size: v.number() })),
});

/** The files that a launcher's asset index names, by their path in a pack. Each one's key is its object's hash. */
export function parseAssetIndex(index: Uint8Array): Map<string, PackFile> {
  const parsed = v.safeParse(ASSET_INDEX, parseJson(index, 'strict').value);
  if (!parsed.success)
    throw new FaultError('pack/asset-index', `It is not an asset index: ${parsed.issues[0].message}.`);
  const files = new Map<string, PackFile>();
  for (const [name, { hash, size }] of Object.entries(parsed.output.objects)) {
    // The one root file, which declares the game's languages.
    const path = name === 'pack.mcmeta' ? name : `assets/${name}`;
    files.set(path, { path, size, key: hash });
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
