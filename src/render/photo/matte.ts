import type { RgbaImage } from '../../formats/image.ts';

/**
 * A picture with straight alpha, from one drawing on black and one on white, both with the lowest row first. The alpha
 * that pipelines write would not do: an opaque one passes its texture's through, and a glow adds light with none.
 */
export function matted(onBlack: Uint8Array, onWhite: Uint8Array, width: number, height: number): RgbaImage {
  const pixels = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    let from = 4 * (height - 1 - y) * width;
    for (let at = y * width; at < (y + 1) * width; at++, from += 4) {
      const red = onBlack[from];
      const green = onBlack[from + 1];
      const blue = onBlack[from + 2];
      const through = Math.min(onWhite[from] - red, onWhite[from + 1] - green, onWhite[from + 2] - blue);
      const alpha = 255 - Math.max(0, through);
      if (alpha === 0) continue;
      const gain = 255 / alpha;
      pixels[at] = (red * gain + 0.5) | ((green * gain + 0.5) << 8) | ((blue * gain + 0.5) << 16) | (alpha << 24);
    }
  }
  return { width, height, pixels };
}
