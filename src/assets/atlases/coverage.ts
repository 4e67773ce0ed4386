import { scratchBytes } from '../../core/scratch.ts';
import { signed } from '../image/image.ts';

const BISECTIONS = 5;
const LARGEST_SCALE = 4;
const ALPHA_LIFT = 0.025;
/** Between four texels lie 4×4 samples, at 1/8, 3/8, 5/8 and 7/8 of the way. */
const SAMPLES_PER_QUAD = 16;

const HASH_BITS = 10;

const talliedQuads = scratchBytes();
/** By a quad's hash, where in the tally to look for it. Never cleared, since what is found there is checked. */
const lastPlaces = new Int32Array(1 << HASH_BITS);

/** The share of bilinear samples whose alpha, once scaled, passes the threshold. NaN for a single row or column. */
export function alphaCoverage(pixels: Uint32Array, width: number, threshold: number, scale: number): number {
  return coverageOf(quadsOf(signed(pixels), width), threshold, scale);
}

/** Scales a level's alpha so that it covers about as much as level 0 does: leaves do not thin out with distance. */
export function repairCoverage(
  level: Uint32Array,
  width: number,
  wanted: number,
  threshold: number,
  bias: number,
): void {
  const pixels = signed(level);
  const best = bestScale(quadsOf(pixels, width), wanted, threshold);
  const lift = (bias + ALPHA_LIFT) * 255;
  for (let at = 0, alpha = -1, repaired = 0; at < pixels.length; at++) {
    if (pixels[at] >>> 24 !== alpha) {
      alpha = pixels[at] >>> 24;
      repaired = Math.max(0, Math.min(255, alpha * best + lift)) << 24;
    }
    pixels[at] = (pixels[at] & 0xffffff) | repaired;
  }
}

function bestScale(quads: Int32Array, wanted: number, threshold: number): number {
  let low = 0;
  let high = LARGEST_SCALE;
  let scale = 1;
  let best = 1;
  let bestError = Number.POSITIVE_INFINITY;
  for (let step = 0; step < BISECTIONS && bestError > 0; step++) {
    const excess = coverageOf(quads, threshold, scale) - wanted;
    if (Math.abs(excess) < bestError) {
      bestError = Math.abs(excess);
      best = scale;
    }
    if (excess < 0) low = scale;
    else high = scale;
    scale = (low + high) / 2;
  }
  return best;
}

/**
 * Every 2×2 of texels, tallied: the four alphas in one number, from the top left, then how often they occur. A cutout
 * has few kinds, so this is far shorter than the image, though a kind may be listed again. Good until the next call.
 */
function quadsOf(pixels: Int32Array, width: number): Int32Array {
  const tally = new Int32Array(talliedQuads(8 * pixels.length).buffer);
  const places = lastPlaces;
  let end = 0;
  for (let row = 0; row + width < pixels.length; row += width) {
    let quad = ((pixels[row] >>> 24) << 8) | (pixels[row + width] >>> 24);
    for (let at = row + 1, rowEnd = row + width; at < rowEnd; ) {
      quad = (quad << 16) | ((pixels[at] >>> 24) << 8) | (pixels[at + width] >>> 24);
      const start = at++;
      if (quad >>> 16 === (quad & 0xffff)) {
        const top = pixels[start];
        const bottom = pixels[start + width];
        while (at < rowEnd && ((pixels[at] ^ top) | (pixels[at + width] ^ bottom)) >>> 24 === 0) at++;
      }
      const hash = Math.imul(quad, 0x9e3779b1) >>> (32 - HASH_BITS);
      const place = places[hash];
      if (place < end && tally[place] === quad) tally[place + 1] += at - start;
      else {
        places[hash] = end;
        tally[end++] = quad;
        tally[end++] = at - start;
      }
    }
  }
  return tally.subarray(0, end);
}

function coverageOf(quads: Int32Array, threshold: number, scale: number): number {
  const limit = threshold * 255;
  let passed = 0;
  let count = 0;
  for (let at = 0; at < quads.length; at += 2) {
    const topLeft = scaled(quads[at] >>> 24, scale);
    const bottomLeft = scaled((quads[at] >> 16) & 255, scale);
    const topRight = scaled((quads[at] >> 8) & 255, scale);
    const bottomRight = scaled(quads[at] & 255, scale);
    const corners = +(topLeft > limit) + +(bottomLeft > limit) + +(topRight > limit) + +(bottomRight > limit);
    let samples = corners === 4 ? SAMPLES_PER_QUAD : 0;
    for (let down = 0.125; down < 1 && corners % 4 !== 0; down += 0.25) {
      const left = topLeft + (bottomLeft - topLeft) * down;
      samples += passedInRow(left, topRight + (bottomRight - topRight) * down - left, limit);
    }
    passed += samples * quads[at + 1];
    count += quads[at + 1];
  }
  return passed / (SAMPLES_PER_QUAD * count);
}

function scaled(alpha: number, scale: number): number {
  return Math.min(255, alpha * scale);
}

function passedInRow(left: number, slope: number, limit: number): number {
  const firstHalf = +(left + slope * 0.125 > limit) + +(left + slope * 0.375 > limit);
  return firstHalf + +(left + slope * 0.625 > limit) + +(left + slope * 0.875 > limit);
}
