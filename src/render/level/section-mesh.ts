import type { RenderLayer } from '../../assets/models/baked.ts';
import type { Box } from '../../core/blocks/shapes.ts';
import type { Id } from '../../core/identifier.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { QuadBuffer } from '../gl/quads.ts';
import { FIRST_GROUP, type MeshData } from '../mesh/mesh-builder.ts';
import type { AtlasTexture } from '../textures/atlas-texture.ts';
import { backToFront, facingRuns, sortPoint } from './ordering.ts';

export interface DrawCounts {
  quadsDrawn: number;
  drawCalls: number;
}

/** A section's quads on the GPU. It keeps alive the atlas that it was meshed for. */
export class SectionMesh {
  readonly origin: Vec3;
  readonly atlas: AtlasTexture;
  /** From the origin. */
  readonly bounds: Box;
  readonly sprites: readonly Id[];
  readonly bytes: number;
  readonly #buffer: QuadBuffer;
  readonly #groupStarts: readonly number[];
  readonly #centres: Float32Array;
  #sortedFrom: Vec3 | undefined;

  constructor(gl: WebGL2RenderingContext, origin: Vec3, data: MeshData, atlas: AtlasTexture) {
    this.origin = origin;
    this.atlas = atlas.retain();
    this.bounds = data.bounds;
    this.sprites = data.sprites;
    this.bytes = data.vertices.byteLength;
    this.#buffer = new QuadBuffer(gl, data.vertices);
    this.#groupStarts = data.groupStarts;
    this.#centres = data.centres;
  }

  /** What to draw of a layer, as pairs of first and end quad. `eye` is from the origin. */
  runs(layer: RenderLayer, eye: Vec3): readonly number[] {
    if (layer !== 'translucent') return facingRuns(this.#groupStarts, FIRST_GROUP[layer], this.bounds, eye);
    return this.#centres.length > 0 ? this.#groupStarts.slice(FIRST_GROUP.translucent) : [];
  }

  draw(layer: RenderLayer, runs: readonly number[], eye: Vec3, counts: DrawCounts): void {
    this.#buffer.bind();
    if (layer === 'translucent') this.#sort(sortPoint(eye));
    for (let at = 0; at < runs.length; at += 2) {
      this.#buffer.draw(runs[at], runs[at + 1]);
      counts.quadsDrawn += runs[at + 1] - runs[at];
      counts.drawCalls++;
    }
  }

  dispose(): void {
    this.#buffer.dispose();
    this.atlas.release();
  }

  #sort(point: Vec3): void {
    if (this.#sortedFrom?.every((value, axis) => value === point[axis])) return;
    this.#sortedFrom = point;
    this.#buffer.reorder(this.#groupStarts[FIRST_GROUP.translucent], backToFront(this.#centres, point));
  }
}
