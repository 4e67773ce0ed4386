import type { SpriteRect } from '../../assets/atlases/atlas.ts';
import { isBlended, type TerrainLayer } from '../../assets/level/render-layers.ts';
import type { Box } from '../../core/blocks/shapes.ts';
import { DIRECTION_VECTORS, type Direction } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { BLOCK_FORMAT, packNormal } from '../gl/vertices.ts';

const VERTEX_WORDS = BLOCK_FORMAT.words;
export const QUAD_WORDS = 4 * VERTEX_WORDS;
const { Color: COLOR = 0, UV0 = 0, UV2 = 0, Normal: NORMAL = 0 } = BLOCK_FORMAT.offsets;

const NORMALS = DIRECTION_VECTORS.map(([x, y, z]) => packNormal(x, y, z));
/** Values are truncated, and 0.8 × 255 must not fall just short of 204. */
const ROUNDING = 1e-3;

/** Where a quad goes and what it shows. */
export interface Surface {
  /** x, y, z of four corners, anticlockwise from the front. */
  readonly positions: readonly number[];
  /** u, v of the same corners, from 0 to 1 over the page. */
  readonly uvs: readonly number[];
  readonly sprite: Id;
  readonly page: number;
  readonly layer: TerrainLayer;
  readonly normal: Direction;
}

/** By corner. */
export interface CornerLight {
  /** From 0 to 1. */
  readonly brightness: Float32Array;
  /** From 0 to 15. */
  readonly sky: Float32Array;
  readonly block: Float32Array;
}

export function cornerLight(): CornerLight {
  return { brightness: new Float32Array(4), sky: new Float32Array(4), block: new Float32Array(4) };
}

export const clamp01 = (value: number): number => Math.min(1, Math.max(0, value));

/** A section's quads in one layer. */
export interface LayerData {
  readonly layer: TerrainLayer;
  /** In `BLOCK_FORMAT`. */
  readonly vertices: Int32Array<ArrayBuffer>;
  /** The atlas page of each quad. Those of one page adjoin. */
  readonly pages: Uint16Array<ArrayBuffer>;
  /** x, y, z of each quad's middle, in a layer that blends. */
  readonly centres: Float32Array<ArrayBuffer> | undefined;
}

export interface MeshData {
  /** Those that have quads. */
  readonly layers: readonly LayerData[];
  /** The section's whole cube, since a shader may move a quad, and whatever sticks out of it. */
  readonly bounds: Box;
  readonly sprites: readonly Id[];
}

/** From UVs over a sprite to UVs over its page, each moved by `shrink` toward their centre. */
export function uvsOnPage(uvs: readonly number[], { u, v, width, height }: SpriteRect, shrink: number): number[] {
  const centre = [0, 1].map((axis) => (uvs[axis] + uvs[axis + 2] + uvs[axis + 4] + uvs[axis + 6]) / 4);
  return uvs.map((value, at) => {
    const moved = value + (centre[at & 1] - value) * shrink;
    return at & 1 ? v + moved * height : u + moved * width;
  });
}

export class MeshBuilder {
  #words = new Int32Array(1024 * QUAD_WORDS);
  #floats = new Float32Array(this.#words.buffer);
  #surfaces: Surface[] = [];

  /** `color` is 0xRRGGBB. */
  add(surface: Surface, [x, y, z]: Vec3, color: number, { brightness, sky, block }: CornerLight): void {
    const { positions, uvs, normal } = surface;
    let at = this.#surfaces.length * QUAD_WORDS;
    if (at === this.#words.length) this.#grow();
    this.#surfaces.push(surface);
    const words = this.#words;
    const floats = this.#floats;
    for (let corner = 0; corner < 4; corner++, at += VERTEX_WORDS) {
      const shade = brightness[corner];
      floats[at] = x + positions[corner * 3];
      floats[at + 1] = y + positions[corner * 3 + 1];
      floats[at + 2] = z + positions[corner * 3 + 2];
      words[at + COLOR] =
        ((color >> 16) * shade + ROUNDING) |
        ((((color >> 8) & 255) * shade + ROUNDING) << 8) |
        (((color & 255) * shade + ROUNDING) << 16) |
        (255 << 24);
      floats[at + UV0] = uvs[corner * 2];
      floats[at + UV0 + 1] = uvs[corner * 2 + 1];
      words[at + UV2] = (block[corner] * 16 + ROUNDING) | ((sky[corner] * 16 + ROUNDING) << 16);
      words[at + NORMAL] = NORMALS[normal];
    }
  }

  /** Hands over what was added, and starts afresh. Within a layer and a page, quads keep their order. */
  finish(): MeshData {
    const surfaces = this.#surfaces;
    this.#surfaces = [];
    const sprites = new Set<Id>();
    const quadsByLayer = new Map<TerrainLayer, number[]>();
    surfaces.forEach(({ layer, sprite }, quad) => {
      sprites.add(sprite);
      if (!quadsByLayer.get(layer)?.push(quad)) quadsByLayer.set(layer, [quad]);
    });
    const words = this.#words;
    const layers = Array.from(quadsByLayer, ([layer, quads]): LayerData => {
      quads.sort((a, b) => surfaces[a].page - surfaces[b].page);
      const vertices = new Int32Array(quads.length * QUAD_WORDS);
      const pages = new Uint16Array(quads.length);
      quads.forEach((quad, at) => {
        pages[at] = surfaces[quad].page;
        for (let word = 0; word < QUAD_WORDS; word++)
          vertices[at * QUAD_WORDS + word] = words[quad * QUAD_WORDS + word];
      });
      const centres = isBlended(layer) ? centresOf(new Float32Array(vertices.buffer)) : undefined;
      return { layer, vertices, pages, centres };
    });
    return { layers, bounds: boundsOf(this.#floats.subarray(0, surfaces.length * QUAD_WORDS)), sprites: [...sprites] };
  }

  #grow(): void {
    const words = new Int32Array(this.#words.length * 2);
    words.set(this.#words);
    this.#words = words;
    this.#floats = new Float32Array(words.buffer);
  }
}

function centresOf(floats: Float32Array): Float32Array<ArrayBuffer> {
  const centres = new Float32Array((floats.length / QUAD_WORDS) * 3);
  for (let index = 0; index < centres.length; index++) {
    const at = Math.floor(index / 3) * QUAD_WORDS + (index % 3);
    let sum = 0;
    for (let corner = at; corner < at + QUAD_WORDS; corner += VERTEX_WORDS) sum += floats[corner];
    centres[index] = sum / 4;
  }
  return centres;
}

function boundsOf(floats: Float32Array): Box {
  const low = [0, 0, 0];
  const high = [16, 16, 16];
  for (let axis = 0; axis < 3; axis++) {
    for (let at = axis; at < floats.length; at += VERTEX_WORDS) {
      if (floats[at] < low[axis]) low[axis] = floats[at];
      if (floats[at] > high[axis]) high[axis] = floats[at];
    }
  }
  return [low[0], low[1], low[2], high[0], high[1], high[2]];
}
