// A meaning has a value in its high half, then the flags, and in its low byte the number of extra bits that follow.

export const LITERAL: u32 = 1 << 15;
export const END_OF_BLOCK: u32 = 1 << 14;
export const INVALID: u32 = 1 << 13;

export const LITERAL_SYMBOLS = 288;
export const DISTANCE_SYMBOLS = 32;

/** By symbol. The code of code lengths borrows the first literals. */
export const LITERAL_MEANINGS: usize = memory.data(4 * LITERAL_SYMBOLS, 4);
export const DISTANCE_MEANINGS: usize = memory.data(4 * DISTANCE_SYMBOLS, 4);

/** Every `perStep` symbols take one more extra bit. The two symbols after the last are invalid. */
function addSpans(meanings: usize, count: i32, first: i32, perStep: i32): void {
  for (let symbol = 0, value = first; symbol < count + 2; symbol++) {
    const extra = max(0, symbol / perStep - 1);
    store<u32>(meanings + 4 * symbol, symbol < count ? (value << 16) | extra : INVALID);
    value += 1 << extra;
  }
}

for (let symbol = 0; symbol < 256; symbol++) store<u32>(LITERAL_MEANINGS + 4 * symbol, (symbol << 16) | LITERAL);
store<u32>(LITERAL_MEANINGS + 4 * 256, END_OF_BLOCK);
addSpans(LITERAL_MEANINGS + 4 * 257, 29, 3, 4);
store<u32>(LITERAL_MEANINGS + 4 * 285, 258 << 16);
addSpans(DISTANCE_MEANINGS, 30, 1, 2);
