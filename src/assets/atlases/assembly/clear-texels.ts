import { alphaAt, RGB } from './texel';

/** The distance of a texel that has found no colour. */
const FAR: u32 = 1 << 30;

export function hasClearTexel(start: usize, end: usize): bool {
  for (let at = start; at < end; at += 16) {
    if (!i32x4.all_true(i32x4.shr_u(v128.load(at), 24))) return true;
  }
  return false;
}

/**
 * Gives each texel with alpha 0 the colour of the nearest visible one, so that averaging makes no dark fringe. Of
 * equally near ones it is the first. The distances are kept `apart` bytes after their texels.
 */
export function floodClearTexels(start: usize, end: usize, rowBytes: usize, apart: usize): void {
  for (let row = start; row < end; row += rowBytes) floodRow(row, row + rowBytes, apart);
  for (let at = start + rowBytes; at < end; at += 8) inline.always(adopt(at, at - rowBytes, apart, 0));
  for (let at = end - rowBytes - 8; at >= start; at -= 8) inline.always(adopt(at, at + rowBytes, apart, 1));
}

function floodRow(start: usize, end: usize, apart: usize): void {
  for (let at = start; at < end; ) {
    for (; at < end && alphaAt(at) !== 0; at += 4) store<u32>(at + apart, 0);
    const first = at;
    while (at < end && alphaAt(at) === 0) at += 4;
    for (let texel = first; texel < at; texel += 4) {
      const toLeft = first > start ? u32(texel - first + 4) >> 2 : FAR;
      const toRight = at < end ? u32(at - texel) >> 2 : FAR;
      const distance = min(toLeft, toRight);
      store<u32>(texel + apart, distance);
      if (distance < FAR) store<u32>(texel, load<u32>(toLeft <= toRight ? first - 4 : at) & RGB);
    }
  }
}

/** Two texels take their neighbours' colours, if those came from no farther off; with a `handicap` of 1, from nearer. */
function adopt(texels: usize, neighbours: usize, apart: usize, handicap: i32): void {
  const own = v128.load64_zero(texels + apart);
  const offered = v128.load64_zero(neighbours + apart);
  const isNearer = i32x4.lt_s(i32x4.add(offered, i32x4.splat(handicap)), own);
  const colors = v128.and(v128.load64_zero(neighbours), i32x4.splat(RGB));
  v128.store64_lane(texels, v128.bitselect(colors, v128.load64_zero(texels), isNearer), 0);
  v128.store64_lane(texels + apart, i32x4.min_s(own, i32x4.add(offered, i32x4.splat(1))), 0);
}

/** Gives each texel with alpha 0 three quarters of the darkest visible colour. */
export function darkenClearTexels(start: usize, end: usize): void {
  let darkest = RGB;
  for (let at = start; at < end; at += 4) {
    if (alphaAt(at) !== 0 && brightness(load<u32>(at)) < brightness(darkest)) darkest = load<u32>(at);
  }
  let fill: u32 = 0;
  for (let shift = 0; shift < 24; shift += 8) fill |= ((((darkest >> shift) & 255) * 3) >> 2) << shift;
  for (let at = start; at < end; at += 4) if (alphaAt(at) === 0) store<u32>(at, fill);
}

function brightness(texel: u32): u32 {
  return (texel & 255) + ((texel >> 8) & 255) + ((texel >> 16) & 255);
}
