import { NUMBER } from './numbers.ts';
import type { Reader } from './reader.ts';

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

/** Beyond this, sums of coordinates could overflow. */
const FARTHEST = 1e15;

export function coordinate(reader: Reader, token: string, what: string, mark = '~'): Coordinate {
  const relative = token.startsWith(mark);
  const digits = relative ? token.slice(1) || '0' : token;
  if (!NUMBER.test(digits)) throw reader.expected(what, token);
  return { value: Math.max(-FARTHEST, Math.min(FARTHEST, Number(digits))), relative };
}

function positionOf(reader: Reader, adjust: (value: number, token: string, axis: string) => number): Position {
  const local = reader.ahead === '^';
  const coordinates = ['x', 'y', 'z'].map((axis): Coordinate => {
    const token = reader.word();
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

export function vector(reader: Reader): Position {
  return positionOf(reader, (value) => value);
}

export function blockPosition(reader: Reader): Position {
  return positionOf(reader, (value, token, axis) => {
    if (token.includes('.')) throw reader.expected(`a whole number for ${axis}`, token);
    return value;
  });
}

export function rotation(reader: Reader): Rotation {
  return { yaw: coordinate(reader, reader.word(), 'a yaw'), pitch: coordinate(reader, reader.word(), 'a pitch') };
}
