import type { UndoLog } from './undo-log.ts';

/** Undefined stands for no row. */
type Follower<Value> = (key: string, value: Value | undefined, before: Value | undefined) => void;

/** A map that tells which of its keys have changed. Its values are replaced, never changed in place. */
export class Table<Value> {
  readonly #rows: Map<string, Value>;
  readonly #undoLog: UndoLog;
  readonly #watchers: Set<string>[] = [];
  readonly #followers: Follower<Value>[] = [];

  constructor(rows: Iterable<readonly [string, Value]>, undoLog: UndoLog) {
    this.#undoLog = undoLog;
    this.#rows = new Map(rows);
  }

  get rows(): ReadonlyMap<string, Value> {
    return this.#rows;
  }

  get(key: string): Value | undefined {
    return this.#rows.get(key);
  }

  /** Undefined removes the key. */
  set(key: string, value: Value | undefined): void {
    const before = this.#rows.get(key);
    if (before === value) return;
    this.#undoLog.note(() => this.set(key, before));
    if (value === undefined) this.#rows.delete(key);
    else this.#rows.set(key, value);
    for (const changed of this.#watchers) changed.add(key);
    for (const follower of this.#followers) follower(key, value, before);
  }

  /** For an index: it is told of each row now, and of each change as it is made or taken back. */
  follow(follower: Follower<Value>): void {
    this.#followers.push(follower);
    for (const [key, value] of this.#rows) follower(key, value, undefined);
  }

  /** A set that every change from now on adds its key to. Its holder empties it. */
  watch(): Set<string> {
    const changed = new Set<string>();
    this.#watchers.push(changed);
    return changed;
  }
}

/** Empties a set, and gives what it held. */
export function drain<Item>(set: Set<Item>): Item[] {
  const items = [...set];
  set.clear();
  return items;
}
