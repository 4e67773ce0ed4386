import { type RgbaImage, signed } from '../image/image.ts';
import { DEFAULT_TEXTURE_OPTIONS, type TextureOptions } from '../image/metadata.ts';
import type { Arena } from './arena.ts';
import type { GuiScaling, Sprite } from './atlas.ts';
import type { Frames } from './frames.ts';
import { crop } from './image-edits.ts';
import { halvings } from './mip-levels.ts';
import { buildMipmaps } from './mipmaps.ts';
import { ALPHA_CLEAR, ALPHA_PARTIAL, type SpriteShape } from './sprite-shape.ts';

export interface SpriteMetadata {
  readonly frames?: Frames;
  readonly texture?: TextureOptions;
  readonly scaling?: GuiScaling;
}

/** Apart, since shapes go on to other workers, and a view takes its whole buffer along. */
export interface Arenas {
  readonly colors: Arena;
  /** Absent for an atlas that models do not draw from, whose alpha is not looked at. */
  readonly shapes?: Arena;
}

const FLAG_OF_ALPHA = Uint8Array.from({ length: 256 }, (_, alpha) => {
  return alpha === 0 ? ALPHA_CLEAR : alpha < 255 ? ALPHA_PARTIAL : 0;
});

export function buildSprite(
  whole: RgbaImage,
  { frames, texture = DEFAULT_TEXTURE_OPTIONS, scaling }: SpriteMetadata,
  mipLevels: number,
  arenas: Arenas,
): Sprite {
  const animated = frames !== undefined && frames.frames.length > 1;
  const image = frames && !animated ? stillFrame(whole, frames, arenas.colors) : whole;
  const cells = animated ? [...new Set(frames.frames.map(({ cell }) => cell))] : [0];
  const shape = shapeOf(image, frames ?? image, cells, arenas.shapes);
  const levels = Math.min(mipLevels, halvings(shape));
  return {
    shape,
    imageWidth: image.width,
    imageHeight: image.height,
    pixels: image.pixels,
    mipmaps: levels > 0 ? buildMipmaps(image, levels, texture, arenas.colors) : undefined,
    animation: animated ? { frames: frames.frames, interpolate: frames.interpolate } : undefined,
    scaling,
  };
}

function stillFrame(image: RgbaImage, { width, height, frames }: Frames, arena: Arena): RgbaImage {
  const cell = frames[0]?.cell ?? 0;
  const columns = image.width / width;
  return crop(image, { x: (cell % columns) * width, y: Math.floor(cell / columns) * height, width, height }, arena);
}

function shapeOf(
  image: RgbaImage,
  { width, height }: Omit<RgbaImage, 'pixels'>,
  cells: readonly number[],
  arena: Arena | undefined,
): SpriteShape {
  if (!arena) return { width, height, alpha: ALPHA_CLEAR | ALPHA_PARTIAL, texelAlpha: undefined };
  const pixels = signed(image.pixels);
  if (isOpaque(pixels)) return { width, height, alpha: 0, texelAlpha: undefined };
  const flags = arena.bytes(width * height);
  const columns = image.width / width;
  let alpha = 0;
  for (const cell of cells) {
    const start = Math.floor(cell / columns) * height * image.width + (cell % columns) * width;
    alpha |= addFlags(pixels.subarray(start), image.width, flags, width);
  }
  return { width, height, alpha, texelAlpha: alpha !== 0 ? flags : undefined };
}

/** Adds one cell's flags to `texelAlpha`, and gives all that it met. */
function addFlags(pixels: Int32Array, stride: number, texelAlpha: Uint8Array, width: number): number {
  let all = 0;
  for (let at = 0, from = 0; at < texelAlpha.length; from += stride - width) {
    for (const end = at + width; at < end; at++) {
      const flag = FLAG_OF_ALPHA[pixels[from++] >>> 24];
      texelAlpha[at] |= flag;
      all |= flag;
    }
  }
  return all;
}

function isOpaque(pixels: Int32Array): boolean {
  for (let at = 0; at < pixels.length; at++) if (pixels[at] >>> 24 !== 255) return false;
  return true;
}
