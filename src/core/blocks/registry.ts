import { type Id, parseId } from '../identifier.ts';
import { BLOCK_DATA } from './block-data.ts';
import { unusualValues, usualValue } from './defaults.ts';

/** A block with a value for each of its properties. The numbers hold for one build only: store and send names. */
export type StateId = number;

export interface Property {
  readonly name: string;
  readonly values: readonly string[];
  /** How far the state id moves from one value to the next. */
  readonly stride: number;
}

/**
 * A block's states are one contiguous range, in mixed radix with the last property counting fastest:
 * `state = firstState + Σ valueIndex × stride`.
 */
export interface Block {
  /** Its place in `BLOCKS`. */
  readonly index: number;
  /** 'minecraft:oak_stairs' */
  readonly name: Id;
  /** 'oak_stairs' */
  readonly path: string;
  /** Sorted by name. Blocks with the same properties share one array. */
  readonly properties: readonly Property[];
  readonly firstState: StateId;
  readonly stateCount: number;
  readonly defaultState: StateId;
}

export const AIR: StateId = 0;

function parseValues(text = 'true|false'): string[] {
  if (!text.includes('..')) return text.split('|');
  const [least, most] = text.split('..').map(Number);
  return Array.from({ length: most - least + 1 }, (_, step) => String(least + step));
}

function parseProperties(text: string): { properties: Property[]; stateCount: number } {
  const properties: Property[] = [];
  let stride = 1;
  for (const entry of (text.match(/\S+/g) ?? []).sort().reverse()) {
    const [name, valueText] = entry.split('=');
    const values = parseValues(valueText);
    properties.unshift({ name, values, stride });
    stride *= values.length;
  }
  return { properties, stateCount: stride };
}

function defaultOffset(path: string, properties: readonly Property[]): number {
  if (properties.length === 0) return 0;
  const unusual = unusualValues(path);
  let offset = 0;
  for (const { name, values, stride } of properties) {
    offset += values.indexOf(unusual?.[name] ?? usualValue(values)) * stride;
  }
  return offset;
}

function readBlocks(): Block[] {
  const blocks: Block[] = [];
  let firstState = 0;
  for (const [propertyText, paths] of BLOCK_DATA) {
    const { properties, stateCount } = parseProperties(propertyText);
    for (const path of paths.split(/\s+/)) {
      const defaultState = firstState + defaultOffset(path, properties);
      const name = `minecraft:${path}`;
      blocks.push({ index: blocks.length, name, path, properties, firstState, stateCount, defaultState });
      firstState += stateCount;
    }
  }
  return blocks;
}

export const BLOCKS: readonly Block[] = readBlocks();
export const STATE_COUNT: number = BLOCKS.reduce((sum, block) => sum + block.stateCount, 0);

/**
 * The ids from `STATE_COUNT` up to this are lent to the blocks of mods in a build. Those from `FIRST_OPAQUE_FOREIGN` on
 * are opaque cubes, and the others hide nothing. The block of them all is the barrier.
 */
export const STATE_LIMIT = 2 ** 16;
export const FIRST_OPAQUE_FOREIGN: StateId = Math.ceil((STATE_COUNT + STATE_LIMIT) / 2);

/** By state: the index of its block in `BLOCKS`. */
export const BLOCK_INDEX = new Uint16Array(STATE_LIMIT).fill(BLOCKS.findIndex(({ path }) => path === 'barrier'));
for (const { index, firstState, stateCount } of BLOCKS) BLOCK_INDEX.fill(index, firstState, firstState + stateCount);

const BY_NAME = new Map(BLOCKS.map((block) => [block.name, block]));

/** Takes 'stone' or 'minecraft:stone'. */
export function blockByName(name: string): Block | undefined {
  return BY_NAME.get(parseId(name) ?? '');
}

export function blockOf(state: StateId): Block {
  return BLOCKS[BLOCK_INDEX[state]];
}

export function propertyOf(block: Block, name: string): Property | undefined {
  return block.properties.find((property) => property.name === name);
}

/** Which of `property.values` a state has. The property must be one of the state's block. */
export function valueIndex(state: StateId, property: Property): number {
  return Math.floor((state - blockOf(state).firstState) / property.stride) % property.values.length;
}

/** Undefined if the block has no such property. */
export function getValue(state: StateId, name: string): string | undefined {
  const property = propertyOf(blockOf(state), name);
  return property?.values[valueIndex(state, property)];
}

/** The same state if the block has no such property or value. */
export function withValue(state: StateId, name: string, value: string | number | boolean): StateId {
  const property = propertyOf(blockOf(state), name);
  const index = property?.values.indexOf(String(value)) ?? -1;
  return property && index >= 0 ? state + (index - valueIndex(state, property)) * property.stride : state;
}
