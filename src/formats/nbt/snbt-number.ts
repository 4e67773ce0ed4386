import type { NbtNumber } from './nbt.ts';

export type IntegerType = 'byte' | 'short' | 'int' | 'long';

const BITS = { byte: 8, short: 16, int: 32, long: 64 };
const SUFFIXES: Readonly<Record<string, IntegerType>> = { b: 'byte', s: 'short', i: 'int', l: 'long' };

const run = (digit: string): string => `${digit}(?:_*${digit})*`;
const DIGITS = run('\\d');
const INTEGER = new RegExp(`^([+-]?)(0x${run('[\\da-f]')}|0b${run('[01]')}|${DIGITS})(?:([us]?)([bsil]))?$`);
const DECIMAL = new RegExp(`^([+-]?(?:${DIGITS}(?:\\.(?:${DIGITS})?)?|\\.${DIGITS})(?:e[+-]?${DIGITS})?)([fd]?)$`);

/** A number as SNBT spells it, or why it is none. `unsuffixed` is the type of a bare integer. */
export function parseNumber(word: string, unsuffixed: IntegerType): NbtNumber | string {
  const text = word.toLowerCase();
  const integer = INTEGER.exec(text);
  if (integer) return integerOf(integer, unsuffixed);
  const decimal = DECIMAL.exec(text);
  if (!decimal) return 'is no number: put text that begins with a digit, a sign or a point in quotes';
  const exact = Number(decimal[1].replaceAll('_', ''));
  const [type, value] = decimal[2] === 'f' ? (['float', Math.fround(exact)] as const) : (['double', exact] as const);
  return Number.isFinite(value) ? { type, value } : `is too large for a ${type}`;
}

function integerOf([, sign, digits, signedness, suffix]: RegExpExecArray, unsuffixed: IntegerType): NbtNumber | string {
  if (/^0[\d_]/.test(digits)) return 'has a leading zero';
  const type = suffix ? SUFFIXES[suffix] : unsuffixed;
  // Hexadecimal and binary are unsigned unless they say otherwise.
  const unsigned = signedness ? signedness === 'u' : /^0[xb]/.test(digits);
  const written = BigInt(digits.replaceAll('_', '')) * (sign === '-' ? -1n : 1n);
  const value = BigInt.asIntN(BITS[type], written);
  if (written !== (unsigned ? BigInt.asUintN(BITS[type], written) : value)) {
    return `does not fit in ${unsigned ? 'an unsigned' : 'a signed'} ${type}`;
  }
  return type === 'long' ? { type, value } : { type, value: Number(value) };
}
