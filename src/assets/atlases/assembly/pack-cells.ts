// The format is described in packed-rows.ts.

/**
 * Packs an image's cells, each `width` by `height`. The rows go to `target`, and where each starts, in words from
 * `base`, goes to `table`. Gives the end of the rows. Reads up to 128 bytes past the image.
 */
export function packCells(
  image: usize,
  imageWidth: i32,
  imageHeight: i32,
  width: i32,
  height: i32,
  base: usize,
  table: usize,
  target: usize,
): usize {
  let to = target;
  let entry = table;
  for (let top = 0; top < imageHeight; top += height) {
    for (let left = 0; left < imageWidth; left += width) {
      for (let y = top; y < top + height; y++, entry += 4) {
        store<usize>(entry, (to - base) >> 2);
        to = packRow(image + 4 * (y * imageWidth + left), width, to);
      }
    }
  }
  return to;
}

function packRow(row: usize, width: i32, target: usize): usize {
  let to = target;
  for (let x = 0; x < width; x += 32) {
    const group = row + 4 * x;
    let changes = inline.always(changesIn(group));
    if (x === 0) changes = (changes & ~1) | u32(load<u32>(row) !== 0);
    if (width - x < 32) changes &= (1 << (width - x)) - 1;
    store<u32>(to, changes);
    for (to += 4; changes !== 0; changes &= changes - 1, to += 4) store<u32>(to, load<u32>(group + 4 * ctz(changes)));
  }
  return to;
}

/** A bit for each of 32 texels that differs from the one before it. */
function changesIn(group: usize): u32 {
  let changes: u32 = 0;
  for (let x = 0; x < 32; x += 16) {
    const at = group + 4 * x;
    const low = i16x8.narrow_i32x4_s(fourChanges(at), fourChanges(at + 16));
    const high = i16x8.narrow_i32x4_s(fourChanges(at + 32), fourChanges(at + 48));
    changes |= i8x16.bitmask(i8x16.narrow_i16x8_s(low, high)) << x;
  }
  return changes;
}

function fourChanges(texels: usize): v128 {
  return i32x4.ne(v128.load(texels), v128.load(texels - 4));
}
