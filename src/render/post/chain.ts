import { bindFramebufferInfo, setTextureParameters } from 'twgl.js';
import type { Input } from '../../assets/post-effects/definition.ts';
import type { Translation } from '../../assets/post-effects/effect-source.ts';
import type { PostEffect } from '../../assets/post-effects/listener.ts';
import type { Id } from '../../core/identifier.ts';
import { glName } from '../../formats/glsl/types.ts';
import { refusalOf } from '../gl/allocation.ts';
import { setState } from '../gl/state.ts';
import { imageTexture } from '../gl/textures.ts';
import { BeyondWebGl, type Globals, PassProgram } from './pass-program.ts';
import { fillTarget, type Size, Surface } from './surface.ts';

export interface Screen {
  readonly main: Surface;
  readonly globals: Globals;
  /** The world's depth as the game would have it. */
  depth(): WebGLTexture;
}

/** An effect on the GPU. */
export class Chain {
  readonly effect: PostEffect;
  /** It may draw another picture at each tick, of a world that stands still. */
  readonly moves: boolean;
  readonly #gl: WebGL2RenderingContext;
  readonly #programs: PassProgram[] = [];
  readonly #textures = new Map<Id, WebGLTexture>();
  readonly #surfaces = new Map<Id, Surface>();

  /** Throws `BeyondWebGl`. */
  constructor(gl: WebGL2RenderingContext, effect: PostEffect, translations: readonly Translation[]) {
    const { passes, targets } = effect.source.definition;
    this.#gl = gl;
    this.effect = effect;
    const codes = translations.map(({ vertex, fragment }) => vertex + fragment);
    const readsClock = codes.some((code) =>
      code.replace(`float ${glName('GameTime')};`, '').includes(glName('GameTime')),
    );
    this.moves = readsClock || [...targets.values()].some(({ persistent }) => persistent);
    const largest = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    if (
      [...targets.values(), ...effect.images.values()].some(
        ({ width = 0, height = 0 }) => Math.max(width, height) > largest,
      )
    ) {
      throw new BeyondWebGl(`a target or a texture is larger than ${largest} pixels, the limit on this device.`);
    }
    try {
      for (const [at, translation] of translations.entries()) {
        this.#programs.push(this.#programs[codes.indexOf(codes[at])] ?? new PassProgram(gl, translation));
        this.#programs[at].checkSupplies(passes[at]);
      }
      const refusal = refusalOf(gl, () => {
        for (const [id, image] of effect.images) this.#textures.set(id, imageTexture(gl, image));
        this.#readyTargets([gl.drawingBufferWidth, gl.drawingBufferHeight]);
      });
      if (refusal) throw new BeyondWebGl(`the GPU has no room for its targets and textures (${refusal}).`);
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** Returns the number of draw calls. */
  run(screen: Screen): number {
    const gl = this.#gl;
    const { passes } = this.effect.source.definition;
    this.#readyTargets(screen.main.size);
    for (const [at, { inputs, output, blocks }] of passes.entries()) {
      const textures = Object.fromEntries(inputs.map((input) => [glName(input.sampler), this.#texture(input, screen)]));
      const [target, ...sources] = [output, ...inputs].map(({ id }) => this.#surfaces.get(id) ?? screen.main);
      const sizes = [target.size, ...inputs.map(({ size }, index) => size ?? sources[index].size)];
      const samplerInfo = sizes.map((values) => ({ type: 'vec2', values }) as const);
      bindFramebufferInfo(gl, target.canvas);
      gl.bindVertexArray(null);
      setState(gl, { depth: 'none', twoSided: true }, false);
      this.#programs[at].use(textures, new Map(blocks).set('SamplerInfo', samplerInfo), screen.globals);
      fillTarget(gl);
    }
    return passes.length;
  }

  dispose(): void {
    for (const owner of [...this.#programs, ...this.#surfaces.values()]) owner.dispose();
    for (const texture of this.#textures.values()) this.#gl.deleteTexture(texture);
  }

  #readyTargets([screenWidth, screenHeight]: Size): void {
    const gl = this.#gl;
    for (const [id, target] of this.effect.source.definition.targets) {
      const size = [target.width ?? screenWidth, target.height ?? screenHeight] as const;
      const earlier = this.#surfaces.get(id);
      const surface = earlier?.hasSize(size) ? earlier : new Surface(gl, size);
      if (surface !== earlier) earlier?.dispose();
      else if (target.persistent) continue;
      this.#surfaces.set(id, surface);
      bindFramebufferInfo(gl, surface.canvas);
      gl.clearBufferfv(gl.COLOR, 0, target.clearColor);
    }
  }

  #texture({ id, kind, bilinear }: Input, screen: Screen): WebGLTexture {
    const gl = this.#gl;
    const surface = this.#surfaces.get(id);
    if (kind === 'depth') return surface?.depth ?? screen.depth();
    const texture = this.#textures.get(id) ?? (surface ?? screen.main).color;
    setTextureParameters(gl, texture, { minMag: bilinear ? gl.LINEAR : gl.NEAREST });
    return texture;
  }
}
