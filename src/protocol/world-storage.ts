import type { Id } from '../core/identifier.ts';
import type { TextComponent } from '../core/text/component.ts';

/** Makes a record's next value from the one that is stored. Undefined stands for no record, in both. */
export type Rewrite = (stored: unknown) => unknown;

/** Where a world's records are kept. Their values are JSON. */
export interface WorldStorage {
  readAll(): Promise<ReadonlyMap<string, unknown>>;
  /** All or nothing, with no other writer in between. If a rewrite throws, this rejects with its error. */
  update(rewrites: ReadonlyMap<string, Rewrite>): Promise<void>;
}

/** A single-player world, and how it was made. */
export interface WorldEntry {
  readonly id: string;
  readonly name: string;
  readonly seed?: number;
  /** A flat preset's id. */
  readonly preset?: Id;
  /** The ids of feature packs. */
  readonly experiments: readonly string[];
}

/** What a server's data offers to a new world. */
export interface WorldChoices {
  readonly presets: readonly Id[];
  readonly experiments: readonly { readonly id: string; readonly description: TextComponent }[];
}
