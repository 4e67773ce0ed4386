import { createBufferFromTypedArray } from 'twgl.js';
import type { Input } from '../../assets/shaders/pipelines.ts';
import { STORAGE, type VertexFormat } from './vertices.ts';

/** Quads and lines are four indexed vertices each: a line's are its start twice, then its end twice. */
export type Primitive = 'quads' | 'lines' | 'triangles' | 'fan';

/** The vertex inputs that a program takes from a mesh. */
export interface Feed {
  /** Equal for equal feeds. */
  readonly key: string;
  readonly inputs: readonly { readonly name: Input; readonly location: number; readonly isInteger: boolean }[];
}

type Indexed = 'quads' | 'lines';

/** The game's triangles, and the same ones begun at their last corner, from which a `flat` value comes. */
const CORNERS = {
  quads: { last: [0, 1, 2, 2, 3, 0], first: [2, 0, 1, 0, 2, 3] },
  lines: { last: [0, 1, 2, 3, 2, 1], first: [2, 0, 1, 1, 3, 2] },
};

/** D3D11 and Metal take a `flat` value from a triangle's first corner, and ANGLE's way round that is very slow. */
export function preferFirstCorner(gl: WebGL2RenderingContext): void {
  const extension = gl.getExtension('WEBGL_provoking_vertex');
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}

function indicesOf(gl: WebGL2RenderingContext, order: ArrayLike<number>, primitive: Indexed): Uint32Array {
  const corners = CORNERS[primitive][gl.getExtension('WEBGL_provoking_vertex') ? 'first' : 'last'];
  const indices = new Uint32Array(order.length * 6);
  for (let at = 0; at < order.length; at++) {
    for (let step = 0; step < 6; step++) indices[at * 6 + step] = order[at] * 4 + corners[step];
  }
  return indices;
}

/** The indices of all meshes that are drawn in the order of their vertices. */
export class SequentialIndices {
  readonly #gl: WebGL2RenderingContext;
  readonly #buffers = new Map<string, { readonly buffer: WebGLBuffer; count: number }>();

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Binds to the current vertex array a buffer of at least so many quads or lines. */
  bind(primitive: Indexed, count: number): void {
    const gl = this.#gl;
    const entry = this.#buffers.get(primitive) ?? { buffer: gl.createBuffer(), count: 0 };
    this.#buffers.set(primitive, entry);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, entry.buffer);
    if (count <= entry.count) return;
    entry.count = Math.max(count * 2, 1024);
    const order = new Uint32Array(entry.count).map((_, at) => at);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indicesOf(gl, order, primitive), gl.STATIC_DRAW);
  }
}

/** Vertices on the GPU. */
export class Mesh {
  readonly format: VertexFormat;
  /** `upload` sets it. Set it yourself for a format without inputs, whose shader makes its own vertices. */
  vertexCount = 0;
  readonly #gl: WebGL2RenderingContext;
  readonly #primitive: Primitive;
  readonly #arrays = new Map<string, WebGLVertexArrayObject>();
  #vertices: WebGLBuffer | undefined;
  #ownIndices: WebGLBuffer | undefined;

  constructor(gl: WebGL2RenderingContext, format: VertexFormat, primitive: Primitive = 'quads') {
    this.#gl = gl;
    this.format = format;
    this.#primitive = primitive;
  }

  /** Whether a part of it can be drawn. */
  get isIndexed(): boolean {
    return this.#primitive === 'quads' || this.#primitive === 'lines';
  }

  /** The four vertices of the quad at one place of a draw, read back from the GPU. */
  read(place: number): Float32Array {
    const gl = this.#gl;
    const [index, vertices] = [Uint32Array.of(place * 4), new Float32Array(this.format.words * 4)];
    if (this.#ownIndices) {
      gl.bindBuffer(gl.COPY_READ_BUFFER, this.#ownIndices);
      gl.getBufferSubData(gl.COPY_READ_BUFFER, place * 24, index);
    }
    gl.bindBuffer(gl.COPY_READ_BUFFER, this.#vertices ?? null);
    gl.getBufferSubData(gl.COPY_READ_BUFFER, (index[0] >> 2) * vertices.byteLength, vertices);
    return vertices;
  }

  /** Replaces all vertices. */
  upload(vertices: ArrayBufferView): this {
    const gl = this.#gl;
    if (this.#vertices) {
      gl.bindBuffer(gl.ARRAY_BUFFER, this.#vertices);
      gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.DYNAMIC_DRAW);
    } else this.#vertices = createBufferFromTypedArray(gl, vertices);
    this.vertexCount = vertices.byteLength / 4 / this.format.words;
    return this;
  }

  /** From now on, the quad at each place of a draw is the one that `order` names there. */
  reorder(order: ArrayLike<number>): void {
    const gl = this.#gl;
    this.#ownIndices ??= gl.createBuffer();
    gl.bindVertexArray(null);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.#ownIndices);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indicesOf(gl, order, 'quads'), gl.DYNAMIC_DRAW);
  }

  /** With the current program. `first` and `count` are in quads or lines. Returns how many of those it drew. */
  draw(feed: Feed, sequential: SequentialIndices, first = 0, count = this.vertexCount / 4 - first): number {
    const [gl, primitive] = [this.#gl, this.#primitive];
    this.#bind(feed);
    if (primitive === 'fan' || primitive === 'triangles') {
      gl.drawArrays(primitive === 'fan' ? gl.TRIANGLE_FAN : gl.TRIANGLES, 0, this.vertexCount);
      return 0;
    }
    if (this.#ownIndices) gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.#ownIndices);
    else sequential.bind(primitive, first + count);
    gl.drawElements(gl.TRIANGLES, count * 6, gl.UNSIGNED_INT, first * 24);
    return count;
  }

  dispose(): void {
    const gl = this.#gl;
    for (const array of this.#arrays.values()) gl.deleteVertexArray(array);
    for (const buffer of [this.#vertices, this.#ownIndices]) if (buffer) gl.deleteBuffer(buffer);
  }

  /** WebGL refuses to feed an integer input with floats or the reverse, so each pointer follows the declared type. */
  #bind({ key, inputs }: Feed): void {
    const gl = this.#gl;
    const known = this.#arrays.get(key);
    const array = known ?? gl.createVertexArray();
    gl.bindVertexArray(array);
    if (known) return;
    this.#arrays.set(key, array);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#vertices ?? null);
    for (const { name, location, isInteger } of inputs) {
      const [{ size, type, normalized }, offset] = [STORAGE[name], this.format.offsets[name]];
      if (offset === undefined || (isInteger && type === 'FLOAT')) continue;
      gl.enableVertexAttribArray(location);
      if (isInteger) gl.vertexAttribIPointer(location, size, gl[type], this.format.words * 4, offset * 4);
      else gl.vertexAttribPointer(location, size, gl[type], normalized, this.format.words * 4, offset * 4);
    }
  }
}
