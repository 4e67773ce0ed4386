/** Where the 4×4 samples between four texels lie. */
const SAMPLES = [0.125, 0.375, 0.625, 0.875];
const BISECTIONS = 5;
const LARGEST_SCALE = 4;
const ALPHA_LIFT = 0.025;

/** The share of bilinear samples whose alpha, once scaled, passes the threshold. NaN for a single row or column. */
export function alphaCoverage(pixels: Uint32Array, width: number, threshold: number, scale: number): number {
  const height = pixels.length / width;
  const limit = threshold * 255;
  let passed = 0;
  for (let y = 0; y < height - 1; y++) {
    const row = y * width;
    let a = Math.min(255, (pixels[row] >>> 24) * scale);
    let c = Math.min(255, (pixels[row + width] >>> 24) * scale);
    for (let at = row + 1; at < row + width; at++) {
      const b = Math.min(255, (pixels[at] >>> 24) * scale);
      const d = Math.min(255, (pixels[at + width] >>> 24) * scale);
      if (a > limit && b > limit && c > limit && d > limit) passed += 16;
      else if (a > limit || b > limit || c > limit || d > limit) {
        for (let down = 0; down < 4; down++) {
          const left = a + (c - a) * SAMPLES[down];
          const slope = b + (d - b) * SAMPLES[down] - left;
          for (let across = 0; across < 4; across++) passed += +(left + slope * SAMPLES[across] > limit);
        }
      }
      a = b;
      c = d;
    }
  }
  return passed / (16 * (width - 1) * (height - 1));
}

/** Scales a level's alpha so that it covers about as much as level 0 does: leaves do not thin out with distance. */
export function repairCoverage(
  pixels: Uint32Array,
  width: number,
  wanted: number,
  threshold: number,
  bias: number,
): void {
  let low = 0;
  let high = LARGEST_SCALE;
  let scale = 1;
  let best = 1;
  let bestError = Number.POSITIVE_INFINITY;
  for (let step = 0; step < BISECTIONS && bestError > 0; step++) {
    const excess = alphaCoverage(pixels, width, threshold, scale) - wanted;
    if (Math.abs(excess) < bestError) {
      bestError = Math.abs(excess);
      best = scale;
    }
    if (excess < 0) low = scale;
    else high = scale;
    scale = (low + high) / 2;
  }
  const lift = (bias + ALPHA_LIFT) * 255;
  for (let at = 0; at < pixels.length; at++) {
    const alpha = Math.max(0, Math.min(255, (pixels[at] >>> 24) * best + lift));
    pixels[at] = (pixels[at] & 0xffffff) | (alpha << 24);
  }
}
