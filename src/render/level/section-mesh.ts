import type { Box } from '../../core/blocks/shapes.ts';
import type { Id } from '../../core/identifier.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { Mesh } from '../gl/mesh.ts';
import { BLOCK_FORMAT } from '../gl/vertices.ts';
import type { MeshData } from '../mesh/mesh-builder.ts';
import type { AtlasTexture } from '../textures/atlas-texture.ts';

/** A section's quads on the GPU. It keeps alive the atlas that it was meshed for. */
export class SectionMesh {
  readonly origin: Vec3;
  readonly atlas: AtlasTexture;
  /** From the origin. */
  readonly bounds: Box;
  readonly sprites: readonly Id[];
  readonly bytes: number;
  readonly #mesh: Mesh;

  constructor(gl: WebGL2RenderingContext, origin: Vec3, data: MeshData, atlas: AtlasTexture) {
    this.origin = origin;
    this.atlas = atlas.retain();
    this.bounds = data.bounds;
    this.sprites = data.sprites;
    this.bytes = data.vertices.byteLength;
    this.#mesh = new Mesh(gl, BLOCK_FORMAT).upload(data.vertices);
  }

  dispose(): void {
    this.#mesh.dispose();
    this.atlas.release();
  }
}
