import { INVALID, LITERAL_SYMBOLS } from './symbols';

// An entry is a symbol's meaning, with its code's length added to both low bytes: the lowest then counts all its bits.

const LONGEST_CODE = 15;
/** Codes of up to this many bits take one lookup. A larger table would cost a tiny file more to fill than it saves. */
const TABLE_BITS = 11;

// A canonical Huffman code in memory. It starts with its table, where 0 means that `longEntry` has to be asked.
/** The bits of the stream that index the table. */
const MASK = 4 << TABLE_BITS;
/** By length: how many codes, and where they end among the `ENTRIES`, which are in the order of their codes. */
const COUNTS = MASK + 4;
const ENDS = COUNTS + 4 * (LONGEST_CODE + 1);
const ENTRIES = ENDS + 4 * (LONGEST_CODE + 1);
export const CODE_BYTES = ENTRIES + 4 * LITERAL_SYMBOLS;

const USED_SYMBOLS = memory.data(2 * LITERAL_SYMBOLS, 2);
/** Deflate packs a code starting from its highest bit, so tables are indexed by its mirror image. */
const MIRRORED = memory.data(2 << TABLE_BITS, 2);
for (let code = 1; code < 1 << TABLE_BITS; code++) {
  store<u16>(MIRRORED + 2 * code, (load<u16>(MIRRORED + (code & ~1)) >> 1) | ((code & 1) << (TABLE_BITS - 1)));
}

/** `lengths` has a byte for each symbol, 0 if it is not used. False if they are too short to be told apart. */
export function buildCode(code: usize, lengths: usize, symbolCount: i32, meanings: usize): bool {
  for (let length = 0; length <= LONGEST_CODE; length += 4) v128.store(code + 4 * length, i32x4.splat(0), COUNTS);
  const usedCount = listUsedSymbols(lengths, symbolCount);
  for (let at = 0; at < usedCount; at++) {
    const slot = code + 4 * i32.load8_u(lengths + load<u16>(USED_SYMBOLS + 2 * at));
    store<i32>(slot, load<i32>(slot, COUNTS) + 1, COUNTS);
  }
  let bits = 0;
  for (let length = 1, taken = 0, free = 2; length <= LONGEST_CODE; length++) {
    const count = load<i32>(code + 4 * length, COUNTS);
    if (count > free) return false;
    if (count > 0) bits = min(length, TABLE_BITS);
    free = (free - count) * 2;
    store<i32>(code + 4 * length, taken, ENDS);
    taken += count;
  }
  for (let at = 0; at < usedCount; at++) {
    const symbol = i32.load16_u(USED_SYMBOLS + 2 * at);
    const length = i32.load8_u(lengths + symbol);
    const place = load<i32>(code + 4 * length, ENDS);
    store<i32>(code + 4 * length, place + 1, ENDS);
    store<u32>(code + 4 * place, load<u32>(meanings + 4 * symbol) + length * 0x101, ENTRIES);
  }
  fillTable(code, bits);
  return true;
}

function listUsedSymbols(lengths: usize, symbolCount: i32): i32 {
  let count = 0;
  for (let symbol = 0; symbol < symbolCount; symbol++) {
    store<u16>(USED_SYMBOLS + 2 * count, symbol);
    count += i32(load<u8>(lengths + symbol) !== 0);
  }
  return count;
}

/** The table doubles with each length, since a short code matches whatever bits follow it. */
function fillTable(code: usize, bits: i32): void {
  store<u32>(code, 0);
  for (let length = 1, word = 0, next = 0; length <= bits; length++, word *= 2) {
    const half = 2 << length;
    for (let at = 0; at < half; at += 16) v128.store(code + half + at, v128.load(code + at));
    for (const end = load<i32>(code + 4 * length, ENDS); next < end; next++, word++) {
      const index = i32.load16_u(MIRRORED + 2 * (word << (TABLE_BITS - length)));
      store<u32>(code + 4 * index, load<u32>(code + 4 * next, ENTRIES));
    }
  }
  store<u32>(code, (1 << bits) - 1, MASK);
}

export function maskOf(code: usize): u32 {
  return load<u32>(code, MASK);
}

export function shortEntry(code: usize, mask: u32, bits: u64): u32 {
  return load<u32>(code + 4 * (u32(bits) & mask));
}

/** The entry for the next bits of the stream, found a bit at a time. */
export function longEntry(code: usize, bits: u64): u32 {
  for (let length = 1, rank = 0; length <= LONGEST_CODE; length++) {
    rank = rank * 2 + ((i32(bits) >> (length - 1)) & 1) - load<i32>(code + 4 * length, COUNTS);
    if (rank < 0) return load<u32>(code + 4 * (load<i32>(code + 4 * length, ENDS) + rank), ENTRIES);
  }
  return INVALID | 1;
}

/** An entry's value plus the extra bits after its code. */
export function valueIn(entry: u32, bits: u64): u32 {
  return (entry >> 16) + ((u32(bits) & ((1 << entry) - 1)) >> (entry >> 8));
}
