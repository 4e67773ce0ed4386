import type { Id } from '../core/identifier.ts';

export interface Registry<Value> {
  readonly size: number;
  get(id: Id): Value | undefined;
  has(id: Id): boolean;
  /** In the game's order. */
  keys(): readonly Id[];
}

/** A registry is named as its folder under `tags` is: 'block', 'function', 'worldgen/biome'. */
export interface Tags {
  /** With nested tags expanded, in the tag's order. */
  get(registry: string, id: Id): ReadonlySet<Id> | undefined;
  ids(registry: string): Id[];
}
