import { AIR, type Block, blockByName, STATE_COUNT, type StateId, withValue } from '../../core/blocks/registry.ts';
import { compareText, type Id, parseId, pathOf } from '../../core/identifier.ts';
import { compoundIn, isCompound, type Plain } from '../nbt/plain-nbt.ts';
import { SINCE } from './data-versions.ts';
import { Damage } from './faults.ts';

export interface NamedState {
  readonly id: Id;
  readonly properties: Readonly<Record<string, string>>;
}

/** Blocks and items, by their old names: the first version without that name, and the new one. */
const RENAMED: ReadonlyMap<Id, readonly [number, Id]> = new Map(
  (
    [
      ['sign', SINCE.woodenSigns, 'oak_sign'],
      ['wall_sign', SINCE.woodenSigns, 'oak_wall_sign'],
      ['stone_slab', SINCE.woodenSigns, 'smooth_stone_slab'],
      ['grass_path', SINCE.dirtPaths, 'dirt_path'],
      ['grass', SINCE.shortGrass, 'short_grass'],
      ['scute', SINCE.turtleScutes, 'turtle_scute'],
      ['chain', SINCE.ironChains, 'iron_chain'],
    ] as const
  ).map(([old, since, now]) => [`minecraft:${old}`, [since, `minecraft:${now}`]]),
);
const WALL_SIDES = ['north', 'east', 'south', 'west'];
const MOST_STATES = 2 ** 16;

const AIRS = ['cave_air', 'void_air'].map((name) => (blockByName(name) as Block).defaultState);
export const isAir = (state: number): boolean => state === AIR || state === AIRS[0] || state === AIRS[1];

/** Tools write old names under a new version, so one that means nothing today is renamed whatever the version. */
export function todaysId(id: Id, version: number): Id {
  const [since, now] = RENAMED.get(id) ?? [];
  return since && now && (version < since || !blockByName(id)) ? now : id;
}

function upgraded(old: Id, properties: Record<string, string>, version: number): NamedState {
  let id = todaysId(old, version);
  // A wall's sides were true or false until 1.16, and false is now the default.
  if (pathOf(id).endsWith('_wall') && blockByName(id)) {
    for (const side of WALL_SIDES) if (properties[side] === 'true') properties[side] = 'low';
  }
  if (version < SINCE.waterCauldrons && id === 'minecraft:cauldron' && Number(properties.level) > 0) {
    id = 'minecraft:water_cauldron';
  }
  if (version < SINCE.creakingHeartStates && id === 'minecraft:creaking_heart') {
    properties.creaking_heart_state = properties.active === 'true' ? 'awake' : 'uprooted';
  }
  return { id, properties };
}

/** From `{Name, Properties}`, `{id, properties}` or 'oak_log[axis=x]', by today's names. Undefined if it names no block. */
export function namedState(entry: Plain | undefined, version: number): NamedState | undefined {
  const text = isCompound(entry) ? (entry.Name ?? entry.id) : entry;
  if (typeof text !== 'string') return undefined;
  const [name, ...pairs] = text.split(/[[,\]]/);
  const id = name === '' ? undefined : parseId(name);
  const fields = compoundIn(entry);
  const given = [
    ...pairs.map((pair) => pair.split('=').map((part) => part.trim())),
    ...Object.entries(compoundIn(fields.Properties ?? fields.properties)),
  ];
  const properties = Object.fromEntries(given.filter(([, value]) => typeof value === 'string'));
  return id === undefined ? undefined : upgraded(id, properties, version);
}

/** Numbers the states of one chunk or file. Those of unknown blocks count on from `STATE_COUNT`. */
export class StateTable {
  readonly unknown: string[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #version: number;

  constructor(version: number) {
    this.#version = version;
  }

  numberOf(entry: Plain | undefined): StateId {
    const named = namedState(entry, this.#version);
    if (!named) throw new Damage('an entry of its palette names no block');
    const block = blockByName(named.id);
    const pairs = Object.entries(named.properties);
    if (block) return pairs.reduce((state, [name, value]) => withValue(state, name, value), block.defaultState);
    const listed = pairs.sort(([a], [b]) => compareText(a, b)).map((pair) => pair.join('='));
    return this.#unknown(listed.length > 0 ? `${named.id}[${listed.join()}]` : named.id);
  }

  #unknown(name: string): number {
    const number = this.#numbers.get(name) ?? STATE_COUNT + this.unknown.push(name) - 1;
    if (number >= MOST_STATES) {
      throw new Damage(`it is past the limit of ${MOST_STATES - STATE_COUNT} states of unknown blocks`);
    }
    this.#numbers.set(name, number);
    return number;
  }
}
