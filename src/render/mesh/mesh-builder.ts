import type { Slot } from '../../assets/atlases/atlas.ts';
import type { RenderLayer } from '../../assets/models/baked.ts';
import type { Box } from '../../core/blocks/shapes.ts';
import { type Direction, DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';
import type { Vec3 } from '../../world/coordinates.ts';

/**
 * Position: 3 floats. Texel: 2 floats. Slot: x, y and page in 16 bits each. Light: 2 bytes. Color: 3 bytes and a spare.
 * SlotSize: 16 bits each.
 */
export const VERTEX_WORDS = 9;
export const VERTEX_BYTES = 4 * VERTEX_WORDS;
export const QUAD_WORDS = 4 * VERTEX_WORDS;

export const OBLIQUE = 6;
export type Facing = Direction | typeof OBLIQUE;

/** Quads are grouped by the way they face, so that those turned from the eye are skipped. Those seen together adjoin. */
export const FACING_ORDER: readonly Facing[] = [DOWN, NORTH, WEST, OBLIQUE, UP, EAST, SOUTH];
/** The groups of a mesh: the solid ones in `FACING_ORDER`, the cutout ones likewise, then all translucent quads. */
export const FIRST_GROUP: Readonly<Record<RenderLayer, number>> = { solid: 0, cutout: 7, translucent: 14 };
const GROUP_COUNT = 15;

/** Where a quad goes and what it shows. */
export interface Surface {
  /** x, y, z of four corners, anticlockwise from the front. */
  readonly positions: readonly number[];
  /** u, v of the same corners, from 0 to 1. */
  readonly uvs: readonly number[];
  readonly sprite: Id;
  readonly slot: Slot;
  readonly layer: RenderLayer;
  readonly facing: Facing;
}

/** By corner. */
export interface CornerLight {
  /** From 0 to 1. */
  readonly brightness: Float32Array;
  /** From 0 to 15. */
  readonly sky: Float32Array;
  readonly block: Float32Array;
}

export interface MeshData {
  readonly vertices: Uint32Array<ArrayBuffer>;
  /** The first quad of each group, and then the count of all quads. */
  readonly groupStarts: readonly number[];
  /** x, y, z of each translucent quad's middle. */
  readonly centres: Float32Array<ArrayBuffer>;
  readonly bounds: Box;
  readonly sprites: readonly Id[];
}

export function cornerLight(): CornerLight {
  return { brightness: new Float32Array(4), sky: new Float32Array(4), block: new Float32Array(4) };
}

export const clamp01 = (value: number): number => Math.min(1, Math.max(0, value));

export class MeshBuilder {
  #words = new Uint32Array(1024 * QUAD_WORDS);
  #floats = new Float32Array(this.#words.buffer);
  readonly #groups: number[] = [];
  readonly #sprites = new Set<Id>();

  /** `color` is 0xRRGGBB. */
  add(surface: Surface, [x, y, z]: Vec3, color: number, { brightness, sky, block }: CornerLight): void {
    const { positions, uvs, slot, layer } = surface;
    let at = this.#groups.length * QUAD_WORDS;
    if (at === this.#words.length) this.#grow();
    this.#groups.push(FIRST_GROUP[layer] + (layer === 'translucent' ? 0 : FACING_ORDER.indexOf(surface.facing)));
    this.#sprites.add(surface.sprite);
    const words = this.#words;
    const floats = this.#floats;
    // Split along the brighter diagonal, so that a dark corner looks the same whichever corner it is.
    const first = brightness[0] + brightness[2] < brightness[1] + brightness[3] ? 1 : 0;
    for (let step = 0; step < 4; step++, at += VERTEX_WORDS) {
      const corner = (first + step) & 3;
      const shade = brightness[corner];
      floats[at] = x + positions[corner * 3];
      floats[at + 1] = y + positions[corner * 3 + 1];
      floats[at + 2] = z + positions[corner * 3 + 2];
      // Past the sprite's edge lies whatever the atlas happened to put there.
      floats[at + 3] = clamp01(uvs[corner * 2]) * slot.width;
      floats[at + 4] = clamp01(uvs[corner * 2 + 1]) * slot.height;
      words[at + 5] = slot.x | (slot.y << 16);
      words[at + 6] = slot.page | ((sky[corner] * 17 + 0.5) << 16) | ((block[corner] * 17 + 0.5) << 24);
      words[at + 7] =
        ((color >> 16) * shade + 0.5) |
        ((((color >> 8) & 255) * shade + 0.5) << 8) |
        (((color & 255) * shade + 0.5) << 16);
      words[at + 8] = slot.width | (slot.height << 16);
    }
  }

  /** Hands over what was added, and starts afresh. Within a group, quads keep their order. */
  finish(): MeshData {
    const groups = this.#groups.splice(0);
    const groupStarts = new Array<number>(GROUP_COUNT + 1).fill(0);
    for (const group of groups) groupStarts[group + 1]++;
    for (let group = 0; group < GROUP_COUNT; group++) groupStarts[group + 1] += groupStarts[group];
    const next = [...groupStarts];
    const words = this.#words;
    const vertices = new Uint32Array(groups.length * QUAD_WORDS);
    for (let quad = 0; quad < groups.length; quad++) {
      const target = next[groups[quad]]++ * QUAD_WORDS;
      for (let word = 0; word < QUAD_WORDS; word++) vertices[target + word] = words[quad * QUAD_WORDS + word];
    }
    const floats = new Float32Array(vertices.buffer);
    const centres = centresOf(floats.subarray(groupStarts[FIRST_GROUP.translucent] * QUAD_WORDS));
    const sprites = [...this.#sprites];
    this.#sprites.clear();
    return { vertices, groupStarts, centres, bounds: boundsOf(floats), sprites };
  }

  #grow(): void {
    const words = new Uint32Array(this.#words.length * 2);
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
  const low = [Infinity, Infinity, Infinity];
  const high = [-Infinity, -Infinity, -Infinity];
  for (let axis = 0; axis < 3; axis++) {
    for (let at = axis; at < floats.length; at += VERTEX_WORDS) {
      if (floats[at] < low[axis]) low[axis] = floats[at];
      if (floats[at] > high[axis]) high[axis] = floats[at];
    }
  }
  return [low[0], low[1], low[2], high[0], high[1], high[2]];
}
