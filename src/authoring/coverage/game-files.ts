import { type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import type { OpenedBase } from '../../packs/base.ts';
import type { StackedPack } from '../../packs/pack.ts';
import type { PackFiles } from '../../packs/pack-files.ts';
import type { Held } from '../diff/comparer.ts';

export const GAME_NAMESPACE = /^(minecraft|realms):/;

export function pathOfAsset(id: Id): string {
  return `assets/${namespaceOf(id)}/${pathOf(id)}`;
}

/** The assets under some roots of a pack, by id. The last root wins. */
export function assetsIn(source: PackFiles, roots: readonly string[] = ['assets/']): Map<Id, Held> {
  const found = new Map<Id, Held>();
  for (const root of roots) {
    for (const file of source.files.values()) {
      const slash = file.path.startsWith(root) ? file.path.indexOf('/', root.length) : -1;
      if (slash < 0 || file.path.endsWith('/')) continue;
      found.set(`${file.path.slice(root.length, slash)}:${file.path.slice(slash + 1)}`, { file, source });
    }
  }
  return found;
}

/** With the overlays that apply, and whether or not the game accepts their names. */
export function assetsOfPack({ layers, overlays = [] }: StackedPack): Map<Id, Held> {
  const roots = ['assets/', ...overlays.map((directory) => `${directory}/assets/`)];
  return new Map(layers.flatMap(({ files }) => [...assetsIn(files, roots)]));
}

/** The jar's files and the launcher's, without what our own art fills in under them. */
export function gameFiles({ stacked, files }: Pick<OpenedBase, 'stacked' | 'files'>): Map<Id, Held> {
  const layers = stacked.layers.slice(stacked.layers.findIndex((layer) => layer.files === files));
  return new Map(layers.flatMap((layer) => [...assetsIn(layer.files)]).filter(([id]) => GAME_NAMESPACE.test(id)));
}
