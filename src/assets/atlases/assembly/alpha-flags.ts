import { alphaAt } from './texel';

// As in sprite-shape.ts.
const ALPHA_CLEAR = 1;
const ALPHA_PARTIAL = 2;

/** Adds the flags of a cell of an image to those at `flags`, a byte for each texel, and gives all that it met. */
export function addAlphaFlags(cell: usize, imageWidth: i32, width: i32, height: i32, flags: usize): i32 {
  let met = 0;
  for (let y = 0, to = flags; y < height; y++) {
    const end = to + width;
    let from = cell + 4 * y * imageWidth;
    for (; to + 16 <= end; to += 16, from += 64) {
      const alphas = i8x16.narrow_i16x8_u(eightAlphasAt(from), eightAlphasAt(from + 32));
      const clear = i8x16.eq(alphas, i8x16.splat(0));
      const partial = v128.andnot(i8x16.ne(alphas, i8x16.splat(-1)), clear);
      const found = v128.or(
        v128.and(clear, i8x16.splat(i8(ALPHA_CLEAR))),
        v128.and(partial, i8x16.splat(i8(ALPHA_PARTIAL))),
      );
      v128.store(to, v128.or(v128.load(to), found));
      met |= (i32(v128.any_true(clear)) * ALPHA_CLEAR) | (i32(v128.any_true(partial)) * ALPHA_PARTIAL);
    }
    for (; to < end; to++, from += 4) {
      const flag = alphaAt(from) === 0 ? ALPHA_CLEAR : alphaAt(from) < 255 ? ALPHA_PARTIAL : 0;
      store<u8>(to, load<u8>(to) | flag);
      met |= flag;
    }
  }
  return met;
}

/** In place, from a byte for each texel to two bits. `count` is that of the packed bytes. */
export function packAlphaFlags(flags: usize, count: usize): void {
  for (let at: usize = 0; at < count; at++) {
    const four = load<u32>(flags + 4 * at);
    store<u8>(flags + at, four | (four >> 6) | (four >> 12) | (four >> 18));
  }
}

function eightAlphasAt(texels: usize): v128 {
  return i16x8.narrow_i32x4_u(i32x4.shr_u(v128.load(texels), 24), i32x4.shr_u(v128.load(texels, 16), 24));
}
