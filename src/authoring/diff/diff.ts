import { compareText, type Id } from '../../core/identifier.ts';
import { FaultError } from '../../core/problem.ts';
import { overlayDirectories } from '../../packs/metadata/pack-metadata.ts';
import type { PackFiles } from '../../packs/pack-files.ts';
import { readJsonBytes } from '../../packs/unpack-file.ts';
import { type Comparer, type Held, heldIn, type OnProgress, type Pair } from './comparer.ts';
import { formOf, type Likeness } from './content.ts';

export interface Change extends Pick<Likeness, 'sizes' | 'fault'> {
  /** Inside the pack. */
  readonly path: string;
  readonly change: 'added' | 'removed' | 'changed';
  readonly before?: Held;
  readonly after?: Held;
}

export interface Diff {
  /** By path. */
  readonly changes: readonly Change[];
  /** How many files both have, with the same content. */
  readonly same: number;
  /** Of those, the images in which fully transparent pixels have other colours. */
  readonly unseen: readonly string[];
}

/** What differs between two versions of a pack, or two jars. */
export async function diffPacks(
  old: PackFiles,
  now: PackFiles,
  comparer: Comparer,
  onProgress?: OnProgress,
): Promise<Diff> {
  const [oldPaths, newPaths] = await Promise.all([old, now].map(pathsOf));
  const paths = [...new Set([...oldPaths, ...newPaths])].sort(compareText);
  const sides = paths.map((path) => ({
    path,
    before: oldPaths.has(path) ? heldIn(old, path) : undefined,
    after: newPaths.has(path) ? heldIn(now, path) : undefined,
  }));
  const pairs = sides.flatMap(({ before, after }): Pair[] => (before && after ? [[before, after]] : []));
  const likenesses = await comparer.compare(pairs, onProgress);
  const added = sides.flatMap(({ path, before, after }) =>
    after && !before && assetAt(path) && /^(image|json)$/.test(formOf(path)) ? { files: [after], params: path } : [],
  );
  const vetted = await comparer.run<Pick<Likeness, 'fault'>>('vetFiles', added);
  const faults = new Map(added.map(({ params }, at) => [params, vetted[at]]));
  const changes: Change[] = [];
  const unseen: string[] = [];
  let next = 0;
  for (const side of sides) {
    if (!side.before || !side.after) {
      changes.push({ ...side, ...faults.get(side.path), change: side.after ? 'added' : 'removed' });
      continue;
    }
    const { verdict, ...facts } = likenesses[next++];
    if (verdict === 'changed') changes.push({ ...side, ...facts, change: 'changed' });
    else if (verdict === 'unseen') unseen.push(side.path);
  }
  return { changes, same: paths.length - changes.length, unseen };
}

/** As much of a zip as of a folder is the pack: no `.git`, no sources, and of a jar no code. */
async function pathsOf(pack: PackFiles): Promise<Set<string>> {
  const folders = new Set(['assets', 'data', ...(await overlaysOf(pack))]);
  function belongs(path: string): boolean {
    const slash = path.indexOf('/');
    return slash < 0 ? !/^\.|\.class$/.test(path) : folders.has(path.slice(0, slash)) && !path.endsWith('/');
  }
  return new Set([...pack.files.keys()].filter(belongs));
}

async function overlaysOf(pack: PackFiles): Promise<string[]> {
  try {
    return pack.files.has('pack.mcmeta') ? overlayDirectories(await readJsonBytes(pack, 'pack.mcmeta')) : [];
  } catch (error) {
    if (error instanceof FaultError) return [];
    throw error;
  }
}

/** The asset that a path holds or describes, in any overlay: 'minecraft:textures/block/stone.png'. */
export function assetAt(path: string): Id | undefined {
  const [, namespace, name] = /^(?:[^/]+\/)??assets\/([^/]+)\/(.+?)(?:\.mcmeta)?$/.exec(path) ?? [];
  return name && !path.startsWith('data/') ? `${namespace}:${name}` : undefined;
}

/** '2 changed, 1 added' */
export function describeCounts(changes: readonly Pick<Change, 'change'>[]): string {
  const counts = (['changed', 'added', 'removed'] as const).flatMap((kind) => {
    const { length } = changes.filter(({ change }) => change === kind);
    return length > 0 ? `${length.toLocaleString('en')} ${kind}` : [];
  });
  return counts.join(', ') || 'No changes';
}
