import { createBufferFromTypedArray } from 'twgl.js';
import { TERRAIN_INPUTS } from '../../assets/shaders/programs.ts';
import { VERTEX_BYTES } from '../mesh/mesh-builder.ts';

/** Size, type, whether it is scaled to the range from 0 to 1, and byte offset. */
const LAYOUT = {
  Position: [3, 'FLOAT', false, 0],
  Texel: [2, 'FLOAT', false, 12],
  Slot: [3, 'UNSIGNED_SHORT', false, 20],
  Light: [2, 'UNSIGNED_BYTE', true, 26],
  Color: [3, 'UNSIGNED_BYTE', true, 28],
  SlotSize: [2, 'UNSIGNED_SHORT', false, 32],
} as const;

const TRIANGLE_CORNERS = [0, 1, 2, 2, 3, 0];

/** Two triangles for each of these quads. */
function quadIndices(quads: ArrayLike<number>, firstQuad = 0): Uint32Array {
  const indices = new Uint32Array(quads.length * 6);
  for (let at = 0; at < quads.length; at++) {
    for (let step = 0; step < 6; step++) indices[at * 6 + step] = (firstQuad + quads[at]) * 4 + TRIANGLE_CORNERS[step];
  }
  return indices;
}

/** Owns a buffer of quads in the terrain's vertex format, and the order in which they are drawn. */
export class QuadBuffer {
  readonly #gl: WebGL2RenderingContext;
  readonly #vertexArray: WebGLVertexArrayObject;
  readonly #vertices: WebGLBuffer;
  readonly #indices: WebGLBuffer;

  constructor(gl: WebGL2RenderingContext, vertices: Uint32Array) {
    this.#gl = gl;
    this.#vertexArray = gl.createVertexArray();
    gl.bindVertexArray(this.#vertexArray);
    this.#vertices = createBufferFromTypedArray(gl, vertices);
    for (const [location, name] of TERRAIN_INPUTS.entries()) {
      const [size, type, normalized, offset] = LAYOUT[name];
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, gl[type], normalized, VERTEX_BYTES, offset);
    }
    const inOrder = new Uint32Array(vertices.byteLength / VERTEX_BYTES / 4).map((_, quad) => quad);
    this.#indices = createBufferFromTypedArray(gl, quadIndices(inOrder), gl.ELEMENT_ARRAY_BUFFER);
    gl.bindVertexArray(null);
  }

  bind(): void {
    this.#gl.bindVertexArray(this.#vertexArray);
  }

  /** While bound: changes the order of the quads from `firstQuad` on. `order` counts from there. */
  reorder(firstQuad: number, order: ArrayLike<number>): void {
    this.#gl.bufferSubData(this.#gl.ELEMENT_ARRAY_BUFFER, firstQuad * 24, quadIndices(order, firstQuad));
  }

  /** While bound. */
  draw(firstQuad: number, endQuad: number): void {
    const gl = this.#gl;
    gl.drawElements(gl.TRIANGLES, (endQuad - firstQuad) * 6, gl.UNSIGNED_INT, firstQuad * 24);
  }

  dispose(): void {
    this.#gl.deleteVertexArray(this.#vertexArray);
    this.#gl.deleteBuffer(this.#vertices);
    this.#gl.deleteBuffer(this.#indices);
  }
}
