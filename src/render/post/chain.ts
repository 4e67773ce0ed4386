import { bindFramebufferInfo, setTextureParameters } from 'twgl.js';
import { type Input, MAIN_TARGET } from '../../assets/post-effects/definition.ts';
import type { PostEffect } from '../../assets/post-effects/listener.ts';
import { authoredFiles } from '../../assets/shaders/program.ts';
import type { Id } from '../../core/identifier.ts';
import { refusalOf } from '../gl/allocation.ts';
import type { Linking, Program, Trouble } from '../gl/linking.ts';
import type { Programs } from '../gl/programs.ts';
import { imageTexture } from '../gl/textures.ts';
import { GAME_BLOCKS, PassDrawer, type PassInputs } from './pass-drawer.ts';
import { type Size, Surface } from './surface.ts';

export interface Screen extends Pick<PassInputs, 'uniforms' | 'shaders'> {
  readonly main: Surface;
  /** As the game would have it after the hand. */
  readonly depth: WebGLTexture;
}

/** An effect on the GPU. */
export class Chain {
  readonly effect: PostEffect;
  /** Why it cannot run. Then it holds nothing. */
  readonly trouble: Trouble | undefined;
  /** It may draw another picture at each tick, of a world that stands still. */
  readonly moves: boolean;
  readonly readsDepth: boolean;
  readonly #gl: WebGL2RenderingContext;
  readonly #drawer: PassDrawer;
  readonly #linkings: readonly Linking[];
  readonly #textures = new Map<Id, WebGLTexture>();
  readonly #surfaces = new Map<Id, Surface>();

  constructor(gl: WebGL2RenderingContext, effect: PostEffect, programs: Programs) {
    const { passes, targets } = effect.definition;
    this.#gl = gl;
    this.effect = effect;
    this.#drawer = new PassDrawer(gl);
    this.#linkings = effect.programs.map((program) => programs.link(program));
    for (const linking of this.#linkings) linking.settle(true);
    this.moves =
      this.#linkings.some(({ program }) => program?.isTimed) || [...targets.values()].some((each) => each.persistent);
    this.readsDepth = passes.some(({ inputs }) =>
      inputs.some(({ kind, id }) => kind === 'depth' && id === MAIN_TARGET),
    );
    this.trouble = this.#linkings.find(({ trouble }) => trouble)?.trouble ?? this.#checkSupplies() ?? this.#allocate();
    if (this.trouble) this.dispose();
  }

  /** Returns the number of draw calls. */
  run(screen: Screen): number {
    const { passes } = this.effect.definition;
    this.#readyTargets(screen.main.size);
    for (const [at, pass] of passes.entries()) {
      const { inputs, output } = pass;
      const textures = Object.fromEntries(inputs.map((input) => [input.sampler, this.#texture(input, screen)]));
      const [target, ...sources] = [output, ...inputs].map(({ id }) => this.#surfaces.get(id) ?? screen.main);
      const sizes = [target.size, ...inputs.map(({ size }, index) => size ?? sources[index].size)];
      bindFramebufferInfo(this.#gl, target.canvas);
      this.#drawer.draw(this.#linkings[at].program as Program, pass, { ...screen, textures, sizes });
    }
    return passes.length;
  }

  dispose(): void {
    for (const linking of this.#linkings) linking.release();
    for (const owner of [this.#drawer, ...this.#surfaces.values()]) owner.dispose();
    for (const texture of this.#textures.values()) this.#gl.deleteTexture(texture);
  }

  #checkSupplies(): Trouble | undefined {
    for (const [at, { inputs, blocks }] of this.effect.definition.passes.entries()) {
      const program = this.#linkings[at].program as Program;
      const lacking =
        [...program.samplers.keys()].find((name) => !inputs.some(({ sampler }) => sampler === name)) ??
        program.blocks.find(({ name }) => !blocks.has(name) && !GAME_BLOCKS.includes(name))?.name;
      const [file] = authoredFiles(program.source);
      if (lacking)
        return this.#beyond(`The shader uses ${lacking}, which neither its pass nor Restitch supplies.`, file);
    }
    return undefined;
  }

  #allocate(): Trouble | undefined {
    const [gl, { definition, images }] = [this.#gl, this.effect];
    const largest = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    const sized = [...definition.targets.values(), ...images.values()];
    if (sized.some(({ width = 0, height = 0 }) => Math.max(width, height) > largest)) {
      return this.#beyond(`A target or a texture is larger than ${largest} pixels, the limit on this device.`);
    }
    const refusal = refusalOf(gl, () => {
      for (const [id, image] of images) this.#textures.set(id, imageTexture(gl, image));
      this.#readyTargets([gl.drawingBufferWidth, gl.drawingBufferHeight]);
    });
    return refusal ? this.#beyond(`The GPU has no room for its targets and textures (${refusal}).`) : undefined;
  }

  #beyond(message: string, { pack, path } = this.effect.file): Trouble {
    return { pack, path, kind: 'unsupported', code: 'post-effect/not-previewed', message };
  }

  #readyTargets([screenWidth, screenHeight]: Size): void {
    const gl = this.#gl;
    for (const [id, target] of this.effect.definition.targets) {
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
    if (kind === 'depth') return surface?.depth ?? screen.depth;
    const texture = this.#textures.get(id) ?? (surface ?? screen.main).color;
    setTextureParameters(gl, texture, { minMag: bilinear ? gl.LINEAR : gl.NEAREST });
    return texture;
  }
}
