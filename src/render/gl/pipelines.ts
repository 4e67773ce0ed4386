import type { CoreShaders } from '../../assets/shaders/listener.ts';
import type { Input, Pipeline, PipelineName } from '../../assets/shaders/pipelines.ts';
import { type Feed, type Mesh, preferFirstCorner, SequentialIndices } from './mesh.ts';
import type { Program, Programs } from './programs.ts';
import { Samplers, type Textures } from './samplers.ts';
import { clearTarget, setState } from './state.ts';
import { BlockArena, type UniformName, type Uniforms } from './uniforms.ts';

export interface DrawCall {
  readonly mesh: Mesh;
  /** In quads. By default, all. */
  readonly first?: number;
  readonly count?: number;
  /** What differs from the uniforms that all the calls share. Every call of a draw has the same names here. */
  readonly uniforms?: Uniforms;
}

/** A call whose program, state, uniforms and textures are all set. */
export interface WatchedCall {
  readonly name: PipelineName;
  readonly pipeline: Pipeline;
  readonly call: DrawCall;
  readonly textures: Textures;
  draw(first: number, count: number): void;
}

/** What a frame has drawn so far. */
export interface Tally {
  quadsDrawn: number;
  drawCalls: number;
  /** Some of it moves with the clock, so the next moment's picture differs. */
  isTimed: boolean;
}

/** The one way to draw: the game's pipelines. After a lost context, make a new one. */
export class Pipelines {
  tally: Tally = { quadsDrawn: 0, drawCalls: 0, isTimed: false };
  /** `Sampler2`, unless a draw has its own. */
  lightmap: WebGLTexture;
  /** While it is set, it makes each call in place of `draw`. */
  watch: ((call: WatchedCall) => void) | undefined;
  readonly samplers: Samplers;
  readonly #gl: WebGL2RenderingContext;
  readonly #programs: Programs;
  readonly #indices: SequentialIndices;
  readonly #arena: BlockArena;
  readonly #blockBuffer: WebGLBuffer;

  constructor(gl: WebGL2RenderingContext, programs: Programs) {
    this.#gl = gl;
    this.#programs = programs;
    this.samplers = new Samplers(gl);
    this.lightmap = this.samplers.white;
    this.#indices = new SequentialIndices(gl);
    this.#arena = new BlockArena(gl.getParameter(gl.UNIFORM_BUFFER_OFFSET_ALIGNMENT));
    this.#blockBuffer = gl.createBuffer();
    preferFirstCorner(gl);
  }

  /** Clears the depth of the bound target, and its colours too if given one. */
  clear(color?: ArrayLike<number>): void {
    clearTarget(this.#gl, this.#shaders.rules.reversedDepth, color);
  }

  /** A shader gets those of the uniforms and textures that it declares. False if its program is not linked yet. */
  draw(name: PipelineName, calls: readonly DrawCall[], uniforms: Uniforms, textures: Textures = {}): boolean {
    if (calls.length === 0) return true;
    const [pipeline, program] = [this.#shaders.pipelines.get(name), this.#programs.get(name)];
    if (!pipeline || !program) return false;
    const gl = this.#gl;
    gl.useProgram(program.program);
    setState(gl, pipeline, this.#shaders.rules.reversedDepth, program.source.blend);
    this.#bindTextures(pipeline, program, textures);
    const feed = this.#feedOf(pipeline, program);
    const bindBlocks = this.#uploadBlocks(program, calls, uniforms);
    const setLoose = this.#setLooseUniforms(program, uniforms);
    program.run(() => {
      for (const [at, { mesh, first, count, uniforms: own }] of calls.entries()) {
        bindBlocks(at);
        if (own) setLoose(own);
        if (this.watch) {
          const draw = (from: number, length: number): number => mesh.draw(feed, this.#indices, from, length);
          this.watch({ name, pipeline, call: calls[at], textures, draw });
        } else this.tally.quadsDrawn += mesh.draw(feed, this.#indices, first, count);
      }
    });
    this.tally.drawCalls += calls.length;
    this.tally.isTimed ||= program.isTimed;
    return true;
  }

  get #shaders(): CoreShaders {
    if (!this.#programs.shaders) throw new Error('Nothing can be drawn before a reload has committed the shaders.');
    return this.#programs.shaders;
  }

  #bindTextures(pipeline: Pipeline, program: Program, textures: Textures): void {
    const all: Textures = { Sampler1: this.samplers.overlay, Sampler2: this.lightmap, ...textures };
    // The game's textures stay bound from draw to draw, so before 26.3 a shader may read one that its pipeline lacks.
    const isFed = (name: string): boolean => pipeline.samplers.includes(name) || !this.#shaders.rules.shaderc;
    for (const [name, set] of program.samplers) set(this.samplers.bindingOf(isFed(name) ? all[name] : undefined));
  }

  /** An input that the mesh does not feed is a constant, which WebGL wants in the declared type. */
  #feedOf(pipeline: Pipeline, program: Program): Feed {
    const gl = this.#gl;
    const inputs = program.inputs.flatMap(({ name, location, scalar }) => {
      if (scalar === 'float') gl.vertexAttrib4f(location, 0, 0, 0, 1);
      else gl[scalar === 'int' ? 'vertexAttribI4i' : 'vertexAttribI4ui'](location, 0, 0, 0, 1);
      const isFed = pipeline.inputs.includes(name as Input) && scalar !== 'uint';
      return isFed ? [{ name: name as Input, location, isInteger: scalar === 'int' }] : [];
    });
    return { key: inputs.map((input) => Object.values(input)).join(), inputs };
  }

  /** Uploads the blocks of all the calls at once. Returns what binds those of one call. */
  #uploadBlocks({ blocks }: Program, calls: readonly DrawCall[], shared: Uniforms): (call: number) => void {
    const gl = this.#gl;
    const ranges = blocks.map(({ name, index, size }) => {
      const layout = this.#shaders.blocks.get(name);
      const differs = layout?.members.some((member) => member.name in (calls[0].uniforms ?? {}));
      const fills = differs ? calls : calls.slice(0, 1);
      return { index, size, offsets: fills.map(({ uniforms }) => this.#arena.add(layout, size, shared, uniforms)) };
    });
    if (ranges.length > 0) {
      gl.bindBuffer(gl.UNIFORM_BUFFER, this.#blockBuffer);
      gl.bufferData(gl.UNIFORM_BUFFER, this.#arena.take(), gl.STREAM_DRAW);
    }
    return (call) => {
      for (const { index, size, offsets } of ranges) {
        if (call < offsets.length) gl.bindBufferRange(gl.UNIFORM_BUFFER, index, this.#blockBuffer, offsets[call], size);
      }
    };
  }

  /** Returns what sets those that differ for a call. The game sets none once it has blocks. */
  #setLooseUniforms({ uniforms: setters, source }: Program, shared: Uniforms): (own: Uniforms) => void {
    const listed = source.uniforms;
    const wanted = this.#shaders.rules.uniformBlocks ? [] : [...setters].filter(([name]) => !listed || name in listed);
    for (const [name, set] of wanted) {
      const value = shared[name as UniformName] ?? listed?.[name];
      if (value !== undefined) set(typeof value === 'object' && value.length === 1 ? value[0] : value);
    }
    return (own) => {
      for (const [name, set] of wanted) if (name in own) set(own[name as UniformName]);
    };
  }
}
