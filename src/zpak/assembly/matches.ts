/** By distance, below 16: which of its bytes each of 16 repeats, and after how many the pattern starts again. */
const PATTERNS = memory.data(16 * 16, 16);
const PERIODS = memory.data(16);
for (let distance = 1; distance < 16; distance++) {
  for (let at = 0; at < 16; at++) store<u8>(PATTERNS + 16 * distance + at, at % distance);
  store<u8>(PERIODS + distance, 16 - (16 % distance));
}

/** A match may overlap its own output, which repeats it. Writes up to 31 bytes past `end`. */
export function copyMatch(start: usize, end: usize, distance: usize): void {
  let to = start;
  if (distance >= 16) {
    do {
      v128.store(to, v128.load(to - distance));
      v128.store(to, v128.load(to - distance, 16), 16);
      to += 32;
    } while (to < end);
    return;
  }
  const pattern = i8x16.swizzle(v128.load(to - distance), v128.load(PATTERNS + 16 * distance));
  const period = i32.load8_u(PERIODS + distance);
  do {
    v128.store(to, pattern);
    v128.store(to + period, pattern);
    to += 2 * period;
  } while (to < end);
}
