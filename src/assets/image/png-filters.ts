const [NONE, SUB, UP, AVERAGE, PAETH] = [0, 1, 2, 3, 4];
/** All but the highest bit of each byte. */
const LOW_BITS = 0x7f7f7f7f;
/** Every other byte. */
const PAIR = 0x00ff00ff;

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
      left = (rows[at] + paethPair(left, above, corner)) & 255;
      rows[at] = left;
      corner = above;
    }
  }
}

/** The same for pixels of four bytes, which go straight to `target` and are worked on whole. */
export function unfilterWords(rows: Uint8Array, stride: number, target: Int32Array): boolean {
  const words = new DataView(rows.buffer, rows.byteOffset, rows.length);
  const width = stride >> 2;
  for (let row = stride, to = 0; row < rows.length; row += stride, to += width) {
    const filter = rows[row];
    if (filter > PAETH) return false;
    if (filter === NONE || (filter === UP && to === 0)) copyRow(words, row + 1, target, to, width);
    else if (filter === SUB || (filter === PAETH && to === 0)) undoSubRow(words, row + 1, target, to, width);
    else if (filter === UP) undoUpRow(words, row + 1, target, to, width);
    else if (filter === AVERAGE) undoAverageRow(words, row + 1, target, to, width);
    else undoPaethRow(words, row + 1, target, to, width);
  }
  return true;
}

function copyRow(words: DataView, at: number, target: Int32Array, to: number, width: number): void {
  for (const end = to + width; to < end; to++, at += 4) target[to] = words.getInt32(at, true);
}

function undoSubRow(words: DataView, at: number, target: Int32Array, to: number, width: number): void {
  for (let end = to + width, left = 0; to < end; to++, at += 4) {
    left = addBytes(words.getInt32(at, true), left);
    target[to] = left;
  }
}

function undoUpRow(words: DataView, at: number, target: Int32Array, to: number, width: number): void {
  for (const end = to + width; to < end; to++, at += 4)
    target[to] = addBytes(words.getInt32(at, true), target[to - width]);
}

function undoAverageRow(words: DataView, at: number, target: Int32Array, to: number, width: number): void {
  for (let end = to + width, left = 0; to < end; to++, at += 4) {
    const above = to < width ? 0 : target[to - width];
    left = addBytes(words.getInt32(at, true), ((left & above) + (((left ^ above) >>> 1) & LOW_BITS)) | 0);
    target[to] = left;
  }
}

function undoPaethRow(words: DataView, at: number, target: Int32Array, to: number, width: number): void {
  for (let end = to + width, left = 0, corner = 0; to < end; to++, at += 4) {
    const above = target[to - width];
    if (above !== corner) {
      const odd = paethPair((left >> 8) & PAIR, (above >> 8) & PAIR, (corner >> 8) & PAIR);
      left = paethPair(left & PAIR, above & PAIR, corner & PAIR) | (odd << 8);
    }
    left = addBytes(words.getInt32(at, true), left);
    target[to] = left;
    corner = above;
  }
}

/** Four sums at once, none of which carries into the next. */
function addBytes(a: number, b: number): number {
  return ((a & LOW_BITS) + (b & LOW_BITS)) ^ ((a ^ b) & ~LOW_BITS);
}

/**
 * The Paeth predictor of two samples at once, without a branch. Of left and above, it picks the lower if the corner
 * lies at least two thirds of the way up to the higher, the higher if at most one third, and else the corner.
 */
function paethPair(left: number, above: number, corner: number): number {
  const low = left ^ ((left ^ above) & atLeast(left, above));
  const high = left ^ above ^ low;
  const thrice = (corner + (corner << 1)) | 0;
  const sum = (left + above) | 0;
  const unlessHigh = corner ^ ((corner ^ low) & atLeast(thrice, (sum + high) | 0));
  return unlessHigh ^ ((unlessHigh ^ high) & atLeast((sum + low) | 0, thrice));
}

/** In each half of a word, 255 where `a` is at least `b`, and else 0. The values are below 1024. */
function atLeast(a: number, b: number): number {
  const flags = (((a | 0x04000400) - b) >> 10) & 0x00010001;
  return ((flags << 8) - flags) | 0;
}
