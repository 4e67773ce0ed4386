import { AIR, blockByName, type StateId, withValue } from '../../core/blocks/registry.ts';
import { type Fault, FaultError, messageOf } from '../../core/problem.ts';
import { inflateAtMost } from '../../formats/inflate.ts';
import { isCompound, isList, isNumber, type Nbt, type NbtCompound } from '../../formats/nbt/nbt.ts';
import { readNbt } from '../../formats/nbt/read-nbt.ts';
import type { ReadFile } from '../data-cursor.ts';

export interface Structure {
  readonly size: readonly number[];
  /** One is picked for each placement. */
  readonly palettes: readonly (readonly StateId[])[];
  /** The blocks are read from it when they are placed: a jar has millions, and few are ever asked for. */
  readonly gzipped: Uint8Array;
}

const MOST_BYTES = 64 * 2 ** 20;

/** The game updates these names when it reads an old structure. */
const RENAMED = new Map([
  ['minecraft:grass', 'short_grass'],
  ['minecraft:grass_path', 'dirt_path'],
  ['minecraft:chain', 'iron_chain'],
]);

/** Throws a `FaultError`. */
export function readStructure(gzipped: Uint8Array): ReadFile<Structure> {
  const root = readStructureNbt(gzipped, ['blocks']);
  const size = numbersOf(root.get('size'));
  if (size.length !== 3) throw invalid('its "size" is not a list of three numbers');
  const unknown = new Set<string>();
  const palettes = (root.has('palettes') ? itemsOf(root.get('palettes')) : [root.get('palette')]).map((palette) =>
    itemsOf(palette).map((entry) => stateOfEntry(entry, unknown)),
  );
  const faults = [...unknown].map(
    (name): Fault => ({
      severity: 'warning',
      code: 'structure/unknown-block',
      message: `The palette names the block "${name}", which does not exist, so air is placed for it. Replace it.`,
    }),
  );
  const notRun = itemsOf(root.get('entities')).length > 0 ? ["a structure's entities"] : [];
  return { value: { size, palettes, gzipped }, faults, notRun, references: [] };
}

export function readStructureNbt(gzipped: Uint8Array, skipped?: readonly string[]): NbtCompound {
  let bytes: Uint8Array | undefined;
  try {
    bytes = inflateAtMost('gzip', gzipped, MOST_BYTES);
  } catch (error) {
    throw invalid(`it is not gzipped, or is damaged (${messageOf(error)})`);
  }
  if (!bytes) throw invalid(`it inflates past the limit of ${MOST_BYTES / 2 ** 20} MiB`);
  return readNbt(bytes, skipped);
}

function stateOfEntry(entry: Nbt, unknown: Set<string>): StateId {
  const name = isCompound(entry) ? (entry.get('id') ?? entry.get('Name') ?? entry.get('')) : entry;
  if (typeof name !== 'string') throw invalid('an entry of its palette names no block');
  const block = blockByName(RENAMED.get(name) ?? name);
  if (!block) unknown.add(name);
  let state = block?.defaultState ?? AIR;
  const properties = isCompound(entry) ? (entry.get('properties') ?? entry.get('Properties')) : undefined;
  for (const [property, value] of isCompound(properties) ? properties : []) {
    if (typeof value === 'string') state = withValue(state, property, value);
  }
  return state;
}

/** As in the game, what is absent or of another type counts as empty. */
export function itemsOf(nbt: Nbt | undefined): readonly Nbt[] {
  return isList(nbt) ? nbt : [];
}

export function numberIn(nbt: Nbt | undefined): number {
  return isNumber(nbt) ? Number(nbt.value) : 0;
}

export function numbersOf(nbt: Nbt | undefined): number[] {
  return itemsOf(nbt).map(numberIn);
}

function invalid(cause: string): FaultError {
  return new FaultError(
    'structure/invalid',
    `The file is no structure: ${cause}. Save it again from a structure block.`,
  );
}
