export const COLORMAP_NAMES = ['grass', 'foliage', 'dry_foliage'] as const;
export type ColormapName = (typeof COLORMAP_NAMES)[number];

/** Plain data, for the workers that mesh. The same object for as long as its file stays the same. */
export interface Colormap {
  /** 0xRRGGBB, row by row, whatever the image's width. */
  readonly colors: Uint32Array<ArrayBuffer>;
  /** The answer for a climate that lies past the end of a small image. */
  readonly fallback: number;
}

export type Colormaps = Readonly<Record<ColormapName, Colormap>>;

/** 0xRRGGBB for a biome's climate. */
export function colormapColor({ colors, fallback }: Colormap, temperature: number, downfall: number): number {
  const warmth = clampedFloat(temperature);
  const x = Math.trunc((1 - warmth) * 255);
  const y = Math.trunc((1 - warmth * clampedFloat(downfall)) * 255);
  return colors[256 * y + x] ?? fallback;
}

/** Biomes hold 32-bit floats, whose rounding can move the result by a pixel. */
function clampedFloat(value: number): number {
  return Math.min(1, Math.max(0, Math.fround(value)));
}
