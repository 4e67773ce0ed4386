import { normalOf, type Piece, type Quad } from '../../assets/entities/piece.ts';
import type { ItemLook } from '../../assets/items/item-models.ts';
import type { RgbaImage } from '../../formats/image.ts';

// Icons are small and the page draws them, so they are painted here: reading one back from the GPU would stall the
// main thread until the world's frame is done.

interface Target {
  readonly size: number;
  readonly pixelsPerBlock: number;
  /** Straight alpha, row by row from the top. */
  readonly rgba: Uint8ClampedArray<ArrayBuffer>;
  readonly depths: Float32Array;
}

const LEAST_ALPHA = 26;
/** An overlay lies exactly in the face that it covers, and must win despite rounding. */
const DEPTH_SLACK = 1e-4;
const FAR = 1e9;

/** An item as the inventory shows it, seen from the south. `images` are its pieces' skins, and `blocks` the picture's width. */
export function rasterise(
  look: ItemLook,
  size: number,
  images: readonly RgbaImage[],
  blocks = 1,
): Uint8ClampedArray<ArrayBuffer> {
  const target = {
    size,
    pixelsPerBlock: size / blocks,
    rgba: new Uint8ClampedArray(size * size * 4),
    depths: new Float32Array(size * size).fill(-Infinity),
  };
  const faces = look.pieces.flatMap((piece, at) => piece.quads.map((quad) => ({ piece, texels: images[at], quad })));
  // A generated model's layers lie in one plane, and keep their order.
  const depthOf = ({ piece, quad: { positions } }: (typeof faces)[number]): number =>
    piece.pipeline.endsWith('Translucent') ? positions[2] + positions[8] : -FAR;
  for (const { piece, texels, quad } of faces.sort((a, b) => Math.sign(depthOf(a) - depthOf(b)))) {
    const [x, y, z] = normalOf(quad);
    if (Math.abs(z) < 1e-4 || (z < 0 && piece.pipeline !== 'entityCutout')) continue;
    const lit =
      look.guiLight === 'front' ? 0.5 + 0.5 * Math.abs(z) : 0.66 + Math.sign(z) * (0.3 * y + 0.2 * z - 0.15 * x);
    paintQuad(target, quad, piece, texels, Math.min(1, lit));
  }
  return target.rgba;
}

/** Every face is a parallelogram and the view is parallel, so a pixel's place on it is a linear function. */
function paintQuad(target: Target, { positions, uvs }: Quad, piece: Piece, texels: RgbaImage, shade: number): void {
  const { size, pixelsPerBlock, rgba, depths } = target;
  const xs = [0, 3, 6, 9].map((at) => size / 2 + positions[at] * pixelsPerBlock);
  const ys = [1, 4, 7, 10].map((at) => size / 2 - positions[at] * pixelsPerBlock);
  const [ax, ay, bx, by] = [xs[1] - xs[0], ys[1] - ys[0], xs[3] - xs[0], ys[3] - ys[0]];
  const area = ax * by - ay * bx;
  const [left, right] = spanOf(xs, size);
  const [top, bottom] = spanOf(ys, size);
  const tint = [16, 8, 0].map((shift) => (((piece.color >> shift) & 255) / 255) * shade);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      // Slightly off centre, so that a pixel on the edge between two faces falls in just one.
      const dx = x + 0.501 - xs[0];
      const dy = y + 0.5037 - ys[0];
      const s = (dx * by - dy * bx) / area;
      const t = (ax * dy - ay * dx) / area;
      if (!(s >= 0 && s <= 1 && t >= 0 && t <= 1)) continue;
      const depth = positions[2] + s * (positions[5] - positions[2]) + t * (positions[11] - positions[2]);
      const at = y * size + x;
      if (depth < depths[at] - DEPTH_SLACK) continue;
      const u = uvs[0] + s * (uvs[2] - uvs[0]) + t * (uvs[6] - uvs[0]);
      const v = uvs[1] + s * (uvs[3] - uvs[1]) + t * (uvs[7] - uvs[1]);
      const texel = texels.pixels[cellOf(v, texels.height) * texels.width + cellOf(u, texels.width)];
      if (texel >>> 24 < LEAST_ALPHA && piece.pipeline !== 'entitySolid') continue;
      if (piece.glint === 'minecraft:none') {
        if (depth < depths[at] + DEPTH_SLACK) addSquare(rgba, at * 4, texel, tint);
        continue;
      }
      depths[at] = depth;
      blend(rgba, at * 4, texel, tint, piece.pipeline.endsWith('Translucent') ? (texel >>> 24) / 255 : 1);
    }
  }
}

function spanOf(values: readonly number[], size: number): [start: number, end: number] {
  return [Math.max(0, Math.floor(Math.min(...values))), Math.min(size, Math.ceil(Math.max(...values)))];
}

function cellOf(share: number, count: number): number {
  return Math.min(count - 1, Math.max(0, Math.floor(share * count)));
}

function addSquare(rgba: Uint8ClampedArray, at: number, texel: number, tint: readonly number[]): void {
  for (let channel = 0; channel < 3; channel++) {
    rgba[at + channel] += (((texel >> (8 * channel)) & 255) * tint[channel]) ** 2 / 255;
  }
}

function blend(rgba: Uint8ClampedArray, at: number, texel: number, tint: readonly number[], alpha: number): void {
  const below = (rgba[at + 3] / 255) * (1 - alpha);
  for (let channel = 0; channel < 3; channel++) {
    const value = ((texel >> (8 * channel)) & 255) * tint[channel];
    rgba[at + channel] = (value * alpha + rgba[at + channel] * below) / (alpha + below);
  }
  rgba[at + 3] = (alpha + below) * 255;
}
