import { compareText } from '../core/identifier.ts';
import { LayeredMap } from '../core/layered-map.ts';
import type { Problem } from '../core/problem.ts';
import { forEachSliced } from '../core/time-slice.ts';
import type { Snapshot } from '../resources/snapshot.ts';
import {
  collectListings,
  isOutdated,
  type Outdated,
  type Reader,
  type Reads,
  Recorder,
  sameItems,
} from './recorder.ts';

export type Sources = Readonly<Record<string, LayeredMap<unknown>>>;
type ValueOf<Source> = Source extends LayeredMap<infer Value> ? Value : never;

/** One key of a table that has to be computed. What it reads and reports belongs to that key alone. */
export interface Row<Input, S extends Sources = Record<never, never>> extends Reader {
  readonly key: string;
  readonly input: Input;
  /** Reads an entry of another table, and depends on it. */
  from<Name extends keyof S & string>(source: Name, key: string): ValueOf<S[Name]> | undefined;
}

/** Many values of one kind, each cached alone, and computed in batches. */
export interface TableSpec<Input, Value, S extends Sources> {
  /** Unique within the listener. */
  readonly name: string;
  /** The keys. A row is computed again when its input is another object, or when something that it read changed. */
  readonly rows: LayeredMap<Input>;
  /** Settings that every row depends on, compared by identity. */
  readonly inputs?: readonly unknown[];
  readonly sources?: S;
  /** The rows' values, in order; a row that gets none has its key left out. Not called when no row is outdated. */
  compute(rows: readonly Row<Input, S>[]): Promise<readonly (Value | undefined)[]>;
  /** When a new value equals the old, the old is kept, and what depends on it is spared. */
  equals?(a: Value, b: Value): boolean;
}

/** Rows by what they read. It only grows, so that generations can share it; a row's own reads have the last word. */
type Dependents = Map<string, Map<string, Set<string>>>;

export interface TableState {
  readonly rows: LayeredMap<unknown>;
  readonly inputs: readonly unknown[];
  readonly sources: Sources;
  readonly values: LayeredMap<unknown>;
  readonly reads: LayeredMap<Reads>;
  readonly rowProblems: LayeredMap<readonly Problem[]>;
  /** In key order, so that a warm reload lists them as a cold one does. */
  readonly problems: readonly Problem[];
  /** Built by the first reload that needs it: a cold load does not. */
  readonly index: { dependents?: Promise<Dependents> };
}

export interface TableSurroundings {
  readonly snapshot: Snapshot;
  readonly outdated: Outdated;
  readonly listings: Set<string>;
}

class TableRow<Input, S extends Sources> extends Recorder implements Row<Input, S> {
  readonly key: string;
  readonly input: Input;
  readonly #sources: Sources;

  constructor(snapshot: Snapshot, key: string, input: Input, sources: Sources) {
    super(snapshot);
    this.key = key;
    this.input = input;
    this.#sources = sources;
  }

  from<Name extends keyof S & string>(source: Name, key: string): ValueOf<S[Name]> | undefined {
    this.reads.push(source, key);
    return this.#sources[source].get(key) as ValueOf<S[Name]> | undefined;
  }
}

export async function updateTable<Input, Value, S extends Sources>(
  spec: TableSpec<Input, Value, S>,
  earlier: TableState | undefined,
  { snapshot, outdated, listings }: TableSurroundings,
): Promise<TableState> {
  const current = { rows: spec.rows, inputs: spec.inputs ?? [], sources: spec.sources ?? {} };
  const base = earlier && sameItems(earlier.inputs, current.inputs) ? earlier : undefined;
  const keys = base ? await outdatedKeys(base, current, outdated) : spec.rows.keys();

  const rows: TableRow<Input, S>[] = [];
  // In these three, undefined removes a key.
  const values = new Map<string, unknown>();
  const reads = new Map<string, Reads | undefined>();
  const problems = new Map<string, readonly Problem[] | undefined>();
  await forEachSliced(keys, (key) => {
    const input = spec.rows.get(key);
    if (input !== undefined) rows.push(new TableRow(snapshot, key, input, current.sources));
    else for (const column of [values, reads, problems]) column.set(key, undefined);
  });
  const results = rows.length > 0 ? await spec.compute(rows) : [];
  const dependents = await base?.index.dependents;
  await forEachSliced(rows, (row, at) => {
    const result = results[at];
    const old = spec.equals && (earlier?.values.get(row.key) as Value | undefined);
    const value = old !== undefined && result !== undefined && spec.equals?.(old, result) ? old : result;
    if (base || value !== undefined) values.set(row.key, value);
    if (base || row.reads.length > 0) reads.set(row.key, row.reads);
    if (base || row.problems) problems.set(row.key, row.problems);
    collectListings(row.reads, listings);
    if (dependents) addDependent(dependents, row.key, row.reads);
  });

  const rowProblems = patched(base?.rowProblems, problems);
  return {
    ...current,
    values: patched(base?.values, values),
    reads: patched(base?.reads, reads),
    rowProblems,
    problems: rowProblems === base?.rowProblems ? base.problems : inKeyOrder(rowProblems),
    // An index that does not know these rows must not be passed on.
    index: base && (dependents || rows.length === 0) ? base.index : {},
  };
}

function patched<Value>(
  base: LayeredMap<Value> | undefined,
  changes: Map<string, Value | undefined>,
): LayeredMap<Value> {
  return base ? base.with(changes) : LayeredMap.of(changes as Map<string, Value>);
}

function inKeyOrder(rowProblems: LayeredMap<readonly Problem[]>): Problem[] {
  return [...rowProblems].sort(([a], [b]) => compareText(a, b)).flatMap(([, problems]) => problems);
}

async function outdatedKeys(
  base: TableState,
  current: Pick<TableState, 'rows' | 'sources'>,
  outdatedFiles: Outdated,
): Promise<Set<string>> {
  const keys = new Set(current.rows.changedSince(base.rows));
  const outdated = new Map(outdatedFiles);
  for (const [name, source] of Object.entries(current.sources)) {
    outdated.set(name, new Set(source.changedSince(base.sources[name])));
  }
  if ([...outdated.values()].every((changed) => changed.size === 0)) return keys;

  base.index.dependents ??= indexDependents(base.reads);
  for (const [kind, byKey] of await base.index.dependents) {
    await forEachSliced(outdated.get(kind) ?? [], (changed) => {
      for (const key of byKey.get(changed) ?? []) {
        if (!keys.has(key) && isOutdated(base.reads.get(key) ?? [], outdated)) keys.add(key);
      }
    });
  }
  return keys;
}

async function indexDependents(reads: LayeredMap<Reads>): Promise<Dependents> {
  const dependents: Dependents = new Map();
  await forEachSliced(reads, ([key, rowReads]) => addDependent(dependents, key, rowReads));
  return dependents;
}

function addDependent(dependents: Dependents, rowKey: string, reads: Reads): void {
  for (let at = 0; at < reads.length; at += 2) {
    const byKey = dependents.get(reads[at]) ?? new Map<string, Set<string>>();
    dependents.set(reads[at], byKey);
    byKey.set(reads[at + 1], (byKey.get(reads[at + 1]) ?? new Set<string>()).add(rowKey));
  }
}
