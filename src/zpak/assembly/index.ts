import { buildCode, CODE_BYTES, longEntry, maskOf, shortEntry, valueIn } from './huffman';
import { copyMatch } from './matches';
import {
  DISTANCE_MEANINGS,
  DISTANCE_SYMBOLS,
  END_OF_BLOCK,
  INVALID,
  LITERAL,
  LITERAL_MEANINGS,
  LITERAL_SYMBOLS,
} from './symbols';

// RFC 1951. A pack is thousands of files of a few hundred bytes, and a library's inflater spends most of its time on
// them allocating tables. This one reuses its tables and allocates nothing.

enum Outcome {
  Done = 0,
  CutOff = 1,
  TooLong = 2,
  TooShort = 3,
  BadBlock = 4,
  BadLengths = 5,
  BadCode = 6,
  BadDistance = 7,
}

const STORED = 0;
const FIXED = 1;
const DYNAMIC = 2;
const LENGTH_CODE_SYMBOLS = 19;
const LENGTH_CODE_ORDER = memory.data<u8>([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]);

/** With room for a run that is written 16 at a time. */
const LENGTHS = memory.data(LITERAL_SYMBOLS + DISTANCE_SYMBOLS + 16);
const FIXED_LITERALS = memory.data(CODE_BYTES, 16);
const FIXED_DISTANCES = memory.data(CODE_BYTES, 16);
const LITERALS = memory.data(CODE_BYTES, 16);
const DISTANCES = memory.data(CODE_BYTES, 16);

memory.fill(LENGTHS, 8, LITERAL_SYMBOLS);
memory.fill(LENGTHS + 144, 9, 112);
memory.fill(LENGTHS + 256, 7, 24);
buildCode(FIXED_LITERALS, LENGTHS, LITERAL_SYMBOLS, LITERAL_MEANINGS);
memory.fill(LENGTHS, 5, DISTANCE_SYMBOLS);
buildCode(FIXED_DISTANCES, LENGTHS, DISTANCE_SYMBOLS, DISTANCE_MEANINGS);

/** In bits from the start of memory. It may pass the input's end, and then whatever was read counts for nothing. */
let position: u64 = 0;
let inputEnd: usize = 0;
let outputStart: usize = 0;
let written: usize = 0;
let outputEnd: usize = 0;

export function inflate(input: usize, inputSize: usize, output: usize, outputSize: usize): Outcome {
  position = u64(input) << 3;
  inputEnd = input + inputSize;
  outputStart = output;
  written = output;
  outputEnd = output + outputSize;
  for (let isLast = 0; !isLast; ) {
    isLast = take(1);
    const outcome = readBlock(take(2));
    if (position > u64(inputEnd) << 3) return Outcome.CutOff;
    if (outcome !== Outcome.Done) return outcome;
  }
  return written < outputEnd ? Outcome.TooShort : Outcome.Done;
}

function peek(at: u64): u64 {
  return load<u64>(usize(at >> 3)) >> (at & 7);
}

function take(count: i32): i32 {
  const bits = i32(peek(position));
  position += count;
  return bits & ((1 << count) - 1);
}

function readBlock(type: i32): Outcome {
  if (type === STORED) return copyStored();
  if (type === FIXED) return decode(FIXED_LITERALS, FIXED_DISTANCES);
  if (type !== DYNAMIC) return Outcome.BadBlock;
  return readCodes() ? decode(LITERALS, DISTANCES) : Outcome.BadLengths;
}

function copyStored(): Outcome {
  position = (position + 7) & ~7;
  const length = take(16);
  if ((length ^ take(16)) !== 0xffff) return Outcome.BadBlock;
  const from = usize(position >> 3);
  position += 8 * length;
  if (from + length > inputEnd) return Outcome.CutOff;
  if (written + length > outputEnd) return Outcome.TooLong;
  memory.copy(written, from, length);
  written += length;
  return Outcome.Done;
}

function readCodes(): bool {
  const literalCount = take(5) + 257;
  const total = literalCount + take(5) + 1;
  const given = take(4) + 4;
  for (let at = 0; at < LENGTH_CODE_SYMBOLS; at++) {
    store<u8>(LENGTHS + load<u8>(LENGTH_CODE_ORDER + at), at < given ? take(3) : 0);
  }
  if (!buildCode(DISTANCES, LENGTHS, LENGTH_CODE_SYMBOLS, LITERAL_MEANINGS)) return false;
  for (let at = 0; at < total; ) {
    const entry = shortEntry(DISTANCES, maskOf(DISTANCES), peek(position));
    if (!entry) return false;
    position += u8(entry);
    const symbol = i32(entry >> 16);
    if (symbol < 16) {
      store<u8>(LENGTHS + at++, symbol);
      continue;
    }
    const end = at + (symbol === 18 ? 11 + take(7) : 3 + take(symbol - 14));
    if (end > total || (symbol === 16 && at === 0)) return false;
    const repeated = i8x16.splat(symbol === 16 ? load<i8>(LENGTHS + at - 1) : 0);
    for (; at < end; at += 16) v128.store(LENGTHS + at, repeated);
    at = end;
  }
  return (
    buildCode(LITERALS, LENGTHS, literalCount, LITERAL_MEANINGS) &&
    buildCode(DISTANCES, LENGTHS + literalCount, total - literalCount, DISTANCE_MEANINGS)
  );
}

/** Nearly all the time goes here, so the state is in locals, and the ends are looked for only once a turn. */
function decode(literals: usize, distances: usize): Outcome {
  const mask = maskOf(literals);
  const distanceMask = maskOf(distances);
  let at = position;
  let to = written;
  let outcome = Outcome.TooLong;
  while (to <= outputEnd && usize(at >> 3) <= inputEnd) {
    // 57 bits: four literals from the table, or one match.
    let bits = peek(at);
    let entry = shortEntry(literals, mask, bits);
    if (entry & LITERAL) {
      const last = to + 4;
      do {
        store<u8>(to++, entry >> 16);
        bits >>= entry;
        at += u8(entry);
        entry = shortEntry(literals, mask, bits);
      } while (entry & LITERAL && to < last);
      if (entry & LITERAL) continue;
      bits = peek(at);
    }
    if (!entry) entry = inline.always(longEntry(literals, bits));
    at += u8(entry);
    if (entry & (LITERAL | END_OF_BLOCK | INVALID)) {
      if (entry & LITERAL) {
        store<u8>(to++, entry >> 16);
        continue;
      }
      if (to <= outputEnd) outcome = entry & INVALID ? Outcome.BadCode : Outcome.Done;
      break;
    }
    const end = to + valueIn(entry, bits);
    bits >>= entry;
    entry = shortEntry(distances, distanceMask, bits);
    if (!entry) entry = inline.always(longEntry(distances, bits));
    at += u8(entry);
    const distance = valueIn(entry, bits);
    if (entry & INVALID || distance > u32(to - outputStart)) {
      outcome = Outcome.BadDistance;
      break;
    }
    inline.always(copyMatch(to, end, distance));
    to = end;
  }
  position = at;
  written = to;
  return outcome;
}
