import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FaultError } from '../../core/problem.ts';
import { nbtToJson } from './nbt.ts';
import { parseSnbt } from './parse-snbt.ts';
import { printSnbt } from './print-snbt.ts';
import { readNbt } from './read-nbt.ts';
import { writeNbt } from './write-nbt.ts';

test.each([
  ['1', '1'],
  ['1.0', '1.0d'],
  ['true', '1b'],
  ['[1B, 2S, 3I, 4l, 0.1F, 6D,]', '[1b,2s,3,4L,0.1f,6.0d]'],
  ['[0x1F, 0b11, 0b, 1_000, .5, 2., 3e2]', '[31,3,0b,1000,0.5d,2.0d,300.0d]'],
  ['[255ub, -1sb, 0xFFFFFFFF, 9223372036854775807L]', '[-1b,-1b,-1,9223372036854775807L]'],
  ['[[B;1], [I; 1b, 2], [L;1], [B]]', '[[B;1B],[I;1,2],[L;1L],["B"]]'],
  ['{ b : a.b-c, "a key": \'say "hi"\', 1: x }', '{"1":"x","a key":\'say "hi"\',b:"a.b-c"}'],
  [String.raw`"\s\x41\u00e9\U0001F600\n\\"`, String.raw`" Aé😀\n\\"`],
  ['[bool(5), bool(0.0)]', '[1b,0b]'],
  ['uuid("f81d4fae-7dec-11d0-a765-00a0c91e6bf6")', '[I;-132296786,2112623056,-1486552928,-920753162]'],
])('%s is %s', (text, printed) => {
  expect(printSnbt(parseSnbt(text))).toBe(printed);
  expect(printSnbt(parseSnbt(printed))).toBe(printed);
});

test.each([
  '',
  '007',
  '128b',
  '2147483648',
  '-1ub',
  '1abc',
  '.x',
  '1_',
  '1e99f',
  '[1,,]',
  '{a}',
  '{a:1',
  '"a',
  '"\\q"',
  '[B;1s]',
  '1 2',
  'sum(1)',
  '['.repeat(600),
])('%.20s is refused', (text) => expect(() => parseSnbt(text)).toThrow(FaultError));

test('binary NBT is big-endian, with modified UTF-8', () => {
  const bytes = Uint8Array.of(10, 0, 0, 2, 0, 1, 97, 1, 2, 8, 0, 1, 98, 0, 4, 0xc0, 0x80, 0xc3, 0xa9, 0);
  expect(nbtToJson(readNbt(bytes))).toEqual({ a: 258, b: '\0é' });
  expect(writeNbt(readNbt(bytes))).toEqual(bytes);
});

const EVERY_TYPE = parseSnbt('{a:{n:[{b:-1b,s:2s,l:-3L,f:.5f,d:.1}],t:"é😀",x:[B;-1],y:[I;-2],z:[L;-3],e:[]},last:1}');

test('every type survives a round trip, and can be skipped', () => {
  expect(readNbt(writeNbt(EVERY_TYPE))).toEqual(EVERY_TYPE);
  expect(printSnbt(readNbt(writeNbt(EVERY_TYPE), ['a']))).toBe('{last:1}');
});

test('a damaged file is read or refused, and nothing else', () => {
  const bytes = writeNbt(EVERY_TYPE);
  expect(() => readNbt(bytes.subarray(0, 30))).toThrow('cut off');
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.nat(255), (at, byte) => {
      try {
        return readNbt(bytes.with(at, byte)) instanceof Map;
      } catch (error) {
        return error instanceof FaultError;
      }
    }),
  );
});
