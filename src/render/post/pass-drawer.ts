import { mat4 } from 'gl-matrix';
import type { PassDefinition } from '../../assets/post-effects/definition.ts';
import { packBlock } from '../../assets/post-effects/std140.ts';
import type { CoreShaders } from '../../assets/shaders/listener.ts';
import type { Program } from '../gl/linking.ts';
import { setState } from '../gl/state.ts';
import { BlockArena, type Uniforms } from '../gl/uniforms.ts';
import type { Size } from './surface.ts';

/** The blocks that the game gives every pass. */
export const GAME_BLOCKS: readonly string[] = ['SamplerInfo', 'Globals', 'Projection'];

export interface PassInputs {
  /** By the names of their samplers. */
  readonly textures: Readonly<Record<string, WebGLTexture>>;
  /** The output's, then each input's. */
  readonly sizes: readonly Size[];
  readonly uniforms: Uniforms;
  readonly shaders: CoreShaders;
}

/** Draws a pass into the bound target, as the base's version would. */
export class PassDrawer {
  readonly #gl: WebGL2RenderingContext;
  readonly #arena = new BlockArena(4);
  /** The quad's, and then one for each block of a program. */
  readonly #buffers: WebGLBuffer[] = [];
  readonly #array: WebGLVertexArrayObject;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#array = gl.createVertexArray();
  }

  draw(program: Program, pass: PassDefinition, { textures, sizes, uniforms, shaders }: PassInputs): void {
    const gl = this.#gl;
    const [width, height] = sizes[0];
    const values = { ...uniforms, ProjMat: mat4.ortho(mat4.create(), 0, width, 0, height, 0.1, 1000) };
    gl.useProgram(program.program);
    setState(gl, { depth: 'none', twoSided: true }, false);
    for (const [name, set] of program.samplers) set(textures[name]);

    const names = ['Out', ...pass.inputs.map(({ sampler }) => sampler.replace(/Sampler$/, ''))];
    const sized = Object.fromEntries(names.map((name, at) => [`${name}Size`, sizes[at]]));
    const loose: Record<string, unknown> = { ...program.source.uniforms, ...values, ...pass.uniforms, ...sized };
    for (const [name, set] of program.uniforms) {
      const value = loose[name];
      if (value !== undefined) set(Array.isArray(value) && value.length === 1 ? value[0] : value);
    }

    for (const [at, { name, index, size }] of program.blocks.entries()) {
      const own =
        name === 'SamplerInfo' ? sizes.map((each) => ({ type: 'vec2', values: each }) as const) : pass.blocks.get(name);
      if (!own) this.#arena.add(shaders.blocks.get(name), size, values);
      gl.bindBufferBase(gl.UNIFORM_BUFFER, index, this.#buffer(at + 1));
      gl.bufferData(gl.UNIFORM_BUFFER, own ? packBlock(own, size) : this.#arena.take(), gl.STREAM_DRAW);
    }

    gl.bindVertexArray(this.#array);
    const { screenQuad, fixedPipelines } = shaders.rules;
    const position = screenQuad ? undefined : program.inputs.find(({ name }) => name === 'Position');
    if (position) {
      // Before 1.21.5 the quad is measured in pixels.
      const [x, y, z] = fixedPipelines ? [1, 1, 0] : [width, height, 500];
      gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer(0));
      gl.bufferData(gl.ARRAY_BUFFER, Float32Array.of(0, 0, z, x, 0, z, x, y, z, 0, y, z), gl.STREAM_DRAW);
      gl.enableVertexAttribArray(position.location);
      gl.vertexAttribPointer(position.location, 3, gl.FLOAT, false, 0, 0);
    }
    program.run(() => gl.drawArrays(gl.TRIANGLE_FAN, 0, screenQuad ? 3 : 4));
    if (position) gl.disableVertexAttribArray(position.location);
  }

  dispose(): void {
    this.#gl.deleteVertexArray(this.#array);
    for (const buffer of Object.values(this.#buffers)) this.#gl.deleteBuffer(buffer);
  }

  #buffer(at: number): WebGLBuffer {
    this.#buffers[at] ??= this.#gl.createBuffer();
    return this.#buffers[at];
  }
}
