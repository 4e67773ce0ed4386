/** Above this many edits, copying them for each new version costs more than merging them once. */
const MOST_EDITS = 512;

/**
 * An immutable map whose versions share one base, so that making a version, and asking how two differ,
 * cost what changed rather than what the map holds. Values compare by identity. Order is not kept.
 */
export class LayeredMap<Value> implements Iterable<[string, Value]> {
  readonly size: number;
  readonly #base: ReadonlyMap<string, Value>;
  readonly #edits: ReadonlyMap<string, Value | undefined>;

  private constructor(base: ReadonlyMap<string, Value>, edits: ReadonlyMap<string, Value | undefined>, size: number) {
    this.#base = base;
    this.#edits = edits;
    this.size = size;
  }

  /** Takes `entries` over: the caller must not change it afterwards. */
  static of<Value>(entries: ReadonlyMap<string, Value> = new Map()): LayeredMap<Value> {
    return new LayeredMap(entries, new Map(), entries.size);
  }

  get(key: string): Value | undefined {
    return this.#edits.size > 0 && this.#edits.has(key) ? this.#edits.get(key) : this.#base.get(key);
  }

  has(key: string): boolean {
    return this.get(key) !== undefined;
  }

  /** A version with these entries set, or removed where the value is undefined. Itself, if nothing differs. */
  with(changes: Iterable<readonly [string, Value | undefined]>): LayeredMap<Value> {
    let edits: Map<string, Value | undefined> | undefined;
    let size = this.size;
    for (const [key, value] of changes) {
      const before = edits?.has(key) ? edits.get(key) : this.get(key);
      if (before === value) continue;
      edits ??= new Map(this.#edits);
      edits.set(key, value);
      size += Number(value !== undefined) - Number(before !== undefined);
    }
    if (!edits) return this;
    if (edits.size <= MOST_EDITS) return new LayeredMap(this.#base, edits, size);
    const merged = new Map(this.#base);
    for (const [key, value] of edits) {
      if (value === undefined) merged.delete(key);
      else merged.set(key, value);
    }
    return LayeredMap.of(merged);
  }

  /** The same entries as a version of `earlier`, so that telling the two apart costs only what differs. */
  asVersionOf(earlier: LayeredMap<Value> | undefined): LayeredMap<Value> {
    return earlier?.with(this.changedSince(earlier).map((key) => [key, this.get(key)])) ?? this;
  }

  /** The keys that were added, removed or given another value. */
  changedSince(earlier: LayeredMap<Value>): string[] {
    if (earlier === this) return [];
    if (earlier.#base === this.#base) {
      const edited = new Set([...this.#edits.keys(), ...earlier.#edits.keys()]);
      return [...edited].filter((key) => this.get(key) !== earlier.get(key));
    }
    const changed: string[] = [];
    for (const [key, value] of this) if (earlier.get(key) !== value) changed.push(key);
    for (const key of earlier.keys()) if (!this.has(key)) changed.push(key);
    return changed;
  }

  keys(): IterableIterator<string> {
    return this.#edits.size === 0 ? this.#base.keys() : this.#project(0);
  }

  values(): IterableIterator<Value> {
    return this.#edits.size === 0 ? this.#base.values() : this.#project(1);
  }

  [Symbol.iterator](): IterableIterator<[string, Value]> {
    return this.#edits.size === 0 ? this.#base.entries() : this.#editedEntries();
  }

  *#editedEntries(): IterableIterator<[string, Value]> {
    for (const entry of this.#base) if (!this.#edits.has(entry[0])) yield entry;
    for (const [key, value] of this.#edits) if (value !== undefined) yield [key, value];
  }

  *#project<Part extends 0 | 1>(part: Part): IterableIterator<[string, Value][Part]> {
    for (const entry of this) yield entry[part];
  }
}
