import { VANILLA } from '../core/built-in.ts';
import { type Id, isValidNamespace, isValidPath } from '../core/identifier.ts';
import { LayeredMap } from '../core/layered-map.ts';
import type { Problem } from '../core/problem.ts';
import { forEachSliced } from '../core/time-slice.ts';
import { isJunk } from '../packs/junk.ts';
import type { PackLayer, StackedPack } from '../packs/pack.ts';
import type { PackFile } from '../packs/pack-files.ts';
import { type IllegalName, illegalNameIn, problemsOfNames } from './illegal-names.ts';
import { jsonBytesOf } from './json-total.ts';
import { respelled } from './plural-folders.ts';

export const METADATA_SUFFIX = '.mcmeta';

/** One layer's files by id, with its overlays folded in. */
export interface LayerIndex {
  readonly byId: LayeredMap<PackFile>;
  /** The ids that have a `.mcmeta` here. Most have none, and asking for theirs would cost a new string each. */
  readonly described: LayeredMap<true>;
  /** How many ids each namespace has. */
  readonly namespaces: ReadonlyMap<string, number>;
  readonly jsonBytes: number;
  readonly problems: readonly Problem[];
  /** Files whose names make no id, by path. */
  readonly misnamed: LayeredMap<IllegalName>;
  /** What it was made from. */
  readonly files: LayeredMap<PackFile>;
  readonly settings: string;
}

/** A namespace's folder under one root. */
interface Folder {
  readonly root: string;
  readonly path: string;
  readonly namespace: string;
  readonly idPrefix: string;
  readonly legal: boolean;
}

/** One pass over a layer's files, or over those that changed since `base`. Undefined marks what is gone. */
interface Scan {
  readonly hasPluralFolders: boolean;
  readonly namesCount: boolean;
  readonly layer: PackLayer;
  readonly roots: readonly string[];
  readonly base: LayerIndex | undefined;
  readonly found: Map<Id, PackFile | undefined>;
  readonly described: Map<Id, true | undefined>;
  readonly misnamed: Map<string, IllegalName | undefined>;
  readonly namespaces: Map<string, number>;
  jsonBytes: number;
  /** The last file's. Neighbours mostly share it, which spares cutting it out and checking it for each. */
  folder: Folder;
}

/** `roots` hold the namespace folders, the winner first: ['new/assets/', 'assets/']. */
export async function indexLayer(
  { id: pack, hasPluralFolders = false }: StackedPack,
  layer: PackLayer,
  roots: readonly string[],
  earlier: LayerIndex | undefined,
): Promise<LayerIndex> {
  const { files } = layer.files;
  const settings = JSON.stringify([roots, layer.namespaces, hasPluralFolders]);
  const comparable = earlier?.settings === settings ? earlier : undefined;
  if (comparable?.files === files) return comparable;
  const changed = comparable && files.changedSince(comparable.files);
  const base = changed && changed.length <= files.size / 2 ? comparable : undefined;

  const scan: Scan = {
    hasPluralFolders,
    namesCount: pack !== VANILLA,
    layer,
    roots,
    base,
    found: new Map(),
    described: new Map(),
    misnamed: new Map(),
    namespaces: new Map(base?.namespaces),
    jsonBytes: base?.jsonBytes ?? 0,
    folder: folderOf('/', ''),
  };
  if (base && changed) await forEachSliced(changed, (path) => visitRoots(scan, path, files.get(path)));
  else await forEachSliced(files.values(), (file) => visitRoots(scan, file.path, file));

  const { found, misnamed: misnamedNow, namespaces, jsonBytes } = scan;
  // Without a base every path that was visited exists, so nothing is undefined.
  const byId = base?.byId.with(found) ?? LayeredMap.of(found as Map<Id, PackFile>);
  const described = base?.described.with(scan.described) ?? LayeredMap.of(scan.described as Map<Id, true>);
  const misnamed = base?.misnamed.with(misnamedNow) ?? LayeredMap.of(misnamedNow as Map<string, IllegalName>);
  const problems = misnamed === base?.misnamed ? base.problems : problemsOfNames(pack, misnamed.values());
  return { byId, described, namespaces, jsonBytes, problems, misnamed, files, settings };
}

function visitRoots(scan: Scan, path: string, copy: PackFile | undefined): void {
  for (const root of scan.roots) {
    if (scan.folder.root !== root || !path.startsWith(scan.folder.path)) {
      const slash = path.startsWith(root) ? path.indexOf('/', root.length) : -1;
      if (slash < 0) continue;
      scan.folder = folderOf(path.slice(0, slash + 1), root);
    }
    if (scan.layer.namespaces?.includes(scan.folder.namespace) ?? true) visit(scan, path, copy);
  }
}

function folderOf(path: string, root: string): Folder {
  const namespace = path.slice(root.length, -1);
  return { root, path, namespace, idPrefix: `${namespace}:`, legal: isValidNamespace(namespace) };
}

function visit(scan: Scan, path: string, copy: PackFile | undefined): void {
  const { folder, roots, found, namespaces } = scan;
  const rest = path.slice(folder.path.length);
  if (!folder.legal || !isValidPath(rest)) {
    // No author can mend the base's names.
    if (isJunk(path) || !scan.namesCount) return;
    scan.misnamed.set(path, copy && illegalNameIn(folder, rest));
    return;
  }
  const id = folder.idPrefix + (scan.hasPluralFolders ? respelled(rest) : rest);
  if (roots.length > 1 && found.has(id)) return;
  const file = roots.length > 1 ? topCopy(scan.layer.files.files, roots, path.slice(folder.root.length)) : copy;
  found.set(id, file);
  if (id.endsWith(METADATA_SUFFIX)) scan.described.set(id.slice(0, -METADATA_SUFFIX.length), file && true);
  const old = scan.base?.byId.get(id);
  scan.jsonBytes += jsonBytesOf(file) - jsonBytesOf(old);
  const growth = Number(file !== undefined) - Number(old !== undefined);
  const count = (namespaces.get(folder.namespace) ?? 0) + growth;
  if (count > 0) namespaces.set(folder.namespace, count);
  else namespaces.delete(folder.namespace);
}

function topCopy(files: LayeredMap<PackFile>, roots: readonly string[], rest: string): PackFile | undefined {
  for (const root of roots) {
    const file = files.get(root + rest);
    if (file) return file;
  }
  return undefined;
}
