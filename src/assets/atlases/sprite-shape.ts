/** Some texel has alpha 0. */
export const ALPHA_CLEAR = 1;
/** Some texel has an alpha from 1 to 254. */
export const ALPHA_PARTIAL = 2;

/** All that geometry needs to know of a sprite. A repaint that changes only colours keeps the very same shape. */
export interface SpriteShape {
  /** Of one frame. */
  readonly width: number;
  readonly height: number;
  /** The `ALPHA_` flags of the whole sprite, over all used frames: 0 when it is opaque. Both in an atlas that no model uses. */
  readonly alpha: number;
  /** The same for each texel, row by row, four to a byte. Undefined when the sprite is opaque, or in such an atlas. */
  readonly texelAlpha: Uint8Array<ArrayBuffer> | undefined;
}

export function alphaOfTexel(texelAlpha: Uint8Array, at: number): number {
  return (texelAlpha[at >> 2] >> (2 * (at & 3))) & 3;
}

/** The `ALPHA_` flags of the texels in a rectangle, rounded outward. UVs run from 0 to 1, in either order. */
export function alphaWithin(shape: SpriteShape, u0: number, v0: number, u1: number, v1: number): number {
  const { width, height, alpha, texelAlpha } = shape;
  if (!texelAlpha) return 0;
  const left = Math.max(0, Math.floor(Math.min(u0, u1) * width));
  const right = Math.min(width, Math.ceil(Math.max(u0, u1) * width));
  const top = Math.max(0, Math.floor(Math.min(v0, v1) * height));
  const bottom = Math.min(height, Math.ceil(Math.max(v0, v1) * height));
  if (right - left === width && bottom - top === height) return alpha;
  let found = 0;
  for (let y = top; y < bottom && found !== alpha; y++) {
    for (let x = left; x < right; x++) found |= alphaOfTexel(texelAlpha, y * width + x);
  }
  return found;
}

export function sameShape(a: SpriteShape, b: SpriteShape): boolean {
  if (a.width !== b.width || a.height !== b.height || a.alpha !== b.alpha) return false;
  const [first, second] = [a.texelAlpha, b.texelAlpha];
  if (!first || !second) return true;
  for (let at = 0; at < first.length; at++) if (first[at] !== second[at]) return false;
  return true;
}
