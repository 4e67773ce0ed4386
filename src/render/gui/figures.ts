import { mat4, type ReadonlyMat4, vec3 } from 'gl-matrix';
import { bindFramebufferInfo } from 'twgl.js';
import { mapQuads, normalOf, type Piece } from '../../assets/entities/piece.ts';
import { type Corners, cornersOf } from '../../assets/fonts/text-quads.ts';
import type { Figure } from '../../assets/gui/elements.ts';
import { SLOT } from '../../assets/gui/geometry.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import type { Uniforms } from '../gl/uniforms.ts';
import { FULL_BRIGHT } from '../gl/vertices.ts';
import { ModelBatches } from '../models/model-batches.ts';
import type { PassContext } from '../passes/pass.ts';
import { Surface } from '../post/surface.ts';
import type { GpuResources } from '../resources.ts';
import { guiTextures, isLitUpright, lightUniforms, offscreenUniforms } from './spaces.ts';

/** A place on an offscreen texture, in pixels from the top left. */
interface Cell {
  readonly surface: Surface;
  readonly box: readonly [x: number, y: number, width: number, height: number];
  /** Its number in the atlas. Unset if the texture is its own. */
  readonly slot?: number;
}

/** A figure on the GPU. From 1.21.6 it has a cell, which is copied to the screen. */
export interface Prepared {
  readonly batches: ModelBatches;
  readonly light: Figure['light'];
  readonly cell?: Cell;
  readonly moves: boolean;
  isDrawn: boolean;
}

type Placed = Figure & { readonly z: number };

const SMALLEST_ATLAS = 512;
const LARGEST_SIDE = 4096;
const CLEAR = [0, 0, 0, 0];

const fitsSlot = ({ stack, size }: Figure): boolean => stack !== undefined && size[0] === SLOT;

/** The GUI's items and models. One that stays from picture to picture is built once, and drawn offscreen once. */
export class Figures {
  readonly #gl: WebGL2RenderingContext;
  readonly #resources: GpuResources;
  readonly #ids = new WeakMap<readonly Piece[], number>();
  readonly #prepared = new Map<string, Prepared>();
  #nextId = 0;
  #atlas: Surface | undefined;
  #scale = 0;

  constructor(gl: WebGL2RenderingContext, resources: GpuResources) {
    this.#gl = gl;
    this.#resources = resources;
  }

  get animated(): boolean {
    return [...this.#prepared.values()].some(({ batches }) => batches.animated);
  }

  /** Forgets all others. */
  prepare(figures: readonly Placed[], scale: number, rules: VersionRules): Prepared[] {
    const keys = figures.map((figure) => this.#keyOf(figure, rules));
    const slots = rules.uniformBlocks ? new Set(keys.filter((_, at) => fitsSlot(figures[at]))).size : 0;
    let side = SMALLEST_ATLAS;
    while (Math.floor(side / (SLOT * scale)) ** 2 < slots) side *= 2;
    if (scale !== this.#scale || side > (this.#atlas?.size[0] ?? side)) this.clear();
    this.#scale = scale;
    if (slots > 0) this.#atlas ??= new Surface(this.#gl, [side, side]);
    for (const key of this.#prepared.keys()) if (!keys.includes(key)) this.#forget(key);
    return figures.map((figure, at) => {
      const prepared = this.#prepared.get(keys[at]) ?? this.#build(figure, rules);
      this.#prepared.set(keys[at], prepared);
      return prepared;
    });
  }

  /** Brings the cells up to date. It may leave any target bound. */
  drawOffscreen(context: PassContext): void {
    const gl = this.#gl;
    for (const prepared of this.#prepared.values()) {
      if (!prepared.cell || (prepared.isDrawn && !prepared.moves)) continue;
      const { surface, box } = prepared.cell;
      bindFramebufferInfo(gl, surface.deep);
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(box[0], surface.size[1] - box[1] - box[3], box[2], box[3]);
      context.pipelines.clear(CLEAR);
      drawFigure(context, prepared, offscreenUniforms(...surface.size, context.rules));
      gl.disable(gl.SCISSOR_TEST);
      prepared.isDrawn = !this.#resources.programs.busy;
    }
  }

  /** Also after a reload and a lost context. */
  clear(): void {
    for (const key of this.#prepared.keys()) this.#forget(key);
    this.#atlas?.dispose();
    this.#atlas = undefined;
  }

  #keyOf({ pieces, light, matrix, size, transform, z }: Placed, rules: VersionRules): string {
    if (!this.#ids.has(pieces)) this.#ids.set(pieces, this.#nextId++);
    return `${[this.#ids.get(pieces), light, matrix, size, ...(rules.uniformBlocks ? [] : [transform, z])]}`;
  }

  #forget(key: string): void {
    const { batches, cell } = this.#prepared.get(key) as Prepared;
    batches.dispose();
    if (cell?.slot === undefined) cell?.surface.dispose();
    this.#prepared.delete(key);
  }

  #build(figure: Placed, rules: VersionRules): Prepared {
    const { light, matrix, size } = figure;
    const cell = rules.uniformBlocks ? this.#cellFor(figure) : undefined;
    const pieces = isLitUpright(light, rules) ? figure.pieces.map(withNormalsFlipped) : figure.pieces;
    const batches = new ModelBatches(this.#gl, this.#resources);
    batches.build(cell ? cellSpace(cell, size) : screenSpace(figure), () => batches.add(pieces, matrix, FULL_BRIGHT));
    const moves = batches.animated || pieces.some(({ glint, scroll }) => glint ?? scroll);
    return { batches, light, cell, moves, isDrawn: false };
  }

  #cellFor(figure: Figure): Cell {
    if (!this.#atlas || !fitsSlot(figure)) {
      const scale = Math.min(this.#scale, LARGEST_SIDE / Math.max(...figure.size));
      const [width, height] = figure.size.map((units) => Math.ceil(units * scale));
      return { surface: new Surface(this.#gl, [width, height]), box: [0, 0, width, height] };
    }
    const taken = new Set([...this.#prepared.values()].map(({ cell }) => cell?.slot));
    let slot = 0;
    while (taken.has(slot)) slot++;
    const side = SLOT * this.#scale;
    const columns = Math.floor(this.#atlas.size[0] / side);
    return {
      surface: this.#atlas,
      slot,
      box: [(slot % columns) * side, Math.floor(slot / columns) * side, side, side],
    };
  }
}

export function drawFigure(context: PassContext, { batches, light }: Prepared, space: Uniforms): void {
  const uniforms = { ...context.uniforms, ...space, ...lightUniforms(light, context.rules) };
  batches.draw(context, uniforms, guiTextures(context));
}

/** A texture that was drawn to has its top row last. */
export function cellUvs({ surface: { size }, box: [x, y, width, height] }: Cell): Corners {
  return cornersOf(x / size[0], 1 - y / size[1], (x + width) / size[0], 1 - (y + height) / size[1]);
}

function cellSpace({ box: [x, y, width, height] }: Cell, size: Figure['size']): ReadonlyMat4 {
  const scale = width / size[0];
  const space = mat4.fromTranslation(mat4.create(), [x + width / 2, y + height / 2, 0]);
  return mat4.scale(space, space, [scale, scale, scale]);
}

function screenSpace({ transform: m, z }: Placed): ReadonlyMat4 {
  return [m[0], m[1], 0, 0, m[2], m[3], 0, 0, 0, 0, Math.hypot(m[0], m[1]), 0, m[4], m[5], z, 1];
}

/** So that they point as before, once the GUI has turned y down. */
function withNormalsFlipped({ matrix = mat4.create(), ...piece }: Piece): Piece {
  const posed = mapQuads(piece.quads, (point) => {
    const [x, y, z] = vec3.transformMat4(vec3.create(), point, matrix);
    return [x, y, z];
  });
  const quads = posed.map((quad) => {
    const [x, y, z] = quad.normal ?? normalOf(quad);
    return { ...quad, normal: [x, -y, z] as const };
  });
  return { ...piece, quads };
}
