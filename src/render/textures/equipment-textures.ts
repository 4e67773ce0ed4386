import type { PlainTexture } from '../../assets/textures/plain-textures.ts';
import { imageTexture } from '../gl/textures.ts';

/** Armour and trims on the GPU. Each goes up when it is first drawn. */
export class EquipmentTextures {
  readonly #gl: WebGL2RenderingContext;
  readonly #uploaded = new Map<PlainTexture, WebGLTexture>();

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  get(texture: PlainTexture): WebGLTexture {
    const uploaded = this.#uploaded.get(texture) ?? imageTexture(this.#gl, texture.image, texture.blur);
    this.#uploaded.set(texture, uploaded);
    return uploaded;
  }

  clear(): void {
    for (const uploaded of this.#uploaded.values()) this.#gl.deleteTexture(uploaded);
    this.#uploaded.clear();
  }
}
