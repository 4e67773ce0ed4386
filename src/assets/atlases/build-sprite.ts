import type { RgbaImage } from '../image/image.ts';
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
  readonly shapes: Arena;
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
    ...(levels > 0 && { mipmaps: buildMipmaps(image, levels, texture, arenas.colors) }),
    ...(animated && { animation: { frames: frames.frames, interpolate: frames.interpolate } }),
    ...(scaling && { scaling }),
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
  arena: Arena,
): SpriteShape {
  const { pixels } = image;
  if (isOpaque(pixels)) return { width, height, alpha: 0, texelAlpha: undefined };
  const texelAlpha = arena.bytes(width * height);
  const columns = image.width / width;
  let alpha = 0;
  for (const cell of cells) {
    let from = Math.floor(cell / columns) * height * image.width + (cell % columns) * width;
    for (let at = 0; at < texelAlpha.length; from += image.width) {
      for (let x = 0; x < width; x++) {
        const flag = FLAG_OF_ALPHA[pixels[from + x] >>> 24];
        texelAlpha[at++] |= flag;
        alpha |= flag;
      }
    }
  }
  return { width, height, alpha, texelAlpha: alpha === 0 ? undefined : texelAlpha };
}

function isOpaque(pixels: Uint32Array): boolean {
  for (let at = 0; at < pixels.length; at++) if (pixels[at] >>> 24 !== 255) return false;
  return true;
}
