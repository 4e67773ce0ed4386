/** Makes a record's next value from the one that is stored, which is undefined if there is none. */
export type Rewrite = (stored: unknown) => unknown;

/** Where a world's records are kept. Their values are JSON. */
export interface WorldStorage {
  readAll(): Promise<ReadonlyMap<string, unknown>>;
  /** All or nothing, with no other writer in between. If a rewrite throws, this rejects with its error. */
  update(rewrites: ReadonlyMap<string, Rewrite>): Promise<void>;
}
