import type { TerrainLayer } from '../../assets/level/render-layers.ts';
import type { Box } from '../../core/blocks/shapes.ts';
import type { Id } from '../../core/identifier.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { Mesh } from '../gl/mesh.ts';
import { BLOCK_FORMAT } from '../gl/vertices.ts';
import type { LayerData, MeshData } from '../mesh/mesh-builder.ts';
import type { AtlasTexture } from '../textures/atlas-texture.ts';
import { backToFront, type Run, runsOf, sortPoint } from './ordering.ts';

/** One layer of a section. It has a buffer of its own, as in the game, so `gl_VertexID` counts from its first quad. */
class LayerMesh {
  readonly mesh: Mesh;
  readonly #unsorted: { readonly centres: Float32Array; readonly pages: Uint16Array } | undefined;
  #runs: readonly Run[];
  #sortedFrom: Vec3 | undefined;

  constructor(gl: WebGL2RenderingContext, { vertices, pages, centres }: LayerData) {
    this.mesh = new Mesh(gl, BLOCK_FORMAT).upload(vertices);
    this.#runs = runsOf(pages);
    this.#unsorted = centres && { centres, pages };
  }

  /** Sorts a layer that blends, if the eye has moved enough. `eye` is from the section's origin. */
  runsFor(eye: Vec3): readonly Run[] {
    if (!this.#unsorted) return this.#runs;
    const point = sortPoint(eye);
    if (!this.#sortedFrom?.every((value, axis) => value === point[axis])) {
      const { centres, pages } = this.#unsorted;
      const order = backToFront(centres, point);
      this.mesh.reorder(order);
      this.#runs = runsOf(order.map((quad) => pages[quad]));
      this.#sortedFrom = point;
    }
    return this.#runs;
  }
}

/** A section's quads on the GPU. It keeps alive the atlas that it was meshed for. */
export class SectionMesh {
  readonly origin: Vec3;
  /** From the origin. */
  readonly bounds: Box;
  readonly sprites: readonly Id[];
  readonly bytes: number;
  readonly layers: ReadonlyMap<TerrainLayer, LayerMesh>;
  #atlas: AtlasTexture;

  constructor(gl: WebGL2RenderingContext, origin: Vec3, data: MeshData, atlas: AtlasTexture) {
    this.origin = origin;
    this.#atlas = atlas.retain();
    this.bounds = data.bounds;
    this.sprites = data.sprites;
    this.bytes = data.layers.reduce((sum, { vertices }) => sum + vertices.byteLength, 0);
    this.layers = new Map(data.layers.map((each) => [each.layer, new LayerMesh(gl, each)]));
  }

  get atlas(): AtlasTexture {
    return this.#atlas;
  }

  /** For an atlas in which this mesh's sprites lie where they did. */
  useAtlas(atlas: AtlasTexture): void {
    atlas.retain();
    this.#atlas.release();
    this.#atlas = atlas;
  }

  dispose(): void {
    for (const { mesh } of this.layers.values()) mesh.dispose();
    this.#atlas.release();
  }
}
