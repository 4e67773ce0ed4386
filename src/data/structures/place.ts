import { AIR, blockOf, getValue, type StateId, withValue } from '../../core/blocks/registry.ts';
import { isCompound, type NbtCompound } from '../../formats/nbt/nbt.ts';
import { itemsOf, numberIn, numbersOf, readStructureNbt, type Structure } from './structure.ts';

/** Each is a quarter turn clockwise from the one before. */
const ROTATIONS = ['none', 'clockwise_90', '180', 'counterclockwise_90'] as const;
const MIRRORS = ['none', 'left_right', 'front_back'] as const;
type Mirror = (typeof MIRRORS)[number];

export interface Placement {
  readonly rotation?: (typeof ROTATIONS)[number];
  readonly mirror?: Mirror;
  /** The chance of each block to be placed. */
  readonly integrity?: number;
  /** From 0 up to 1. */
  random(): number;
}

export type PlacedBlock = Readonly<Record<'x' | 'y' | 'z' | 'state', number>> & { readonly data?: NbtCompound };

const COMPASS = ['north', 'east', 'south', 'west'];

/** The blocks to set, by their offsets from where the structure is placed. Listed air is among them. */
export function structureBlocks(structure: Structure, placement: Placement): PlacedBlock[] {
  const { rotation = 'none', mirror = 'none', integrity = 1 } = placement;
  const turns = ROTATIONS.indexOf(rotation);
  const palette = structure.palettes[Math.floor(placement.random() * structure.palettes.length)] ?? [];
  const states = palette.map((state) => turnedState(state, mirror, turns));
  return itemsOf(readStructureNbt(structure.gzipped).get('blocks')).flatMap((block) => {
    if (!isCompound(block) || (integrity < 1 && placement.random() >= integrity)) return [];
    let [x = 0, y = 0, z = 0] = numbersOf(block.get('pos'));
    // Subtracting from zero never gives -0, as negating would.
    if (mirror === 'front_back') x = 0 - x;
    if (mirror === 'left_right') z = 0 - z;
    for (let turn = 0; turn < turns; turn++) [x, z] = [0 - z, x];
    const data = block.get('nbt');
    return { x, y, z, state: states[numberIn(block.get('state'))] ?? AIR, ...(isCompound(data) && { data }) };
  });
}

/** Directions appear as words in properties' names and values: 'north', 'ascending_east', 'south_west'. */
export function turnedState(state: StateId, mirror: Mirror, turns: number): StateId {
  /** Of a bearing counted clockwise from north or south, in `steps` to the circle. */
  function turned(bearing: number, steps: number): number {
    const mirrored = mirror === 'none' ? bearing : (mirror === 'left_right' ? steps / 2 : 0) + steps - bearing;
    return (mirrored + (turns * steps) / 4) % steps;
  }
  function turnedWord(word: string): string {
    if (COMPASS.includes(word)) return COMPASS[turned(COMPASS.indexOf(word), 4)];
    if (turns % 2 === 1 && (word === 'x' || word === 'z')) return word === 'x' ? 'z' : 'x';
    if (mirror !== 'none' && (word === 'left' || word === 'right')) return word === 'left' ? 'right' : 'left';
    return word;
  }
  return blockOf(state).properties.reduce((result, { name, values }) => {
    const value = getValue(state, name) as string;
    if (name === 'rotation') return withValue(result, name, turned(Number(value), 16));
    const words = value.split('_').map(turnedWord);
    // A rail's two ends are named in one order only.
    const spelling = values.includes(words.join('_')) ? words : words.toReversed();
    return withValue(result, turnedWord(name), spelling.join('_'));
  }, state);
}
