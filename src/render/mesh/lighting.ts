import { axisOf } from '../../assets/models/cube-faces.ts';
import { CASTS_SHADE, FLAGS, OPAQUE } from '../../core/blocks/traits.ts';
import type { Direction } from '../../core/direction.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import type { Neighbourhood } from '../../world/neighbourhood.ts';
import { AXIS_STEP, CORNERS, STEP } from './faces.ts';
import { type CornerLight, clamp01, cornerLight } from './mesh-builder.ts';

/** What a whole block beside a corner leaves of its share of the brightness. */
const OCCLUDED = 0.2;
/** Beside a light level of this or less, a cell may truly be dark. */
const DIMMEST_FILL = 2;

/** For each corner of a quad, how much each corner of the cell's face counts: 16 numbers. */
export function cornerWeights(positions: readonly number[], face: Direction): number[] {
  return CORNERS.flatMap((corner) => {
    const u = clamp01(positions[corner * 3 + ((axisOf(face) + 1) % 3)]);
    const v = clamp01(positions[corner * 3 + ((axisOf(face) + 2) % 3)]);
    return [(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v];
  });
}

/** Lights one quad at a time, into `corners`. Cells are indexes into the neighbourhood. */
export class Lighter {
  readonly corners: CornerLight = cornerLight();
  readonly #face = cornerLight();
  readonly #states: Uint16Array;
  readonly #light: Uint8Array;
  readonly #isPerChannel: boolean;

  constructor({ states, light }: Neighbourhood, rules: VersionRules) {
    this.#states = states;
    this.#light = light;
    this.#isPerChannel = rules.lightPerChannel;
  }

  /** The brighter of two cells, all over. */
  flat(cell: number, other: number, shade: number): void {
    const light = this.#light;
    for (let corner = 0; corner < 4; corner++) {
      this.corners.brightness[corner] = shade;
      this.corners.sky[corner] = Math.max(light[cell] >> 4, light[other] >> 4);
      this.corners.block[corner] = Math.max(light[cell] & 15, light[other] & 15);
    }
  }

  /** A quad that is `flush` with its cell's side takes its light from the layer of cells in front, else from its own. */
  smooth(cell: number, face: Direction, flush: boolean, weights: readonly number[], shade: number): void {
    const front = cell + STEP[face];
    const middle = this.#isOpaque(front) && !flush ? cell : front;
    this.#lightFace(flush ? front : cell, middle, face);
    blend(this.#face.brightness, weights, shade, this.corners.brightness);
    blend(this.#face.sky, weights, 1, this.corners.sky);
    blend(this.#face.block, weights, 1, this.corners.block);
  }

  raise(sky: number, block: number): void {
    for (let corner = 0; corner < 4; corner++) {
      this.corners.sky[corner] = Math.max(this.corners.sky[corner], sky);
      this.corners.block[corner] = Math.max(this.corners.block[corner], block);
    }
  }

  /** Each corner of a face averages the four cells that meet there. */
  #lightFace(centre: number, middle: number, face: Direction): void {
    const axis = axisOf(face);
    const uStep = AXIS_STEP[(axis + 1) % 3];
    const vStep = AXIS_STEP[(axis + 2) % 3];
    const own = this.#light[middle];
    const ownOpenness = this.#openness(centre);
    for (let corner = 0; corner < 4; corner++) {
      const first = centre + (corner & 1 ? uStep : -uStep);
      const second = centre + (corner & 2 ? vStep : -vStep);
      // The game asks of the cells one step further out whether they close the corner off.
      const diagonal =
        this.#isOpaque(first + STEP[face]) && this.#isOpaque(second + STEP[face]) ? first : first + second - centre;
      const a = this.#sample(first, own);
      const b = this.#sample(second, own);
      const c = this.#sample(diagonal, own);
      this.#face.sky[corner] = ((own >> 4) + (a >> 4) + (b >> 4) + (c >> 4)) / 4;
      this.#face.block[corner] = ((own & 15) + (a & 15) + (b & 15) + (c & 15)) / 4;
      this.#face.brightness[corner] =
        (ownOpenness + this.#openness(first) + this.#openness(second) + this.#openness(diagonal)) / 4;
    }
  }

  /** A cell without light is taken to be inside a block, which the occlusion accounts for already. */
  #sample(cell: number, own: number): number {
    const light = this.#light[cell];
    if (!this.#isPerChannel) return light || own;
    const sky = light >> 4 || (own >> 4 > DIMMEST_FILL ? own >> 4 : 0);
    const block = light & 15 || ((own & 15) > DIMMEST_FILL ? own & 15 : 0);
    return (sky << 4) | block;
  }

  #isOpaque(cell: number): boolean {
    return (FLAGS[this.#states[cell]] & OPAQUE) !== 0;
  }

  #openness(cell: number): number {
    return FLAGS[this.#states[cell]] & CASTS_SHADE ? OCCLUDED : 1;
  }
}

export function blend(values: Float32Array, weights: readonly number[], scale: number, into: Float32Array): void {
  for (let corner = 0, at = 0; corner < 4; corner++, at += 4) {
    const sum =
      values[0] * weights[at] + values[1] * weights[at + 1] + values[2] * weights[at + 2] + values[3] * weights[at + 3];
    into[corner] = sum * scale;
  }
}
