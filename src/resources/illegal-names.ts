import { compareText, isValidPath } from '../core/identifier.ts';
import type { Problem } from '../core/problem.ts';

/** The outermost name in a file's path that the game refuses. */
export interface IllegalName {
  readonly kind: 'namespace' | 'folder' | 'file';
  /** Up to the end of that name. */
  readonly path: string;
}

/** `rest` is the file's path inside its namespace's folder. */
export function illegalNameIn(folder: { path: string; legal: boolean }, rest: string): IllegalName {
  if (!folder.legal) return { kind: 'namespace', path: folder.path.slice(0, -1) };
  const names = rest.split('/');
  const depth = names.findIndex((name) => !isValidPath(name)) + 1;
  return { kind: depth < names.length ? 'folder' : 'file', path: folder.path + names.slice(0, depth).join('/') };
}

/** The files of a badly named folder share one problem. */
export function problemsOfNames(pack: string, names: Iterable<IllegalName>): Problem[] {
  const byPath = new Map<string, { kind: IllegalName['kind']; count: number }>();
  for (const { kind, path } of names) byPath.set(path, { kind, count: (byPath.get(path)?.count ?? 0) + 1 });
  const problems = [...byPath].map(([path, { kind, count }]): Problem => {
    const what = kind === 'file' ? kind : `${kind} and the ${count === 1 ? 'file' : `${count} files`} in it`;
    const message = `The game ignores this ${what}: names may use only a-z, 0-9, "_", "-" and ".". Rename it, in lower case and without spaces.`;
    const code = kind === 'namespace' ? 'pack/illegal-namespace' : 'pack/illegal-file-name';
    return { severity: 'warning', code, pack, path, message };
  });
  return problems.sort((a, b) => compareText(a.path, b.path));
}
