export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Sprites are never shrunk below the game's own size, which every mip level divides. */
export const SMALLEST_SIDE = 16;

export function sideOf({ width, height }: Size): number {
  return Math.max(width, height);
}

export function fitsPage(size: Size, padding: number, pageSize: number): boolean {
  return sideOf(size) + 2 * padding <= pageSize;
}

/** Halved until it is within `side`. Its edges must still halve exactly at every mip level. */
export function halvedTo(size: Size, side: number, mipLevel: number): Size {
  if (sideOf(size) <= side) return size;
  const divisor = 2 ** Math.ceil(Math.log2(sideOf(size) / side));
  const [width, height] = [size.width, size.height].map(
    (each) => Math.ceil(each / divisor / 2 ** mipLevel) << mipLevel,
  );
  return { width, height };
}

/** The longest side that sprites may keep, if the largest are halved until all hold at most so many pixels. */
export function sideToFit(
  sprites: readonly { readonly shape: Size; readonly cells: number }[],
  mostPixels: number,
): number {
  const pixelsAt = (side: number): number =>
    sprites.reduce((sum, { shape, cells }) => {
      const { width, height } = halvedTo(shape, side, 0);
      return sum + width * height * cells;
    }, 0);
  let side = sprites.reduce((most, { shape }) => Math.max(most, sideOf(shape)), 0);
  while (side >= 2 * SMALLEST_SIDE && pixelsAt(side) > mostPixels) side = Math.floor(side / 2);
  return side;
}
