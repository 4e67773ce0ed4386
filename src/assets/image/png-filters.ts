const [NONE, SUB, UP, AVERAGE, PAETH] = [0, 1, 2, 3, 4];
/** All but the highest bit of each byte. */
const LOW_BITS = 0x7f7f7f7f;

/**
 * Undoes the filters in place. A row is `stride` bytes, the first of which names its filter, and a pixel is `step`.
 * The first row is all zeros, and is no part of the image. False if a row names no filter.
 */
export function unfilter(rows: Uint8Array, stride: number, step: number): boolean {
  for (let row = stride; row < rows.length; row += stride) {
    const filter = rows[row];
    const start = row + 1;
    const end = row + stride;
    if (filter === SUB) for (let at = start + step; at < end; at++) rows[at] += rows[at - step];
    else if (filter === UP) for (let at = start; at < end; at++) rows[at] += rows[at - stride];
    else if (filter === AVERAGE) undoAverage(rows, start, stride, step);
    else if (filter === PAETH) undoPaeth(rows, start, stride, step);
    else if (filter !== NONE) return false;
  }
  return true;
}

function undoAverage(rows: Uint8Array, start: number, stride: number, step: number): void {
  for (let at = start; at < start + step; at++) rows[at] += rows[at - stride] >> 1;
  for (let at = start + step; at < start + stride - 1; at++) rows[at] += (rows[at - step] + rows[at - stride]) >> 1;
}

/** A channel at a time, which keeps a sample's neighbours in locals. */
function undoPaeth(rows: Uint8Array, start: number, stride: number, step: number): void {
  const end = start + stride - 1;
  for (let first = start; first < start + step; first++) {
    let left = 0;
    let corner = 0;
    for (let at = first; at < end; at += step) {
      const above = rows[at - stride];
      left = (rows[at] + paeth(left, above, corner)) & 255;
      rows[at] = left;
      corner = above;
    }
  }
}

/** The same for pixels of four bytes, which go straight to `target` and are mostly worked on whole. */
export function unfilterWords(rows: Uint8Array, stride: number, target: Int32Array): boolean {
  const view = new DataView(rows.buffer, rows.byteOffset, rows.length);
  const width = stride >> 2;
  for (let row = stride, to = 0; row < rows.length; row += stride) {
    const filter = rows[row];
    if (filter > PAETH) return false;
    if (filter === NONE) {
      for (let at = row + 1; at < row + stride; at += 4) target[to++] = view.getInt32(at, true);
      continue;
    }
    const hasAbove = to > 0;
    let left = 0;
    let corner = 0;
    for (let at = row + 1; at < row + stride; at += 4, to++) {
      const above = hasAbove ? target[to - width] : 0;
      left = addBytes(view.getInt32(at, true), predict(filter, left, above, corner));
      target[to] = left;
      corner = above;
    }
  }
  return true;
}

function predict(filter: number, left: number, above: number, corner: number): number {
  if (filter === SUB) return left;
  if (filter === UP) return above;
  if (filter === AVERAGE) return ((left & above) + (((left ^ above) >>> 1) & LOW_BITS)) | 0;
  if (above === corner) return left;
  if (left === corner) return above;
  let word = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    word |= paeth((left >> shift) & 255, (above >> shift) & 255, (corner >> shift) & 255) << shift;
  }
  return word;
}

/** Four sums at once, none of which carries into the next. */
function addBytes(a: number, b: number): number {
  return ((a & LOW_BITS) + (b & LOW_BITS)) ^ ((a ^ b) & ~LOW_BITS);
}

function paeth(left: number, above: number, corner: number): number {
  const toLeft = Math.abs(above - corner);
  const toAbove = Math.abs(left - corner);
  const toCorner = Math.abs(above + left - 2 * corner);
  return toLeft <= toAbove && toLeft <= toCorner ? left : toAbove <= toCorner ? above : corner;
}
