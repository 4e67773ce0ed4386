import { Mesh, type Primitive } from '../gl/mesh.ts';
import type { VertexFormat } from '../gl/vertices.ts';

/** Named meshes, each uploaded again only when what it is made from changes. */
export class KeptMeshes {
  readonly #gl: WebGL2RenderingContext;
  readonly #kept = new Map<string, { readonly mesh: Mesh; readonly inputs: string }>();

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** `inputs` are plain data. A name keeps its format and primitive. */
  get(name: string, format: VertexFormat, inputs: unknown, build: () => ArrayBufferView, primitive?: Primitive): Mesh {
    const [known, text] = [this.#kept.get(name), JSON.stringify(inputs)];
    if (known?.inputs === text) return known.mesh;
    const mesh = (known?.mesh ?? new Mesh(this.#gl, format, primitive)).upload(build());
    this.#kept.set(name, { mesh, inputs: text });
    return mesh;
  }

  /** After a lost context, which took them all. */
  forget(): void {
    this.#kept.clear();
  }
}
