// The format is described in packed-rows.ts.

const A: u32 = 0x03020100;
const B: u32 = 0x07060504;
const C: u32 = 0x0b0a0908;
const D: u32 = 0x0f0e0d0c;
/** Which of four kept texels each of four texels is, by whether the second, third and fourth differ. */
const SPREADS = memory.data<u32>(
  [A, A, A, A, A, B, B, B, A, A, B, B, A, B, C, C, A, A, A, B, A, B, B, C, A, A, B, C, A, B, C, D],
  16,
);

/**
 * Writes rows that follow each other in `packed`, which it spoils, with `margin` copies of the edge texel on each side.
 * `stride` is in texels. Reads up to 16 bytes past both.
 */
export function unpackRows(packed: usize, width: i32, count: i32, target: usize, stride: i32, margin: i32): void {
  let from = packed;
  for (let y = 0; y < count; y++) {
    const row = target + 4 * y * stride;
    const end = row + 4 * width;
    const beyond = v128.load(end);
    from = unpackRow(from, row, end);
    v128.store(end, beyond);
    const first = load<u32>(row);
    const last = load<u32>(end - 4);
    for (let x = 0; x < margin; x++) {
      store<u32>(row - 4 - 4 * x, first);
      store<u32>(end + 4 * x, last);
    }
  }
}

/** Four texels at a time, so up to three too many. Gives where the next row starts. */
function unpackRow(packed: usize, row: usize, end: usize): usize {
  let from = packed;
  let before: u32 = 0;
  for (let to = row; to < end; from += 4) {
    let changes = load<u32>(from);
    store<u32>(from, before);
    for (const groupEnd = min(end, to + 128); to < groupEnd; to += 16, changes >>= 4) {
      const kept = v128.load(from + 4 * (changes & 1));
      v128.store(to, i8x16.swizzle(kept, v128.load(SPREADS + 8 * (changes & 14))));
      from += 4 * popcnt(changes & 15);
    }
    before = load<u32>(from);
  }
  return from;
}
