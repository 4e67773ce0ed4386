import { compareText, type Id, pathOf } from '../core/identifier.ts';
import { forEachSliced, nextSlice, sliceIsSpent } from '../core/time-slice.ts';

/** Every listed id in plain string order, which sorts fastest. In it, a namespace's directory is one run. */
export type Listing = readonly Id[];

/** As many ids as can be sorted at once, well inside a slice. */
const SORT_RUN = 4096;

/** In the game's order, given sorted `namespaces`. */
export function listDirectory(
  listing: Listing,
  namespaces: readonly string[],
  directory: string,
  extension: string,
): Id[] {
  if (directory.endsWith('/')) throw new Error(`The directory '${directory}' must not end in a slash.`);
  const runs = namespaces
    .map((namespace) => startingWith(listing, directory === '' ? `${namespace}:` : `${namespace}:${directory}/`))
    .map((run) => endingWith(run, extension))
    .filter((run) => run.length > 0);
  if (runs.length <= 1) return runs[0] ?? [];
  // The sort is stable, so equal paths stay in the order of their namespaces.
  const entries = runs.flat().map((id) => ({ id, path: pathOf(id) }));
  return entries.sort((a, b) => compareText(a.path, b.path)).map(({ id }) => id);
}

function startingWith(listing: Listing, prefix: string): Listing {
  // No id holds a character as high as '~'.
  return listing.slice(firstNotBefore(listing, prefix), firstNotBefore(listing, `${prefix}~`));
}

function endingWith(ids: Listing, extension: string): Id[] {
  const found: Id[] = [];
  for (const id of ids) if (id.endsWith(extension)) found.push(id);
  return found;
}

/** Finds the changes' places by bisection, and only copies the ids between them. */
export async function updateListing(listing: Listing, added: readonly Id[], removed: readonly Id[]): Promise<Listing> {
  let kept = listing;
  if (removed.length > 0) {
    const gone = new Uint8Array(listing.length);
    await forEachSliced(removed, (id) => {
      gone[firstNotBefore(listing, id)] = 1;
    });
    kept = listing.filter((_, at) => !gone[at]);
  }
  return merge(kept, await sorted(added));
}

async function sorted(ids: readonly Id[]): Promise<Listing> {
  if (ids.length > SORT_RUN) {
    const half = ids.length >> 1;
    return merge(await sorted(ids.slice(0, half)), await sorted(ids.slice(half)));
  }
  if (ids.length > 32 && sliceIsSpent()) await nextSlice();
  return ids.toSorted();
}

async function merge(a: Listing, b: Listing): Promise<Listing> {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (short.length === 0) return long;
  if (a[a.length - 1] < b[0]) return a.concat(b);
  const merged: Id[] = [];
  let next = 0;
  await forEachSliced(short, (id) => {
    let low = next;
    let high = next;
    for (let step = 1; high < long.length && long[high] < id; step *= 2) {
      low = high + 1;
      high += step;
    }
    const end = firstNotBefore(long, id, low, Math.min(high, long.length));
    while (next < end) merged.push(long[next++]);
    merged.push(id);
  });
  return merged.concat(long.slice(next));
}

function firstNotBefore(listing: Listing, id: Id, low = 0, high = listing.length): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (listing[middle] < id) low = middle + 1;
    else high = middle;
  }
  return low;
}
