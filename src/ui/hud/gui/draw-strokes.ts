import type { Ink } from '../../../assets/fonts/glyph.ts';
import { bytesOf, type RgbaImage } from '../../../formats/image.ts';
import { cssColor, SLANT, type Stroke } from './painter.ts';

/** In screen pixels. */
export type Box = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

/** Keeps small canvases off the GPU that draws the world. */
const ON_THE_CPU = { willReadFrequently: true };
/** A gradient in text gives each glyph colour after colour. */
const MOST_TINTS = 64;
const WHOLE = [0, 0, 1, 1];
const rasters = new WeakMap<RgbaImage | Ink, Map<number, OffscreenCanvas>>();

export function sameStrokes(a: readonly Stroke[], b: readonly Stroke[]): boolean {
  const keys = ['x', 'y', 'width', 'height', 'alpha', 'fill', 'icon', 'picture', 'tint', 'slanted'] as const;
  return (
    a.length === b.length &&
    a.every((stroke, at) => keys.every((key) => stroke[key] === b[at][key]) && `${stroke.crop}` === `${b[at].crop}`)
  );
}

/** Fits the canvas to what the strokes cover within `limit`, draws them, and returns where the canvas belongs. */
export function drawStrokes(canvas: HTMLCanvasElement, strokes: readonly Stroke[], scale: number, limit: Box): Box {
  const shown = strokes
    .map((stroke) => ({ stroke, box: clipped(boxOf(stroke, scale), limit) }))
    .filter(({ box }) => box.left < box.right && box.top < box.bottom);
  const area = shown.reduce(
    (all, { box }) => union(all, box),
    shown[0]?.box ?? { left: 0, top: 0, right: 0, bottom: 0 },
  );
  canvas.width = area.right - area.left;
  canvas.height = area.bottom - area.top;
  const context = canvas.getContext('2d', ON_THE_CPU) as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  for (const { stroke } of shown) {
    const { x, y, width, height, alpha, fill, icon, picture, tint = 0xffffff, crop = WHOLE, slanted } = stroke;
    context.globalAlpha = alpha;
    context.setTransform(scale, 0, slanted ? -SLANT * scale : 0, scale, x * scale - area.left, y * scale - area.top);
    if (fill) {
      context.fillStyle = fill;
      context.fillRect(0, 0, width, height);
    } else if (icon) {
      context.drawImage(icon, 0, 0, width, height);
    } else if (picture) {
      const raster = rasterOf(picture, tint);
      const [left, top, right, bottom] = crop.map((share, at) => share * (at % 2 === 0 ? raster.width : raster.height));
      context.drawImage(raster, left, top, right - left, bottom - top, 0, 0, width, height);
    }
  }
  return area;
}

function boxOf({ x, y, width, height, slanted }: Stroke, scale: number): Box {
  return {
    left: Math.floor((x - (slanted ? SLANT * height : 0)) * scale),
    top: Math.floor(y * scale),
    right: Math.ceil((x + width) * scale),
    bottom: Math.ceil((y + height) * scale),
  };
}

function combined(a: Box, b: Box, near: typeof Math.min, far: typeof Math.min): Box {
  return {
    left: near(a.left, b.left),
    top: near(a.top, b.top),
    right: far(a.right, b.right),
    bottom: far(a.bottom, b.bottom),
  };
}

const clipped = (a: Box, b: Box): Box => combined(a, b, Math.max, Math.min);
const union = (a: Box, b: Box): Box => combined(a, b, Math.min, Math.max);

function rasterOf(picture: RgbaImage | Ink, tint: number): OffscreenCanvas {
  const byTint = rasters.get(picture) ?? new Map<number, OffscreenCanvas>();
  const known = byTint.get(tint);
  if (known) return known;
  if (byTint.size >= MOST_TINTS) byTint.clear();

  const source = 'pixels' in picture ? picture : picture.picture();
  const raster = new OffscreenCanvas(source.width, source.height);
  const context = raster.getContext('2d', ON_THE_CPU) as OffscreenCanvasRenderingContext2D;
  if ('path' in source) {
    context.fillStyle = cssColor(tint);
    context.fill(new Path2D(source.path));
  } else {
    const factors = [tint >> 16, (tint >> 8) & 255, tint & 255, 255];
    const bytes = new Uint8ClampedArray(bytesOf(source.pixels));
    if (tint !== 0xffffff) for (let at = 0; at < bytes.length; at++) bytes[at] = (bytes[at] * factors[at & 3]) / 255;
    context.putImageData(new ImageData(bytes, source.width), 0, 0);
  }
  rasters.set(picture, byTint.set(tint, raster));
  return raster;
}
