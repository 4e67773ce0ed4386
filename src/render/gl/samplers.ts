import { setSamplerParameters } from 'twgl.js';
import { imageTexture } from './textures.ts';

/** A texture that is read in another way than its own. */
export interface Sampled {
  readonly texture: WebGLTexture;
  readonly linear?: boolean;
  readonly mipmaps?: boolean;
  readonly repeat?: boolean;
}

/** By the names of their samplers. */
export type Textures = Readonly<Record<string, WebGLTexture | Sampled | undefined>>;

const OVERLAY_SIDE = 16;

/** Red for a hurt entity in its upper half, and below that the white of a flash, stronger to the right. */
function overlayPixels(): Uint32Array<ArrayBuffer> {
  return new Uint32Array(OVERLAY_SIDE ** 2).map((_, at) =>
    at < OVERLAY_SIDE ** 2 / 2 ? 0xb20000ff : 0xffffff | (Math.trunc(255 * (1 - (at % OVERLAY_SIDE) / 20)) << 24),
  );
}

/** The ways to read a texture, and the textures that no pack supplies. */
export class Samplers {
  readonly overlay: WebGLTexture;
  readonly white: WebGLTexture;
  readonly #gl: WebGL2RenderingContext;
  readonly #made = new Map<string, WebGLSampler>();

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.overlay = imageTexture(gl, { width: OVERLAY_SIDE, height: OVERLAY_SIDE, pixels: overlayPixels() });
    this.white = imageTexture(gl, { width: 1, height: 1, pixels: Uint32Array.of(0xffffffff) });
  }

  /** As twgl's setters take it. */
  bindingOf(given: WebGLTexture | Sampled | undefined): unknown {
    if (!given || !('texture' in given)) return given ?? null;
    const gl = this.#gl;
    const { texture, linear = false, mipmaps = false, repeat = false } = given;
    const key = `${[linear, mipmaps, repeat]}`;
    const mag = linear ? gl.LINEAR : gl.NEAREST;
    const min = !mipmaps ? mag : linear ? gl.LINEAR_MIPMAP_LINEAR : gl.NEAREST_MIPMAP_LINEAR;
    const known = this.#made.get(key);
    const sampler = known ?? gl.createSampler();
    if (!known) setSamplerParameters(gl, sampler, { min, mag, wrap: repeat ? gl.REPEAT : gl.CLAMP_TO_EDGE });
    this.#made.set(key, sampler);
    return { texture, sampler };
  }
}
