import type { RgbaImage } from '../../formats/image.ts';

const SKIN_SIDE = 64;

export interface PlayerSkin {
  readonly image: RgbaImage;
  readonly model: 'wide' | 'slim';
}

type Area = readonly [left: number, top: number, width: number, height: number];

/** Each face of a right limb, and the left edge of its mirror image, both from their limb's corner. */
const LIMB_FACES: readonly (readonly [Area, number])[] = [
  [[4, 0, 4, 4], 4],
  [[8, 0, 4, 4], 8],
  [[0, 4, 4, 12], 8],
  [[4, 4, 4, 12], 4],
  [[8, 4, 4, 12], 0],
  [[12, 4, 4, 12], 12],
];
/** The left edges of the right and the left leg, and of the arms. */
const LIMBS = [
  [0, 16],
  [40, 32],
];
const INNER_LAYER: readonly Area[] = [
  [0, 0, 32, 16],
  [0, 16, 64, 16],
  [16, 48, 32, 16],
];
/** The last columns of a wide arm, which a slim one leaves clear. */
const WIDE_ARM_ONLY: Area = [54, 20, 2, 12];

function texelsOf([left, top, width, height]: Area): number[] {
  return Array.from(
    { length: width * height },
    (_, at) => (top + Math.floor(at / width)) * SKIN_SIDE + left + (at % width),
  );
}

export function isSkinSize({ width, height }: Pick<RgbaImage, 'width' | 'height'>): boolean {
  return width === SKIN_SIDE && (height === SKIN_SIDE || height === SKIN_SIDE / 2);
}

/** As the game treats a downloaded skin: a 64×32 one gets its left limbs, and the inner layer is made opaque. */
export function playerSkinOf(file: RgbaImage): PlayerSkin {
  const pixels = new Uint32Array(SKIN_SIDE ** 2);
  pixels.set(file.pixels);
  const isLegacy = file.height < SKIN_SIDE;
  const isClear = (at: number): boolean => pixels[at] >>> 24 < 128;
  const model = !isLegacy && texelsOf(WIDE_ARM_ONLY).every(isClear) ? 'slim' : 'wide';
  if (isLegacy) {
    // Old editors filled the background, which must not become a hat.
    if (!texelsOf([32, 0, 32, 32]).some(isClear)) for (const at of texelsOf([32, 0, 32, 16])) pixels[at] &= 0xffffff;
    for (const [right, left] of LIMBS) {
      for (const [[x, y, width, height], mirrorX] of LIMB_FACES) {
        const mirror = texelsOf([left + mirrorX, 48 + y, width, height]);
        for (const [at, texel] of texelsOf([right + x, 16 + y, width, height]).entries()) {
          pixels[mirror[at + width - 1 - 2 * (at % width)]] = pixels[texel];
        }
      }
    }
  }
  for (const at of INNER_LAYER.flatMap(texelsOf)) pixels[at] |= 0xff000000;
  return { image: { width: SKIN_SIDE, height: SKIN_SIDE, pixels }, model };
}
