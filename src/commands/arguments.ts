import { parseState, type StatePattern } from '../core/blocks/state-names.ts';
import type { Reader } from './reader.ts';

export const TICKS_PER_DAY = 24_000;

/** `5`, or `~5` from where the command is run. */
export interface Coordinate {
  readonly value: number;
  readonly relative: boolean;
}

export interface Position {
  /** Written with `^`: left, up and forward of where the command is run. */
  readonly local: boolean;
  readonly coordinates: readonly Coordinate[];
}

export interface Rotation {
  readonly yaw: Coordinate;
  readonly pitch: Coordinate;
}

/** '@s', '@a', '@p', '@r', '@e', '@n', or a player's name. */
export type Targets = string;

const NUMBER = /^-?(\d+\.?\d*|\.\d+)$/;

function expected(reader: Reader, what: string, token: string): Error {
  return reader.fault(token ? `Expected ${what}, but found '${token}'` : `Incomplete command: expected ${what}`);
}

function coordinate(reader: Reader, token: string, what: string, mark = '~'): Coordinate {
  const relative = token.startsWith(mark);
  const digits = relative ? token.slice(1) || '0' : token;
  if (!NUMBER.test(digits) || !Number.isFinite(Number(digits))) throw expected(reader, what, token);
  return { value: Number(digits), relative };
}

function positionOf(reader: Reader, adjust: (value: number, token: string, axis: string) => number): Position {
  const local = reader.text[reader.cursor] === '^';
  const coordinates = ['x', 'y', 'z'].map((axis): Coordinate => {
    const token = reader.token();
    if (token && token.startsWith('^') !== local) throw reader.fault('Write all three coordinates with ^, or none');
    const { value, relative } = coordinate(reader, token, `a coordinate for ${axis}`, local ? '^' : '~');
    return { value: relative ? value : adjust(value, token, axis), relative };
  });
  return { local, coordinates };
}

/** A whole x or z means the middle of that block. */
export function point(reader: Reader): Position {
  return positionOf(reader, (value, token, axis) => (axis === 'y' || token.includes('.') ? value : value + 0.5));
}

export function blockPosition(reader: Reader): Position {
  return positionOf(reader, (value, token, axis) => {
    if (token.includes('.')) throw expected(reader, `a whole number for ${axis}`, token);
    return value;
  });
}

export function rotation(reader: Reader): Rotation {
  return { yaw: coordinate(reader, reader.token(), 'a yaw'), pitch: coordinate(reader, reader.token(), 'a pitch') };
}

export function targets(reader: Reader): Targets {
  const token = reader.token();
  if (/^@[sapren]\[\s*[^\s\]]/.test(token)) throw reader.fault('Selector options in [ ] are not run here', 2);
  if (/^@[sapren](\[\s*\])?$/.test(token)) return token.slice(0, 2);
  if (/^\w{1,16}$/.test(token) && !NUMBER.test(token)) return token;
  throw expected(reader, "a player's name or a selector such as @s", token);
}

export function blockState(reader: Reader): StatePattern {
  const token = reader.token();
  if (token.includes('{')) throw reader.fault('Blocks hold no data here: leave out the part in { }');
  const parsed = parseState(token);
  if ('error' in parsed) throw reader.fault(parsed.error);
  return parsed;
}

export function boolean(reader: Reader): boolean {
  const token = reader.token();
  if (token !== 'true' && token !== 'false') throw expected(reader, 'true or false', token);
  return token === 'true';
}

const TICKS_PER_UNIT: Readonly<Record<string, number>> = { t: 1, s: 20, d: TICKS_PER_DAY };
const MAX_TICKS = 2 ** 31 - 1;

/** In ticks. */
export function duration(reader: Reader): number {
  const token = reader.token();
  const digits = token.replace(/[tsd]$/, '');
  if (!NUMBER.test(digits)) throw expected(reader, 'a time such as 6000, 30s or 0.5d', token);
  const ticks = Math.round(Number(digits) * TICKS_PER_UNIT[token.slice(digits.length) || 't']);
  if (ticks < 0 || ticks > MAX_TICKS) throw reader.fault(`A time must be from 0 to ${MAX_TICKS} ticks`);
  return ticks;
}
