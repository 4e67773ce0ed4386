// Each turns rows of samples into RGBA pixels, and may write a few pixels past the last.

/** `colors` has a pixel for each value of a sample. */
export function expandIndexes(samples: usize, width: i32, height: i32, depth: i32, colors: usize, target: usize): void {
  const mask = (1 << depth) - 1;
  for (let y = 0, from = samples, to = target; y < height; y++) {
    const end = to + 4 * width;
    for (; depth === 8 && to + 16 <= end; to += 16, from += 4) {
      store<u32>(to, colorAt(colors, load<u8>(from)));
      store<u32>(to, colorAt(colors, load<u8>(from, 1)), 4);
      store<u32>(to, colorAt(colors, load<u8>(from, 2)), 8);
      store<u32>(to, colorAt(colors, load<u8>(from, 3)), 12);
    }
    while (to < end) {
      const byte = i32.load8_u(from++);
      for (let shift = 8 - depth; shift >= 0; shift -= depth, to += 4) {
        store<u32>(to, colorAt(colors, (byte >> shift) & mask));
      }
    }
    to = end;
  }
}

function colorAt(colors: usize, sample: i32): u32 {
  return load<u32>(colors + 4 * sample);
}

/** For gray with alpha, or for RGB. */
export function expandChannels(samples: usize, count: usize, channels: usize, target: usize): void {
  const places =
    channels === 2
      ? i8x16(0, 0, 0, 1, 2, 2, 2, 3, 4, 4, 4, 5, 6, 6, 6, 7)
      : i8x16(0, 1, 2, 0, 3, 4, 5, 0, 6, 7, 8, 0, 9, 10, 11, 0);
  const alpha = i32x4.splat(channels === 2 ? 0 : 0xff << 24);
  for (let at: usize = 0; at < count; at += 4) {
    v128.store(target + 4 * at, v128.or(i8x16.swizzle(v128.load(samples + channels * at), places), alpha));
  }
}
