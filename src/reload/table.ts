import { compareText } from '../core/identifier.ts';
import { keepShapeOf } from '../core/keep-shape.ts';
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

keepShapeOf(new TableRow({} as Snapshot, '', undefined, {}));

export async function updateTable<Input, Value, S extends Sources>(
  spec: TableSpec<Input, Value, S>,
  earlier: TableState | undefined,
  { snapshot, outdated, listings }: TableSurroundings,
): Promise<TableState> {
  const current = { rows: spec.rows, inputs: spec.inputs ?? [], sources: spec.sources ?? {} };
  const base = earlier && sameItems(earlier.inputs, current.inputs) ? earlier : undefined;
  const keys = base ? await outdatedKeys(base, current, outdated) : spec.rows.keys();

  const update: Update<Input, Value, S> = {
    spec,
    snapshot,
    listings,
    sources: current.sources,
    earlier,
    isWarm: base !== undefined,
    rows: [],
    results: [],
    dependents: undefined,
    values: new Map(),
    reads: new Map(),
    problems: new Map(),
  };
  const { rows, values, reads, problems } = update;
  await forEachSliced(keys, openRow, update);
  if (rows.length > 0) update.results = await spec.compute(rows);
  update.dependents = await base?.index.dependents;
  await forEachSliced(rows, closeRow, update);

  const rowProblems = patched(base?.rowProblems, problems);
  return {
    ...current,
    values: patched(base?.values, values),
    reads: patched(base?.reads, reads),
    rowProblems,
    problems: rowProblems === base?.rowProblems ? base.problems : inKeyOrder(rowProblems),
    // An index that does not know these rows must not be passed on.
    index: base && (update.dependents || rows.length === 0) ? base.index : {},
  };
}

/** One table's outdated rows, and what they change. In the last three, undefined removes a key. */
interface Update<Input, Value, S extends Sources> extends Omit<TableSurroundings, 'outdated'> {
  readonly spec: TableSpec<Input, Value, S>;
  readonly sources: Sources;
  readonly earlier: TableState | undefined;
  /** Whether the changes are laid over the earlier state. */
  readonly isWarm: boolean;
  readonly rows: TableRow<Input, S>[];
  results: readonly (Value | undefined)[];
  dependents: Dependents | undefined;
  readonly values: Map<string, unknown>;
  readonly reads: Map<string, Reads | undefined>;
  readonly problems: Map<string, readonly Problem[] | undefined>;
}

function openRow<Input, Value, S extends Sources>(key: string, update: Update<Input, Value, S>): void {
  const input = update.spec.rows.get(key);
  if (input !== undefined) update.rows.push(new TableRow(update.snapshot, key, input, update.sources));
  else for (const column of [update.values, update.reads, update.problems]) column.set(key, undefined);
}

function closeRow<Input, Value, S extends Sources>(
  row: TableRow<Input, S>,
  update: Update<Input, Value, S>,
  at: number,
): void {
  const { spec, isWarm, dependents } = update;
  const result = update.results[at];
  const old = spec.equals && (update.earlier?.values.get(row.key) as Value | undefined);
  const value = old !== undefined && result !== undefined && spec.equals?.(old, result) ? old : result;
  if (isWarm || value !== undefined) update.values.set(row.key, value);
  if (isWarm || row.reads.length > 0) update.reads.set(row.key, row.reads);
  if (isWarm || row.problems) update.problems.set(row.key, row.problems);
  collectListings(row.reads, update.listings);
  if (dependents) addDependent(dependents, row.key, row.reads);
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
