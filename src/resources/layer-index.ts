import { compareText, type Id, isValidNamespace, isValidPath } from '../core/identifier.ts';
import { LayeredMap } from '../core/layered-map.ts';
import type { Problem } from '../core/problem.ts';
import { forEachSliced } from '../core/time-slice.ts';
import { isJunk } from '../packs/junk.ts';
import type { PackLayer } from '../packs/pack.ts';
import type { PackFile } from '../packs/pack-files.ts';

/** One layer's files by id, with its overlays folded in. */
export interface LayerIndex {
  readonly byId: LayeredMap<PackFile>;
  /** How many ids each namespace has. */
  readonly namespaces: ReadonlyMap<string, number>;
  readonly problems: readonly Problem[];
  /** Files whose names make no id, by path. */
  readonly misnamed: LayeredMap<Problem>;
  /** What it was made from. */
  readonly files: LayeredMap<PackFile>;
  readonly settings: string;
}

/** `roots` hold the namespace folders, the winner first: ['new/assets/', 'assets/']. */
export async function indexLayer(
  pack: string,
  layer: PackLayer,
  roots: readonly string[],
  earlier: LayerIndex | undefined,
): Promise<LayerIndex> {
  const { files } = layer.files;
  const settings = JSON.stringify([roots, layer.namespaces]);
  const comparable = earlier?.settings === settings ? earlier : undefined;
  if (comparable?.files === files) return comparable;
  const changed = comparable && files.changedSince(comparable.files);
  const base = changed && changed.length <= files.size / 2 ? comparable : undefined;

  const found = new Map<Id, PackFile | undefined>();
  const misnamedNow = new Map<string, Problem | undefined>();
  const namespaces = new Map(base?.namespaces);
  // Neighbours mostly share a namespace, which spares cutting it out and checking it for each.
  let folder = '/';
  let namespace = '';
  let prefix = '';
  let legal = false;

  function visit(path: string, root: string, copy: PackFile | undefined): void {
    const slash = path.indexOf('/', root.length);
    if (slash < 0) return;
    if (slash + 1 !== folder.length || !path.startsWith(folder) || slash - root.length !== namespace.length) {
      folder = path.slice(0, slash + 1);
      namespace = path.slice(root.length, slash);
      prefix = `${namespace}:`;
      legal = isValidNamespace(namespace);
    }
    if (layer.namespaces && !layer.namespaces.includes(namespace)) return;
    const rest = path.slice(slash + 1);
    if (!legal || !isValidPath(rest)) {
      if (isJunk(path)) return;
      if (copy) misnamedNow.set(path, misnamedProblem(pack, path, legal ? undefined : folder));
      else misnamedNow.set(path, undefined);
      return;
    }
    const id = prefix + rest;
    if (roots.length > 1 && found.has(id)) return;
    const file = roots.length > 1 ? topCopy(files, roots, path.slice(root.length)) : copy;
    found.set(id, file);
    const growth = Number(file !== undefined) - Number(base?.byId.has(id) ?? false);
    const count = (namespaces.get(namespace) ?? 0) + growth;
    if (count > 0) namespaces.set(namespace, count);
    else namespaces.delete(namespace);
  }

  function visitRoots(path: string, copy: PackFile | undefined): void {
    for (const root of roots) if (path.startsWith(root)) visit(path, root, copy);
  }
  if (base && changed) await forEachSliced(changed, (path) => visitRoots(path, files.get(path)));
  else await forEachSliced(files.values(), (file) => visitRoots(file.path, file));

  // Without a base every path that was visited exists, so nothing is undefined.
  const byId = base?.byId.with(found) ?? LayeredMap.of(found as Map<Id, PackFile>);
  const misnamed = base?.misnamed.with(misnamedNow) ?? LayeredMap.of(misnamedNow as Map<string, Problem>);
  const problems = misnamed === base?.misnamed ? base.problems : distinctProblems(misnamed);
  return { byId, namespaces, problems, misnamed, files, settings };
}

function topCopy(files: LayeredMap<PackFile>, roots: readonly string[], rest: string): PackFile | undefined {
  for (const root of roots) {
    const file = files.get(root + rest);
    if (file) return file;
  }
  return undefined;
}

function misnamedProblem(pack: string, path: string, namespaceFolder: string | undefined): Problem {
  const [code, what, where] = namespaceFolder
    ? ['pack/illegal-namespace', 'namespace and all that it holds', namespaceFolder.slice(0, -1)]
    : ['pack/illegal-file-name', 'file', path];
  const message = `The game ignores this ${what}: names may use only a-z, 0-9, "_", "-" and ".". Rename it, in lower case and without spaces.`;
  return { severity: 'warning', code, pack, path: where, message };
}

/** The files of an illegal namespace share one problem. */
function distinctProblems(misnamed: LayeredMap<Problem>): Problem[] {
  const byPath = new Map([...misnamed.values()].map((problem) => [problem.path, problem]));
  return [...byPath.values()].sort((a, b) => compareText(a.path, b.path));
}
