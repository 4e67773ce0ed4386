import type { Id } from '../core/identifier.ts';
import type { NbtCompound } from '../formats/nbt/nbt.ts';
import { ENTITY_TYPES, GAME_MODES } from './names.ts';
import { integerIn, NUMBER, numberIn, type Range, rangeIn } from './numbers.ts';
import { type Reader, splitOutside } from './reader.ts';
import { compoundIn, stringIn } from './snbt.ts';

export type SelectorTest =
  /** A type may be a `#tag`. An empty `tag` or `team` asks for an entity without any. */
  | {
      readonly key: 'type' | 'name' | 'uuid' | 'tag' | 'team' | 'gamemode' | 'predicate';
      readonly value: string;
      readonly negated?: boolean;
    }
  | { readonly key: 'nbt'; readonly pattern: NbtCompound; readonly negated: boolean }
  | { readonly key: 'distance' | 'x_rotation' | 'y_rotation' | 'level'; readonly range: Range }
  | { readonly key: 'score'; readonly objective: string; readonly range: Range };

const SORTS = ['nearest', 'furthest', 'random', 'arbitrary'] as const;
const PLACES = ['x', 'y', 'z', 'dx', 'dy', 'dz'] as const;

export interface Selector extends Readonly<Partial<Record<(typeof PLACES)[number], number>>> {
  /** As it was written. */
  readonly text: string;
  readonly among: 'self' | 'players' | 'entities';
  readonly tests: readonly SelectorTest[];
  readonly sort: (typeof SORTS)[number];
  readonly limit: number;
}

/** `*` is everyone who has a score. */
export type Holders = Selector | string;

const VARIABLES = new Map<string, Pick<Selector, 'among' | 'sort' | 'limit'>>([
  ['@s', { among: 'self', sort: 'arbitrary', limit: 1 }],
  ['@a', { among: 'players', sort: 'arbitrary', limit: Infinity }],
  ['@p', { among: 'players', sort: 'nearest', limit: 1 }],
  ['@r', { among: 'players', sort: 'random', limit: 1 }],
  ['@e', { among: 'entities', sort: 'arbitrary', limit: Infinity }],
  ['@n', { among: 'entities', sort: 'nearest', limit: 1 }],
]);
export const SELECTOR_VARIABLES = [...VARIABLES.keys()];

const UUID = /^([\da-f]{1,8})-([\da-f]{1,4})-([\da-f]{1,4})-([\da-f]{1,4})-([\da-f]{1,12})$/i;
const UUID_WIDTHS = [8, 4, 4, 4, 12];

export function entityTypeIn(reader: Reader, text: string): Id {
  const id = reader.member('entity_type', text);
  if (!ENTITY_TYPES.has(id)) throw reader.fault(`Unknown entity type '${id}'`);
  return id;
}

export function oneOf<Word extends string>(reader: Reader, text: string, words: readonly Word[]): Word {
  const word = words.find((each) => each === text);
  if (word === undefined) throw reader.expected(`one of ${words.join(', ')}`, text);
  return word;
}

function pairsIn(reader: Reader, text: string, [open, close]: string): [key: string, value: string][] {
  if (!text.startsWith(open) || !text.endsWith(close)) throw reader.expected(`options in ${open} ${close}`, text);
  return splitOutside(text.slice(1, -1), ',').map((pair) => {
    const sign = pair.indexOf('=');
    if (sign < 1) throw reader.expected('a name, = and a value', pair);
    return [pair.slice(0, sign).trim(), pair.slice(sign + 1).trim()];
  });
}

function testsOf(reader: Reader, key: string, written: string): SelectorTest[] {
  const negated = written.startsWith('!');
  const text = negated ? written.slice(1).trim() : written;
  switch (key) {
    case 'type': {
      const isTag = text.startsWith('#');
      const value = isTag ? `#${reader.id(text.slice(1))}` : entityTypeIn(reader, text);
      return [{ key, value, negated }];
    }
    case 'name':
    case 'tag':
    case 'team':
      return [{ key, value: stringIn(reader, text), negated }];
    case 'gamemode':
      return [{ key, value: oneOf(reader, text, GAME_MODES), negated }];
    case 'predicate':
      return [{ key, value: reader.id(text), negated }];
    case 'x_rotation':
    case 'y_rotation':
      return [{ key, range: rangeIn(reader, written, 'angles') }];
    case 'scores':
      return pairsIn(reader, written, '{}').map(([objective, range]) => ({
        key: 'score',
        objective,
        range: rangeIn(reader, range, 'integers'),
      }));
    case 'nbt':
      return [{ key, pattern: compoundIn(reader, text), negated }];
    case 'distance':
    case 'level': {
      if (written.includes('-')) throw reader.fault(`A ${key} cannot be negative`);
      return [{ key, range: rangeIn(reader, written, key === 'level' ? 'integers' : 'numbers') }];
    }
    case 'advancements':
      for (const [advancement, done] of pairsIn(reader, written, '{}')) {
        reader.id(advancement);
        const flags = done.startsWith('{') ? pairsIn(reader, done, '{}').map(([, flag]) => flag) : [done];
        for (const flag of flags) oneOf(reader, flag, ['true', 'false']);
      }
      reader.notRun(`the selector option ${key}`);
      return [];
    default:
      throw reader.fault(`Unknown selector option '${key}'`);
  }
}

function withOption(reader: Reader, selector: Selector, [key, text]: [string, string]): Selector {
  if (PLACES.some((place) => place === key)) return { ...selector, [key]: numberIn(reader, text) };
  if (key !== 'limit' && key !== 'sort') {
    const among = selector.among === 'entities' && key === 'type' && /^(minecraft:)?player$/.test(text);
    const tests = [...selector.tests, ...testsOf(reader, key, text)];
    return { ...selector, tests, among: among ? 'players' : selector.among };
  }
  if (selector.among === 'self') throw reader.fault(`@s takes no option '${key}'`);
  if (key === 'limit') return { ...selector, limit: integerIn(reader, text, 1) };
  return { ...selector, sort: oneOf(reader, text, SORTS) };
}

/** A UUID may be written without its leading zeros. */
export function fullUuid(text: string): string | undefined {
  const groups = UUID.exec(text)?.slice(1);
  return groups?.map((group, at) => group.toLowerCase().padStart(UUID_WIDTHS[at], '0')).join('-');
}

function named(reader: Reader, text: string): Selector {
  const one = { text, sort: 'arbitrary', limit: 1 } as const;
  const value = fullUuid(text);
  if (value) return { ...one, among: 'entities', tests: [{ key: 'uuid', value }] };
  if (!/^([\w.+-]{1,16}|".{1,16}")$/.test(text) || (NUMBER.test(text) && !reader.scope.isStrict)) {
    throw reader.expected("a player's name or a selector such as @s", text);
  }
  return { ...one, among: 'players', tests: [{ key: 'name', value: stringIn(reader, text) }] };
}

const REPEATABLE = ['tag', 'nbt', 'predicate'];
const NEGATABLE = ['type', 'name', 'gamemode', 'team'];
const FOR_PLAYERS = ['gamemode', 'level', 'advancements'];

function refuseRepeats(reader: Reader, options: readonly [key: string, value: string][]): void {
  const isExact = (value: string): boolean => !/^[!#]/.test(value);
  const [settled, negated] = [new Set<string>(), new Set<string>()];
  for (const [key, value] of options) {
    if (REPEATABLE.includes(key)) continue;
    if (settled.has(key) || (negated.has(key) && isExact(value) && key !== 'team')) {
      throw reader.fault(`The option '${key}' cannot be given again here`);
    }
    if (!NEGATABLE.includes(key) || isExact(value)) settled.add(key);
    else if (value.startsWith('!')) negated.add(key);
  }
}

export function readSelector(reader: Reader, { single = false, playersOnly = false } = {}): Selector {
  const text = reader.token();
  const variable = VARIABLES.get(text.slice(0, 2));
  if (text.startsWith('@n') && reader.scope.grammar?.rules.nearestEntity === false) {
    throw reader.fault('@n came with 1.21: write @e[sort=nearest,limit=1]');
  }
  let selector: Selector = variable ? { ...variable, text, tests: [] } : named(reader, text);
  const options = variable && text.length > 2 ? pairsIn(reader, text.slice(2), '[]') : [];
  refuseRepeats(reader, options);
  if (variable?.among === 'players' && options.some(([key]) => key === 'type')) {
    throw reader.fault(`${text.slice(0, 2)} takes no option 'type'`);
  }
  for (const option of options) selector = withOption(reader, selector, option);
  if (single && selector.limit > 1) throw reader.fault('Only one entity is allowed here: add limit=1');
  const ofPlayers = selector.among !== 'entities' || options.some(([key]) => FOR_PLAYERS.includes(key));
  if (playersOnly && !ofPlayers) throw reader.fault('Only players are allowed here, and this may select others');
  return selector;
}

export function readHolders(reader: Reader, single = false): Holders {
  if (reader.ahead === '@') return readSelector(reader, { single });
  const word = reader.word();
  return fullUuid(word) ?? word;
}
