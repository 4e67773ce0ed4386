const NONE = 0;
const SUB = 1;
const UP = 2;
const AVERAGE = 3;
const PAETH = 4;

// A pixel is `step` bytes, and is worked on as four: the next pixel's store mends what one writes past its end.

/**
 * Each of `rows` starts with a byte that names its filter, and goes to `target` without it. The row before `target`
 * must be zeros. `target` may overlap the rows, if it starts 16 bytes before them or more. False if a row names no filter.
 */
export function unfilter(rows: usize, rowBytes: usize, height: i32, step: usize, target: usize): bool {
  for (let y = 0, from = rows + 1, to = target; y < height; y++, from += rowBytes + 1, to += rowBytes) {
    const filter = i32.load8_u(from - 1);
    if (filter === NONE) copyRow(from, to, rowBytes);
    else if (filter === SUB) undoSub(from, to, rowBytes, step);
    else if (filter === UP) undoUp(from, to, rowBytes);
    else if (filter === AVERAGE) undoAverage(from, to, rowBytes, step);
    else if (filter === PAETH) undoPaeth(from, to, rowBytes, step);
    else return false;
  }
  return true;
}

function copyRow(from: usize, to: usize, size: usize): void {
  for (let at: usize = 0; at < size; at += 16) v128.store(to + at, v128.load(from + at));
}

function undoUp(from: usize, to: usize, size: usize): void {
  for (let at: usize = 0; at < size; at += 16) {
    v128.store(to + at, i8x16.add(v128.load(from + at), v128.load(to - size + at)));
  }
}

function undoSub(from: usize, to: usize, size: usize, step: usize): void {
  let left = i8x16.splat(0);
  for (let at: usize = 0; at < size; at += step) {
    left = i8x16.add(v128.load32_zero(from + at), left);
    v128.store32_lane(to + at, left, 0);
  }
}

function undoAverage(from: usize, to: usize, size: usize, step: usize): void {
  let left = i8x16.splat(0);
  for (let at: usize = 0; at < size; at += step) {
    const above = v128.load32_zero(to - size + at);
    const roundedDown = i8x16.sub(i8x16.avgr_u(left, above), v128.and(v128.xor(left, above), i8x16.splat(1)));
    left = i8x16.add(v128.load32_zero(from + at), roundedDown);
    v128.store32_lane(to + at, left, 0);
  }
}

/**
 * Of left and above, the predictor is the lower if the corner lies at least two thirds of the way up to the higher,
 * the higher if at most one third, and else the corner. Samples are widened to 16 bits.
 */
function undoPaeth(from: usize, to: usize, size: usize, step: usize): void {
  let left = i16x8.splat(0);
  let corner = left;
  for (let at: usize = 0; at < size; at += step) {
    const above = v128.load8x8_u(to - size + at);
    const low = i16x8.min_s(left, above);
    const high = i16x8.max_s(left, above);
    const place = i16x8.sub(i16x8.sub(i16x8.add(corner, i16x8.add(corner, corner)), above), left);
    const unlessHigh = v128.bitselect(corner, low, i16x8.gt_s(high, place));
    left = i8x16.add(v128.load8x8_u(from + at), v128.bitselect(unlessHigh, high, i16x8.gt_s(place, low)));
    v128.store32_lane(to + at, i8x16.narrow_i16x8_u(left, left), 0);
    corner = above;
  }
}
