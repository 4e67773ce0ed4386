import { type Id, pathOf } from '../core/identifier.ts';
import { MOST_ALIKE } from '../core/limits.ts';
import type { Problem } from '../core/problem.ts';
import type { Resource, ResourceLookup, Snapshot, SnapshotChanges } from '../resources/snapshot.ts';

/** Looks files up on behalf of one cached value, which is rebuilt when any answer changes: misses and listings too. */
export interface Reader extends ResourceLookup {
  /** The problem is kept with the value, and reported again for as long as the value is reused. */
  report(problem: Problem): void;
}

/** Pairs of a kind and a key, in one flat array: there is one of these for each of many thousand values. */
export type Reads = readonly string[];

const WINNER = ':winner';
const STACK = ':stack';
const LISTING = ':listing';
const NAMESPACES = ':namespaces';

export class Recorder implements Reader {
  readonly reads: string[] = [];
  problems: Problem[] | undefined;
  readonly #snapshot: Snapshot;
  #alike: Map<string, number> | undefined;

  constructor(snapshot: Snapshot) {
    this.#snapshot = snapshot;
  }

  get(id: Id): Resource | undefined {
    this.reads.push(WINNER, id);
    return this.#snapshot.get(id);
  }

  stack(id: Id): readonly Resource[] {
    this.reads.push(STACK, id);
    return this.#snapshot.stack(id);
  }

  list(directory: string, extension: string): readonly Id[] {
    this.reads.push(LISTING, `${directory}/*${extension}`);
    return this.#snapshot.list(directory, extension);
  }

  namespaces(): readonly string[] {
    this.reads.push(NAMESPACES, '');
    return this.#snapshot.namespaces();
  }

  report(problem: Problem): void {
    this.problems ??= [];
    this.#alike ??= new Map();
    const kind = `${problem.severity} ${problem.code} ${problem.pack} ${problem.path}`;
    const count = (this.#alike.get(kind) ?? 0) + 1;
    this.#alike.set(kind, count);
    if (count < MOST_ALIKE) this.problems.push(problem);
    if (count !== MOST_ALIKE) return;
    this.problems.push({ ...problem, message: `${problem.message} Further ones in this file are not listed.` });
  }
}

/** The reads that would now get another answer, by kind. */
export type Outdated = ReadonlyMap<string, ReadonlySet<string>>;

/** `listings` are the patterns that were ever listed, since those cannot be derived from the changed ids. */
export function outdatedReads(changes: SnapshotChanges, listings: Iterable<string>): Outdated {
  const listedPaths = [...changes.listed].map(pathOf);
  const changedListings = [...listings].filter((pattern) => {
    const [prefix, extension] = pattern.split('*');
    return listedPaths.some((path) => path.startsWith(prefix) && path.endsWith(extension));
  });
  return new Map([
    [WINNER, changes.winners],
    [STACK, changes.stacks],
    [LISTING, new Set(changedListings)],
    [NAMESPACES, new Set(changes.namespaces ? [''] : [])],
  ]);
}

export function collectListings(reads: Reads, listings: Set<string>): void {
  for (let at = 0; at < reads.length; at += 2) if (reads[at] === LISTING) listings.add(reads[at + 1]);
}

export function isOutdated(reads: Reads, outdated: Outdated): boolean {
  for (let at = 0; at < reads.length; at += 2) if (outdated.get(reads[at])?.has(reads[at + 1])) return true;
  return false;
}

export function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => Object.is(item, b[index]));
}
