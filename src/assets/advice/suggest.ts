import { type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import type { Problem } from '../../core/problem.ts';
import { nextSlice, sliceIsSpent } from '../../core/time-slice.ts';
import type { ResourceLookup } from '../../resources/snapshot.ts';
import { renamedPath } from './renames.ts';

/** Where the thing would lie that a problem misses. */
const PLACES: Readonly<Record<string, readonly [directory: string, extension: string]>> = {
  'model/missing-texture': ['textures', '.png'],
  'model/missing-parent': ['models', '.json'],
  'blockstate/missing-model': ['models', '.json'],
  'item/missing-model': ['models', '.json'],
  'atlas/missing-texture': ['textures', '.png'],
  'equipment/missing-texture': ['textures', '.png'],
  'particle/missing-sprite': ['textures/particle', '.png'],
  'waypoint/missing-sprite': ['textures/gui/sprites', '.png'],
  'font/missing-reference': ['font', '.json'],
  'font/missing-file': ['textures', ''],
  'sound/missing-file': ['sounds', '.ogg'],
};

/** The id that a problem says is absent: every such message names it before any other. */
export function absentId({ code, message }: Problem): Id | undefined {
  if (!/\/(missing|dropped)/.test(code)) return undefined;
  const [, id, namespace, path] =
    /([a-z0-9_.-]+:[a-z0-9_./-]*[a-z0-9_])|assets\/([^/\s]+)\/(\S*\w)/.exec(message) ?? [];
  return id ?? (namespace && `${namespace}:${path}`);
}

/** Each absent id is compared with every known one, so a flood of them gets suggestions only for the first. */
const MOST_COMPARISONS = 20_000_000;

/** The same problems, in order. One that misses an id by a slip gains "Did you mean…?". */
export async function withSuggestions(problems: readonly Problem[], snapshot: ResourceLookup): Promise<Problem[]> {
  const listings = new Map<string, readonly Id[]>();
  const suggestions = new Map<string, Id | undefined>();
  const result: Problem[] = [];
  let comparisons = 0;
  for (const problem of problems) {
    const [directory, extension] = PLACES[problem.code] ?? [];
    const absent = directory && absentId(problem);
    if (!absent) {
      result.push(problem);
      continue;
    }
    const key = `${directory} ${absent}`;
    if (!suggestions.has(key) && comparisons < MOST_COMPARISONS) {
      if (sliceIsSpent()) await nextSlice();
      const bare = (id: Id): Id =>
        id.replace(`:${directory}/`, ':').slice(0, extension && id.endsWith(extension) ? -extension.length : undefined);
      const known = listings.get(directory + extension) ?? snapshot.list(directory, extension as string).map(bare);
      listings.set(directory + extension, known);
      comparisons += known.length;
      const renamed = renamedFile(bare(absent), directory, extension as string, snapshot);
      suggestions.set(key, renamed ? bare(renamed) : nearest(bare(absent), known));
    }
    const near = suggestions.get(key);
    result.push(near ? { ...problem, message: `${problem.message} Did you mean ${near}?` } : problem);
  }
  return result;
}

/** The file's new name, if the game renamed it. `grass` became `short_grass`, however near `glass` is. */
function renamedFile(id: Id, directory: string, extension: string, snapshot: ResourceLookup): Id | undefined {
  const renamed = namespaceOf(id) === 'minecraft' && renamedPath(`${directory}/${pathOf(id)}${extension}`, Infinity);
  return renamed ? snapshot.get(`minecraft:${renamed.path}`)?.id : undefined;
}

/** The same path in another namespace, or a name in another folder, or else one that differs by a few keys. */
export function nearest(wanted: Id, known: readonly Id[]): Id | undefined {
  const name = wanted.slice(Math.max(wanted.lastIndexOf('/'), wanted.indexOf(':')) + 1);
  const [path, namespace] = [pathOf(wanted), namespaceOf(wanted)];
  let best: Id | undefined;
  let least = Math.min(3, 1 + Math.ceil(name.length / 4));
  for (const id of known) {
    if (id === wanted) return undefined;
    const elsewhere =
      id.endsWith(name) && (pathOf(id) === path || (namespaceOf(id) === namespace && id.endsWith(`/${name}`)));
    const cost = elsewhere ? 1.5 : distance(wanted, id, least);
    if (cost < least) [best, least] = [id, cost];
  }
  return best;
}

/** Insertions, deletions, replacements and swaps of neighbours. Gives up at `limit`. */
function distance(a: string, b: string, limit: number): number {
  if (Math.abs(a.length - b.length) >= limit) return limit;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [restA, restB] = [a.slice(same), b.slice(same)];
  if (restA === '' || restB === '') return restA.length + restB.length;
  if (limit <= 1) return limit;
  const after = (skipA: number, skipB: number): number =>
    1 + distance(restA.slice(skipA), restB.slice(skipB), limit - 1);
  const swapped = restA[0] === restB[1] && restA[1] === restB[0];
  return Math.min(after(1, 1), after(1, 0), after(0, 1), swapped ? after(2, 2) : limit);
}
