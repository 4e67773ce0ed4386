import { LayeredMap } from '../core/layered-map.ts';
import type { PrepareContext } from '../reload/prepare-context.ts';
import type { ResourceFile } from '../resources/snapshot.ts';

/** Equal for two files while they are the same copy with the same content. */
export function copyKey({ pack, path, key }: ResourceFile): string {
  return `${pack}\n${path}\n${key}`;
}

/**
 * Every copy of these paths in every namespace, in loading order. A copy stays the same object while its content does,
 * so that a table over them reads only changed files.
 */
export function listCopies(
  context: Pick<PrepareContext, 'memo'>,
  paths: readonly string[],
): Promise<LayeredMap<ResourceFile>> {
  return context.memo<LayeredMap<ResourceFile>>('copies', paths, (reader, previous) => {
    const copies = new Map<string, ResourceFile>();
    for (const path of paths) {
      for (const file of reader.namespaces().flatMap((namespace) => reader.stack(`${namespace}:${path}`))) {
        copies.set(copyKey(file), previous?.get(copyKey(file)) ?? file);
      }
    }
    return previous && [...previous.keys()].join() === [...copies.keys()].join() ? previous : LayeredMap.of(copies);
  });
}
