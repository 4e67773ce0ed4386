import { fileIdOf, type Id, idOfFile, namespaceOf, pathOf } from '../../core/identifier.ts';
import type { Missing, Problem } from '../../core/problem.ts';
import { nextSlice, sliceIsSpent } from '../../core/time-slice.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { ResourceLookup } from '../../resources/snapshot.ts';

/** One folder's ids, and the answers that hold while no file joins or leaves it. */
interface Folder {
  readonly files: readonly Id[];
  readonly known: readonly Id[];
  readonly answers: Map<Id, Id | undefined>;
}

/** Each absent id is compared with every known one, so a flood of them gets suggestions only for the first. */
const MOST_COMPARISONS = 20_000_000;

export type SuggestionCache = Map<string, Folder>;

/**
 * Gives the same problems, in order. One that misses an id by a slip gains a `suggestion`, and "Did you mean…?".
 * `folders` carries the answers from one reload to the next.
 */
export async function withSuggestions(
  problems: readonly Problem[],
  snapshot: Pick<ResourceLookup, 'list'>,
  folders: SuggestionCache = new Map(),
): Promise<Problem[]> {
  if (!problems.some(({ missing }) => missing)) return [...problems];
  const { otherNames } = await import('../../assets/moves/moves.ts');
  const listed = new Set<string>();
  let comparisons = 0;

  function suggestionFor({ id, directory, extension = '' }: Missing): Id | undefined {
    if (directory === undefined) return undefined;
    const bare = (file: Id): Id => idOfFile(file, directory, extension);
    const key = directory + extension;
    if (!listed.has(key)) {
      listed.add(key);
      const files = snapshot.list(directory, extension);
      const earlier = folders.get(key)?.files;
      if (!earlier || !sameItems(files, earlier))
        folders.set(key, { files, known: files.map(bare), answers: new Map() });
    }
    const { known, answers } = folders.get(key) as Folder;
    if (!answers.has(id) && comparisons < MOST_COMPARISONS) {
      comparisons += known.length;
      const wanted = extension && id.endsWith(extension) ? id.slice(0, -extension.length) : id;
      // `grass` became `short_grass`, however near `glass` is.
      const names = otherNames(fileIdOf(wanted as Id, directory, extension)).map(bare);
      answers.set(id, names.find((name) => known.includes(name)) ?? nearest(wanted, known));
    }
    return answers.get(id);
  }

  const result: Problem[] = [];
  for (const problem of problems) {
    if (problem.missing && sliceIsSpent()) await nextSlice();
    const suggestion = problem.missing && suggestionFor(problem.missing);
    result.push(
      suggestion ? { ...problem, message: `${problem.message} Did you mean ${suggestion}?`, suggestion } : problem,
    );
  }
  return result;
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
