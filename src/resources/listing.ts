import { compareText, type Id, namespaceOf, pathOf } from '../core/identifier.ts';
import { forEachSliced, nextSlice, sliceIsSpent } from '../core/time-slice.ts';

interface Entry {
  readonly path: string;
  readonly id: Id;
}

/** Every listed id in the game's order, in which a directory is one run. */
export type Listing = readonly Entry[];

/** As many entries as can be sorted at once, well inside a slice. */
const SORT_RUN = 2048;

export function listDirectory(listing: Listing, directory: string, extension: string): Id[] {
  if (directory.endsWith('/')) throw new Error(`The directory '${directory}' must not end in a slash.`);
  const ids: Id[] = [];
  // '0' is the character after '/'.
  const start = directory === '' ? 0 : firstNotBefore(listing, { path: `${directory}/`, id: '' });
  const end = directory === '' ? listing.length : firstNotBefore(listing, { path: `${directory}0`, id: '' });
  for (let at = start; at < end; at++) if (listing[at].path.endsWith(extension)) ids.push(listing[at].id);
  return ids;
}

/** Finds the changes' places by bisection, and only copies the entries between them. */
export async function updateListing(listing: Listing, added: readonly Id[], removed: readonly Id[]): Promise<Listing> {
  let kept = listing;
  if (removed.length > 0) {
    const gone = new Uint8Array(listing.length);
    await forEachSliced(removed, (id) => {
      gone[firstNotBefore(listing, entryOf(id))] = 1;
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
  return ids.map(entryOf).sort(compareEntries);
}

async function merge(a: Listing, b: Listing): Promise<Listing> {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (short.length === 0) return long;
  if (compareEntries(a[a.length - 1], b[0]) < 0) return a.concat(b);
  const merged: Entry[] = [];
  let next = 0;
  await forEachSliced(short, (entry) => {
    let step = 1;
    while (next + step < long.length && compareEntries(long[next + step], entry) < 0) step *= 2;
    const place = firstNotBefore(long, entry, next, Math.min(next + step, long.length));
    while (next < place) merged.push(long[next++]);
    merged.push(entry);
  });
  return merged.concat(long.slice(next));
}

function firstNotBefore(listing: Listing, entry: Entry, low = 0, high = listing.length): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compareEntries(listing[middle], entry) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

function entryOf(id: Id): Entry {
  return { path: pathOf(id), id };
}

function compareEntries(a: Entry, b: Entry): number {
  if (a.path !== b.path) return a.path < b.path ? -1 : 1;
  return compareText(namespaceOf(a.id), namespaceOf(b.id));
}
