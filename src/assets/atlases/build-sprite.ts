import type { RgbaImage } from '../../formats/image.ts';
import { DEFAULT_TEXTURE_OPTIONS, type TextureOptions } from '../image/metadata.ts';
import type { Arena } from './arena.ts';
import type { GuiScaling, Sprite } from './atlas.ts';
import type { Frames } from './frames.ts';
import { crop, type Rectangle } from './image-edits.ts';
import { halvings } from './mip-levels.ts';
import { packSprite } from './pack-sprite.ts';
import { ALPHA_CLEAR, ALPHA_PARTIAL, type SpriteShape } from './sprite-shape.ts';
import { kernelsOn } from './texel-kernels.ts';

export interface SpriteMetadata {
  readonly frames?: Frames;
  readonly texture?: TextureOptions;
  readonly scaling?: GuiScaling;
  /** Its mips are made as before there were strategies, whatever `texture` says. */
  readonly hasOldMipmaps?: boolean;
}

/** Apart, since shapes go on to other workers, and a view takes its whole buffer along. */
export interface Arenas {
  /** Absent if the texels are not wanted. */
  readonly colors?: Arena;
  /** Absent for an atlas that models do not draw from, whose alpha is not looked at. */
  readonly shapes?: Arena;
}

const NO_ROWS = new Uint8Array(0);

export function buildSprite(
  whole: RgbaImage,
  { frames, texture = DEFAULT_TEXTURE_OPTIONS, scaling, hasOldMipmaps }: SpriteMetadata,
  mipLevels: number,
  arenas: Arenas,
): Sprite {
  const animated = frames !== undefined && frames.frames.length > 1;
  const image = frames && !animated ? stillFrame(whole, frames) : whole;
  const cells = animated ? [...new Set(frames.frames.map(({ cell }) => cell))] : [0];
  const shape = shapeOf(image, frames ?? image, cells, arenas.shapes);
  const levels = Math.min(mipLevels, halvings(shape));
  const { buffer, byteOffset, length } =
    arenas.colors?.copy(packSprite(image, shape, levels, hasOldMipmaps ? undefined : texture)) ?? NO_ROWS;
  return {
    shape,
    cells: image.pixels.length / (shape.width * shape.height),
    rows: new Int32Array(buffer, byteOffset, length / 4),
    animation: animated ? { frames: frames.frames, interpolate: frames.interpolate } : undefined,
    scaling,
  };
}

function stillFrame(image: RgbaImage, { width, height, frames }: Frames): RgbaImage {
  return crop(image, cellWithin(image, width, height, frames[0]?.cell ?? 0));
}

function cellWithin(image: RgbaImage, width: number, height: number, cell: number): Rectangle {
  const columns = image.width / width;
  return { x: (cell % columns) * width, y: Math.floor(cell / columns) * height, width, height };
}

function shapeOf(
  image: RgbaImage,
  { width, height }: Omit<RgbaImage, 'pixels'>,
  cells: readonly number[],
  arena: Arena | undefined,
): SpriteShape {
  if (!arena) return { width, height, alpha: ALPHA_CLEAR | ALPHA_PARTIAL, texelAlpha: undefined };
  // A row of cells at a time: an animation may take hundreds of megabytes.
  const bandOf = (y: number): Uint32Array => image.pixels.subarray(y * image.width, (y + height) * image.width);
  const packedBytes = Math.ceil((width * height) / 4);
  const { exports, bytes, start } = kernelsOn(bandOf(0), 4 * packedBytes);
  const flagsAt = start + 4 * image.width * height;
  const flags = bytes.subarray(flagsAt, flagsAt + 4 * packedBytes).fill(0);
  let [alpha, bandTop] = [0, 0];
  for (const cell of cells) {
    const { x, y } = cellWithin(image, width, height, cell);
    if (y !== bandTop) new Uint32Array(bytes.buffer, start).set(bandOf(y));
    bandTop = y;
    alpha |= exports.addAlphaFlags(start + 4 * x, image.width, width, height, flagsAt);
  }
  if (alpha === 0) return { width, height, alpha, texelAlpha: undefined };
  exports.packAlphaFlags(flagsAt, packedBytes);
  return { width, height, alpha, texelAlpha: arena.copy(flags.subarray(0, packedBytes)) };
}
