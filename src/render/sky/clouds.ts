import { createBufferFromTypedArray } from 'twgl.js';
import type { RgbaImage } from '../../formats/image.ts';
import { sameItems } from '../../reload/recorder.ts';
import { skyTicks } from '../atmosphere.ts';
import type { Frame } from '../frame.ts';
import { beginPass } from '../gl/state.ts';
import type { Layer } from '../layer.ts';
import type { PassContext } from '../passes/pass.ts';
import { CELL_HEIGHT, CELL_WIDTH, CLOUD_VERTEX_FLOATS, cloudMesh, inPattern } from './cloud-mesh.ts';

const BOTTOM = 192.33;
/** In cells. */
const RADIUS = 30;

interface Mesh {
  readonly inputs: readonly unknown[];
  readonly vertexArray: WebGLVertexArrayObject;
  readonly buffer: WebGLBuffer;
  readonly vertexCount: number;
}

export class Clouds implements Layer {
  readonly passes: Layer['passes'] = { sky: (context) => this.#draw(context) };
  readonly #gl: WebGL2RenderingContext;
  readonly #pattern: () => RgbaImage | undefined;
  #shown: readonly unknown[] = [];
  #mesh: Mesh | undefined;

  constructor(gl: WebGL2RenderingContext, pattern: () => RgbaImage | undefined) {
    this.#gl = gl;
    this.#pattern = pattern;
  }

  update(frame: Frame): boolean {
    const before = this.#shown;
    this.#shown = frame.clouds === false ? [] : [this.#pattern(), skyTicks(frame)];
    return !sameItems(before, this.#shown);
  }

  restore(): void {
    this.#mesh = undefined;
  }

  #dropMesh(): void {
    if (!this.#mesh) return;
    this.#gl.deleteVertexArray(this.#mesh.vertexArray);
    this.#gl.deleteBuffer(this.#mesh.buffer);
    this.#mesh = undefined;
  }

  #draw({ gl, programs, frame, list, uniforms, counts }: PassContext): void {
    const pattern = this.#pattern();
    if (!pattern || frame.clouds === false || frame.eyeFluid) return;
    const [eyeX, eyeY, eyeZ] = list.view.eye;
    const [x, z] = inPattern(eyeX, eyeZ, skyTicks(frame));
    const cell = [x, z].map((value) => Math.floor(value / CELL_WIDTH));
    const height = eyeY < BOTTOM ? 'below' : eyeY > BOTTOM + CELL_HEIGHT ? 'above' : 'level';
    const inputs = [pattern, ...cell, height];
    if (!this.#mesh || !sameItems(this.#mesh.inputs, inputs)) {
      this.#dropMesh();
      this.#mesh = { inputs, ...upload(gl, cloudMesh(pattern, cell, RADIUS, height)) };
    }
    beginPass(gl, 'blended');
    gl.depthMask(true);
    gl.disable(gl.CULL_FACE);
    const CloudOffset = [cell[0] * CELL_WIDTH - x, BOTTOM - eyeY, cell[1] * CELL_WIDTH - z];
    programs.use('clouds', { ...uniforms, CloudOffset, CloudReach: (RADIUS - 1) * CELL_WIDTH });
    gl.bindVertexArray(this.#mesh.vertexArray);
    gl.drawArrays(gl.TRIANGLES, 0, this.#mesh.vertexCount);
    counts.drawCalls++;
  }
}

function upload(gl: WebGL2RenderingContext, floats: Float32Array): Omit<Mesh, 'inputs'> {
  const vertexArray = gl.createVertexArray();
  gl.bindVertexArray(vertexArray);
  const buffer = createBufferFromTypedArray(gl, floats);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, CLOUD_VERTEX_FLOATS, gl.FLOAT, false, 0, 0);
  return { vertexArray, buffer, vertexCount: floats.length / CLOUD_VERTEX_FLOATS };
}
