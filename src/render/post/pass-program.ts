import {
  type BlockSpec,
  createProgramInfoFromProgram,
  type ProgramInfo,
  setUniforms,
  type UniformBlockSpec,
} from 'twgl.js';
import type { PassDefinition } from '../../assets/post-effects/definition.ts';
import type { Translation } from '../../assets/post-effects/effect-source.ts';
import { packBlock, type UniformValue } from '../../assets/post-effects/std140.ts';
import { packName } from '../../formats/glsl/types.ts';
import { startProgram } from '../gl/link.ts';

/** WebGL refuses a translation that we found no fault in, so the limit is ours. */
export class BeyondWebGl extends Error {}

/** The members of the game's `Globals` block, by name: their order differs between its versions. */
export type Globals = Readonly<Record<string, UniformValue>>;

/** One linked pair of translated shaders, which several passes may share. */
export class PassProgram {
  readonly #gl: WebGL2RenderingContext;
  readonly #info: ProgramInfo;
  readonly #buffers = new Map<string, WebGLBuffer>();
  readonly #free: () => void;

  constructor(gl: WebGL2RenderingContext, { vertex, fragment }: Translation) {
    const { program, shaders, dispose } = startProgram(gl, [vertex, fragment]);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      const log = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)].join('\n');
      dispose();
      const complaint = /^ERROR: -?\d+:-?\d+: (.*)/m.exec(log)?.[1] ?? log.replaceAll('\0', '').trim().split('\n')[0];
      throw new BeyondWebGl(`WebGL refuses the translated shader: ${packName(complaint)}.`);
    }
    this.#gl = gl;
    this.#free = dispose;
    this.#info = createProgramInfoFromProgram(gl, program);
    for (const [name, { index }] of this.#blocks) {
      gl.uniformBlockBinding(program, index, index);
      this.#buffers.set(name, gl.createBuffer());
    }
  }

  /** Throws if the shaders ask for something that neither the pass nor we supply. */
  checkSupplies({ inputs, blocks }: PassDefinition): void {
    const samplers = Object.keys(this.#info.uniformSetters).map(packName);
    const lacking =
      samplers.find((name) => !inputs.some(({ sampler }) => sampler === name)) ??
      [...this.#buffers.keys()]
        .map(packName)
        .find((name) => !blocks.has(name) && !/^(SamplerInfo|Globals)$/.test(name));
    if (lacking) throw new BeyondWebGl(`the shader uses ${lacking}, which neither its pass nor Restitch supplies.`);
  }

  /** `textures` are by the translated names of their samplers. */
  use(textures: Record<string, WebGLTexture>, blocks: PassDefinition['blocks'], globals: Globals): void {
    const gl = this.#gl;
    gl.useProgram(this.#info.program);
    setUniforms(this.#info, textures);
    for (const [name, { index, size, uniformIndices }] of this.#blocks) {
      const given = blocks.get(packName(name));
      const data = given ? packBlock(given, size) : this.#packGlobals(globals, uniformIndices, size);
      gl.bindBufferBase(gl.UNIFORM_BUFFER, index, this.#buffers.get(name) ?? null);
      gl.bufferData(gl.UNIFORM_BUFFER, data, gl.STREAM_DRAW);
    }
  }

  dispose(): void {
    this.#free();
    for (const buffer of this.#buffers.values()) this.#gl.deleteBuffer(buffer);
  }

  get #blocks(): [string, BlockSpec][] {
    return Object.entries(this.#info.uniformBlockSpec?.blockSpecs ?? {});
  }

  #packGlobals(globals: Globals, members: readonly number[], byteLength: number): Uint8Array<ArrayBuffer> {
    const bytes = new Uint8Array(byteLength);
    for (const index of members) {
      const { name, offset } = (this.#info.uniformBlockSpec as UniformBlockSpec).uniformData[index];
      const member = packName(name).replace(/^.*\./, '');
      if (!Object.hasOwn(globals, member)) continue;
      const length = Math.min(globals[member].values.length * 4, byteLength - offset);
      bytes.set(new Uint8Array(packBlock([globals[member]], length).buffer), offset);
    }
    return bytes;
  }
}
