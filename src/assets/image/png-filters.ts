const [NONE, SUB, UP, AVERAGE, PAETH] = [0, 1, 2, 3, 4];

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
      const toLeft = Math.abs(above - corner);
      const toAbove = Math.abs(left - corner);
      const toCorner = Math.abs(above + left - 2 * corner);
      const nearest = toLeft <= toAbove && toLeft <= toCorner ? left : toAbove <= toCorner ? above : corner;
      left = (rows[at] + nearest) & 255;
      rows[at] = left;
      corner = above;
    }
  }
}
