import { bytesOf } from '../../assets/image/image.ts';
import type { PlainTexture } from '../../assets/textures/plain-textures.ts';
import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import type { Staged } from '../../reload/listener.ts';
import type { Steps } from '../../reload/main-executor.ts';
import { emptyTexture } from '../gl/textures.ts';
import { TILE_TEXELS } from './atlas-pages.ts';

/** The textures on the GPU that are in no atlas. */
export class PlainTextures {
  readonly #gl: WebGL2RenderingContext;
  /** Current or staged. */
  readonly #uploaded = new Map<PlainTexture, WebGLTexture>();
  #current: LayeredMap<PlainTexture> | undefined;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  get(file: Id): WebGLTexture | undefined {
    const texture = this.#current?.get(file);
    return texture && this.#uploaded.get(texture);
  }

  imageOf(file: Id): PlainTexture['image'] | undefined {
    return this.#current?.get(file)?.image;
  }

  images(): PlainTexture['image'][] {
    return Array.from(this.#current?.values() ?? [], ({ image }) => image);
  }

  *stage(textures: LayeredMap<PlainTexture>): Steps<Staged> {
    for (const texture of textures.values()) if (!this.#uploaded.has(texture)) yield* this.#upload(texture);
    return { commit: () => this.#keepOnly(textures), discard: () => this.#keepOnly(this.#current) };
  }

  /** Uploads everything again, after the context was lost and restored. */
  restore(): void {
    for (const texture of this.#uploaded.keys()) Array.from(this.#upload(texture));
  }

  dispose(): void {
    this.#keepOnly(undefined);
  }

  #keepOnly(textures: LayeredMap<PlainTexture> | undefined): void {
    this.#current = textures;
    const kept = new Set(textures?.values());
    for (const [texture, uploaded] of this.#uploaded) {
      if (kept.has(texture)) continue;
      this.#gl.deleteTexture(uploaded);
      this.#uploaded.delete(texture);
    }
  }

  *#upload(texture: PlainTexture): Steps<void> {
    const gl = this.#gl;
    const { width, height, pixels } = texture.image;
    this.#uploaded.set(texture, emptyTexture(gl, [width, height], gl.RGBA8, texture));
    const bandHeight = Math.ceil(TILE_TEXELS / width);
    for (let y = 0; y < height; y += bandHeight) {
      const rows = Math.min(bandHeight, height - y);
      gl.bindTexture(gl.TEXTURE_2D, this.#uploaded.get(texture) ?? null);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, y, width, rows, gl.RGBA, gl.UNSIGNED_BYTE, bytesOf(pixels), y * width * 4);
      yield;
    }
  }
}
