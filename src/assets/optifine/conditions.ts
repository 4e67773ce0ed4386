import { BLOCK_INDEX, type StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import { matchesBounded } from '../../core/regex/bounded.ts';
import type { ModState } from '../models/foreign-looks.ts';

// What rules ask of a place or a name. All of it is plain data, fit for a structured clone.

/** Inclusive. */
export type Ranges = readonly (readonly [least: number, most: number])[];

export interface BlockFilter {
  /** By the block's index: all its states, or some. */
  readonly own: ReadonlyMap<number, true | ReadonlySet<StateId>>;
  /** A mod's states have no numbers until a build brings them. */
  readonly ofMods: readonly { readonly block: Id; readonly values: readonly (readonly [string, string[]])[] }[];
}

export interface BiomeFilter {
  readonly ids: ReadonlySet<Id>;
  readonly isNegated: boolean;
}

export interface TextFilter {
  /** As it is written, without its "!". */
  readonly source: string;
  readonly regex: RegExp;
  /** The pack wrote the expression, so its time may have no end. */
  readonly mayRunAway?: boolean;
  readonly isNegated: boolean;
}

/** A pattern's time grows with the text, and an anvil takes 50 characters. */
const LONGEST_TEXT = 256;

export function isInRanges(ranges: Ranges, value: number): boolean {
  return ranges.some((range) => value >= range[0] && value <= range[1]);
}

export function passesBlock(filter: BlockFilter, state: StateId, mod?: ModState): boolean {
  if (mod) {
    return filter.ofMods.some(
      ({ block, values }) => block === mod.block && values.every(([name, some]) => some.includes(mod.properties[name])),
    );
  }
  const states = filter.own.get(BLOCK_INDEX[state]);
  return states === true || states?.has(state) === true;
}

export function passesBiome({ ids, isNegated }: BiomeFilter, biome: Id): boolean {
  return ids.has(biome) !== isNegated;
}

export function passesText({ regex, mayRunAway, isNegated }: TextFilter, text: string | undefined): boolean {
  if (text === undefined) return isNegated;
  const start = text.slice(0, LONGEST_TEXT);
  return (mayRunAway ? matchesBounded(regex, start) : regex.test(start)) !== isNegated;
}
