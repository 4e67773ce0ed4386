import { alphaAt } from './texel';

const BISECTIONS = 5;
const LARGEST_SCALE: f64 = 4;
const ALPHA_LIFT = 0.025;
/** Between four texels lie 4×4 samples, at 1/8, 3/8, 5/8 and 7/8 of the way. */
const SAMPLES_PER_QUAD = 16;

const HASH_BITS = 10;
/** By a quad's hash, where in the tally to look for it. Never cleared, since what is found there is checked. */
const LAST_PLACES = memory.data(4 << HASH_BITS, 4);

// `tally` is room for eight bytes a texel.

/** The share of bilinear samples whose alpha, once scaled, passes the threshold. NaN for a single row or column. */
export function alphaCoverage(
  start: usize,
  end: usize,
  rowBytes: usize,
  tally: usize,
  threshold: f64,
  scale: f64,
): f64 {
  return coverageOf(tally, tallyQuads(start, end, rowBytes, tally), threshold, scale);
}

/** The scale of a level's alpha at which it covers about as much as level 0: leaves do not thin out with distance. */
export function bestScale(start: usize, end: usize, rowBytes: usize, tally: usize, threshold: f64, wanted: f64): f64 {
  const size = tallyQuads(start, end, rowBytes, tally);
  let low: f64 = 0;
  let high = LARGEST_SCALE;
  let scale: f64 = 1;
  let best = scale;
  let bestError = f64.MAX_VALUE;
  for (let step = 0; step < BISECTIONS && bestError > 0; step++) {
    const excess = coverageOf(tally, size, threshold, scale) - wanted;
    if (abs(excess) < bestError) {
      bestError = abs(excess);
      best = scale;
    }
    if (excess < 0) low = scale;
    else high = scale;
    scale = (low + high) / 2;
  }
  return best;
}

export function scaleAlpha(start: usize, end: usize, scale: f64, bias: f64): void {
  const lift = (bias + ALPHA_LIFT) * 255;
  for (let at = start; at < end; at += 4) store<u8>(at, max(0, min(255, i32(f64(alphaAt(at)) * scale + lift))), 3);
}

/**
 * Lists every 2×2 of texels: the four alphas in one number, from the top left, then how often they occur. A cutout has
 * few kinds, so this is far shorter than the image, though a kind may be listed again. Gives the list's size.
 */
function tallyQuads(start: usize, end: usize, rowBytes: usize, tally: usize): usize {
  let size: usize = 0;
  for (let row = start; row + rowBytes < end; row += rowBytes) {
    let quad = columnAt(row, rowBytes);
    for (let at = row + 4, rowEnd = row + rowBytes; at < rowEnd; ) {
      const column = columnAt(at, rowBytes);
      const first = at;
      quad = (quad << 16) | column;
      at += 4;
      if (quad >> 16 === column) while (at < rowEnd && columnAt(at, rowBytes) === column) at += 4;
      const hint = LAST_PLACES + 4 * ((quad * 0x9e3779b1) >> (32 - HASH_BITS));
      let place = load<usize>(hint);
      if (place >= size || load<u32>(tally + place) !== quad) {
        place = size;
        size += 8;
        store<usize>(hint, place);
        store<u64>(tally + place, quad);
      }
      store<u32>(tally + place, load<u32>(tally + place, 4) + (u32(at - first) >> 2), 4);
    }
  }
  return size;
}

function columnAt(top: usize, rowBytes: usize): u32 {
  return (alphaAt(top) << 8) | alphaAt(top + rowBytes);
}

/** Single precision is exact here: a scale has few bits, and the samples lie at eighths. */
function coverageOf(tally: usize, size: usize, threshold: f64, scale: f64): f64 {
  const limit = f32x4.splat(f32(threshold * 255));
  const across = f32x4(0.125, 0.375, 0.625, 0.875);
  let passed: u32 = 0;
  let count: u32 = 0;
  for (let at = tally; at < tally + size; at += 8) {
    const alphas = f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(v128.load8x8_u(at)));
    const corners = f32x4.pmin(f32x4.mul(alphas, f32x4.splat(f32(scale))), f32x4.splat(255));
    const top = between(f32x4.extract_lane(corners, 3), f32x4.extract_lane(corners, 1), across);
    const bottom = between(f32x4.extract_lane(corners, 2), f32x4.extract_lane(corners, 0), across);
    let samples = 0;
    for (let down: f32 = 0.125; down < 1; down += 0.25) {
      const row = f32x4.add(top, f32x4.mul(f32x4.sub(bottom, top), f32x4.splat(down)));
      samples += popcnt(i32x4.bitmask(f32x4.gt(row, limit)));
    }
    passed += samples * load<u32>(at, 4);
    count += load<u32>(at, 4);
  }
  return f64(passed) / (SAMPLES_PER_QUAD * f64(count));
}

function between(left: f32, right: f32, shares: v128): v128 {
  return f32x4.add(f32x4.splat(left), f32x4.mul(f32x4.splat(right - left), shares));
}
