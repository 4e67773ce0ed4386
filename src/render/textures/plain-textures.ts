import type { PlainTexture } from '../../assets/textures/plain-textures.ts';
import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { bytesOf } from '../../formats/image.ts';
import type { Staged } from '../../reload/listener.ts';
import type { Steps } from '../../reload/main-executor.ts';
import { noRoomFor, refusalOf } from '../gl/allocation.ts';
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
    const discard = (): void => this.#keepOnly(this.#current);
    try {
      yield* this.#load([...textures].filter(([, texture]) => !this.#uploaded.has(texture)));
    } catch (error) {
      discard();
      throw error;
    }
    return { commit: () => this.#keepOnly(textures), discard };
  }

  /** Uploads everything again, after the context was lost and restored. Throws if there is no room now. */
  restore(): void {
    const names = new Map(Array.from(this.#current ?? [], ([file, texture]) => [texture, file]));
    Array.from(
      this.#load(Array.from(this.#uploaded.keys(), (texture) => [names.get(texture) ?? 'a new one', texture])),
    );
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

  *#load(named: readonly (readonly [name: string, texture: PlainTexture])[]): Steps<void> {
    if (named.length === 0) return;
    const gl = this.#gl;
    // Absent files share one checker.
    const textures = new Set(named.map(([, texture]) => texture));
    const refusal = refusalOf(gl, () => {
      for (const texture of textures) {
        this.#uploaded.set(texture, emptyTexture(gl, [texture.image.width, texture.image.height], gl.RGBA8, texture));
      }
    });
    if (refusal) {
      const [name, { image }] = named.reduce((a, b) => (b[1].image.pixels.length > a[1].image.pixels.length ? b : a));
      throw noRoomFor(`the textures, of which ${name} takes ${image.width}×${image.height} texels`, refusal);
    }
    for (const texture of textures) yield* this.#upload(texture);
  }

  *#upload(texture: PlainTexture): Steps<void> {
    const gl = this.#gl;
    const { width, height, pixels } = texture.image;
    const bandHeight = Math.ceil(TILE_TEXELS / width);
    for (let y = 0; y < height; y += bandHeight) {
      const rows = Math.min(bandHeight, height - y);
      gl.bindTexture(gl.TEXTURE_2D, this.#uploaded.get(texture) ?? null);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, y, width, rows, gl.RGBA, gl.UNSIGNED_BYTE, bytesOf(pixels), y * width * 4);
      yield;
    }
  }
}
