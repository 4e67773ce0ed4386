/** Values that are being loaded or have been, up to a count and a weight in all. One that fails is not kept. */
export class RecentlyUsed<Value> {
  /** The longest unused first. */
  readonly #entries = new Map<string, { readonly value: Promise<Value>; readonly weight: number }>();
  readonly #mostEntries: number;
  readonly #mostWeight: number;

  constructor(mostEntries: number, mostWeight = Infinity) {
    this.#mostEntries = mostEntries;
    this.#mostWeight = mostWeight;
  }

  get(key: string, load: () => Promise<Value>, weight = 0): Promise<Value> {
    const entries = this.#entries;
    const known = entries.get(key);
    entries.delete(key);
    const entry = known ?? { value: load(), weight };
    entries.set(key, entry);
    if (known) return known.value;
    entry.value.catch(() => entries.get(key) === entry && entries.delete(key));
    let total = [...entries.values()].reduce((sum, each) => sum + each.weight, 0);
    for (const [oldest, each] of entries) {
      if (oldest === key || (entries.size <= this.#mostEntries && total <= this.#mostWeight)) break;
      entries.delete(oldest);
      total -= each.weight;
    }
    return entry.value;
  }

  delete(key: string): void {
    this.#entries.delete(key);
  }
}
