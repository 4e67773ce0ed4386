import { BLOCK_INDEX, type StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';

// What rules ask of a place or a name. All of it is plain data, fit for a structured clone.

/** Inclusive. */
export type Ranges = readonly (readonly [least: number, most: number])[];

/** By the block's index: all its states, or some. */
export type BlockFilter = ReadonlyMap<number, true | ReadonlySet<StateId>>;

export interface BiomeFilter {
  readonly ids: ReadonlySet<Id>;
  readonly isNegated: boolean;
}

export interface TextFilter {
  /** As it is written, without its "!". */
  readonly source: string;
  readonly regex: RegExp;
  readonly isNegated: boolean;
}

/** A pattern's time grows with the text, and an anvil takes 50 characters. */
const LONGEST_TEXT = 256;

export function isInRanges(ranges: Ranges, value: number): boolean {
  return ranges.some((range) => value >= range[0] && value <= range[1]);
}

export function passesBlock(filter: BlockFilter, state: StateId): boolean {
  const states = filter.get(BLOCK_INDEX[state]);
  return states === true || states?.has(state) === true;
}

export function passesBiome({ ids, isNegated }: BiomeFilter, biome: Id): boolean {
  return ids.has(biome) !== isNegated;
}

export function passesText({ regex, isNegated }: TextFilter, text: string | undefined): boolean {
  return (text !== undefined && regex.test(text.slice(0, LONGEST_TEXT))) !== isNegated;
}
