import { darkenClearTexels, floodClearTexels, hasClearTexel } from './clear-texels';
import { alphaCoverage, bestScale, scaleAlpha } from './coverage';
import { halve, halveDark } from './halve';

/** In the order of `MIPMAP_STRATEGIES`. */
enum Strategy {
  /** Of older versions: clear texels keep their colour and count as zero, and coverage is not repaired. */
  None = -1,
  Auto = 0,
  Mean = 1,
  Cutout = 2,
  StrictCutout = 3,
  DarkCutout = 4,
}

/**
 * Writes `levels` more levels after the one at `image`, whose sides must halve that often, and at least once. `spare`
 * is room for eight bytes a texel. Tells whether the first level was repainted.
 */
export function buildMipmaps(
  image: usize,
  width: usize,
  height: usize,
  levels: i32,
  strategy: Strategy,
  bias: f64,
  spare: usize,
): bool {
  let start = image;
  let rowBytes = width << 2;
  let end = start + rowBytes * height;
  const isCutout = strategy === Strategy.Auto ? hasClearTexel(start, end) : strategy > Strategy.Mean;
  const isDark = strategy === Strategy.None ? hasClearTexel(start, end) : strategy === Strategy.DarkCutout;
  if (strategy === Strategy.DarkCutout) darkenClearTexels(start, end);
  else if (isCutout) floodClearTexels(start, end, rowBytes, spare - start);
  const threshold = strategy === Strategy.StrictCutout ? 0.3 : 0.5;
  const coverage = isCutout ? alphaCoverage(start, end, rowBytes, spare, threshold, 1) : 0;

  for (let level = 1; level <= levels; level++) {
    if (isDark) halveDark(start, end, rowBytes);
    else halve(start, end, rowBytes);
    const size = (end - start) >> 2;
    start = end;
    end += size;
    rowBytes >>= 1;
    if (isCutout) scaleAlpha(start, end, bestScale(start, end, rowBytes, spare, threshold, coverage), bias);
  }
  return isCutout;
}
