import { type Block, blockByName } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import type { Fault } from '../../core/problem.ts';
import type { JsonPath } from '../../formats/json/parse.ts';

export interface Variant {
  readonly model: Id;
  /** Quarter turns about x, y and z in two bits each, lowest first, then `UV_LOCK`. */
  readonly pose: number;
  readonly weight: number;
}

export const UV_LOCK = 64;

/** One of these is drawn. */
export type Choice = readonly Variant[];

/** `allowed` has a bit for each of the property's `count` values. */
export type Condition =
  | { readonly stride: number; readonly count: number; readonly allowed: number }
  | { readonly all: readonly Condition[] }
  | { readonly any: readonly Condition[] };

export interface Part {
  readonly when: Condition;
  readonly apply: Choice;
}

export const MISSING_CHOICE: Choice = [{ model: 'minecraft:builtin/missing', pose: 0, weight: 1 }];

export const NO_VARIANT = -1;

/** A block's blockstate files, merged. States count from the block's first. */
export interface BlockRules {
  readonly variants: readonly Choice[];
  /** An index into `variants`, or `NO_VARIANT`. */
  readonly variantOfState: readonly number[];
  /** Draws the states that have no variant. Without it they are the missing cube. */
  readonly multipart?: readonly Part[];
}

/** `copy` counts the block's files from the bottom of the stack. */
export interface Blockstate {
  /** The `BlockRules` as JSON, for the same reasons as a model's elements. */
  readonly packed: string;
  /** Each model that some state draws, with its first mention in each file. */
  readonly mentions: readonly { readonly model: Id; readonly copy: number; readonly at: JsonPath }[];
  readonly faults: readonly { readonly copy: number; readonly fault: Fault }[];
}

export type StateSpace = Pick<Block, 'path' | 'properties' | 'stateCount'>;

/** Entities that the game draws from a blockstate file. */
const FRAMES = new Map<Id, StateSpace>(
  ['item_frame', 'glow_item_frame'].map((path) => [
    `minecraft:${path}`,
    { path, stateCount: 2, properties: [{ name: 'map', values: ['true', 'false'], stride: 1 }] },
  ]),
);

/** Undefined when the game ignores a blockstate file of this name. */
export function stateSpaceOf(id: Id): StateSpace | undefined {
  return blockByName(id) ?? FRAMES.get(id);
}

export function holds(condition: Condition, state: number): boolean {
  if ('all' in condition) return condition.all.every((each) => holds(each, state));
  if ('any' in condition) return condition.any.some((each) => holds(each, state));
  return ((condition.allowed >> (Math.floor(state / condition.stride) % condition.count)) & 1) === 1;
}
