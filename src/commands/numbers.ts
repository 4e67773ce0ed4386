import { TICKS_PER_DAY } from '../core/day.ts';
import type { Reader } from './reader.ts';

export const MAX_INT = 2 ** 31 - 1;
export const NUMBER = /^-?(\d+\.?\d*|\.\d+)$/;

/** Both ends belong to it. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export function numberIn(reader: Reader, text: string, least = -Number.MAX_VALUE, most = Number.MAX_VALUE): number {
  if (!NUMBER.test(text) || !Number.isFinite(Number(text))) throw reader.expected('a number', text);
  const value = Number(text);
  if (value < least) throw reader.expected(`at least ${least}`, text);
  if (value > most) throw reader.expected(`at most ${most}`, text);
  return value;
}

export function integerIn(reader: Reader, text: string, least = -MAX_INT - 1, most = MAX_INT): number {
  if (!/^-?\d+$/.test(text)) throw reader.expected('a whole number', text);
  return numberIn(reader, text, least, most);
}

/** `2`, `2..`, `..5` or `2..5`. Only a range of angles may run downwards, as it wraps round. */
export function rangeIn(reader: Reader, text: string, of: 'integers' | 'numbers' | 'angles'): Range {
  const read = of === 'integers' ? integerIn : numberIn;
  const [low, high = low, extra] = text.split('..');
  if (extra !== undefined || low + high === '') throw reader.expected('a range such as 2, 2.. or 2..5', text);
  const range = { min: low ? read(reader, low) : -Infinity, max: high ? read(reader, high) : Infinity };
  if (range.min > range.max && of !== 'angles') throw reader.fault(`The range ${text} ends before it begins`);
  return range;
}

export function isWithin(value: number | undefined, { min, max }: Range): boolean {
  return value !== undefined && value >= min && value <= max;
}

const TICKS_PER_UNIT: Readonly<Record<string, number>> = { t: 1, s: 20, d: TICKS_PER_DAY };

/** In ticks. */
export function duration(reader: Reader): number {
  const token = reader.word();
  const digits = token.replace(/[tsd]$/, '');
  if (!NUMBER.test(digits)) throw reader.expected('a time such as 6000, 30s or 0.5d', token);
  const ticks = Math.round(Number(digits) * TICKS_PER_UNIT[token.slice(digits.length) || 't']);
  if (ticks < 0 || ticks > MAX_INT) throw reader.fault(`A time must be from 0 to ${MAX_INT} ticks`);
  return ticks;
}
