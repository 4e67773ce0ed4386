import { CHECKER, type PlainTexture } from '../../assets/textures/plain-textures.ts';
import type { TextureFiles } from '../../assets/textures/texture-files.ts';
import type { Id } from '../../core/identifier.ts';
import { bytesOf } from '../../formats/image.ts';
import type { Staged } from '../../reload/listener.ts';
import type { Steps } from '../../reload/main-executor.ts';
import { noRoomFor, refusalOf } from '../gl/allocation.ts';
import { emptyTexture } from '../gl/textures.ts';
import { TILE_TEXELS } from './atlas-pages.ts';

const CLEAR: PlainTexture = { image: { width: 1, height: 1, pixels: new Uint32Array(1) }, blur: false, clamp: false };

/** The textures on the GPU that are in no atlas. Any file may be asked for, and goes up when it is first drawn. */
export class PlainTextures {
  readonly #gl: WebGL2RenderingContext;
  readonly #onChange: () => void;
  /** Shown or staged. */
  readonly #uploaded = new Map<PlainTexture, WebGLTexture>();
  /** Each file that has been asked for. One that a reload has not decoded keeps its texture until the new one comes. */
  readonly #shown = new Map<Id, PlainTexture>();
  #files: TextureFiles | undefined;
  #wanted: Id[] = [];
  #loads = 0;

  /** `onChange` is called when a file gets another texture. */
  constructor(gl: WebGL2RenderingContext, onChange: () => void) {
    this.#gl = gl;
    this.#onChange = onChange;
  }

  /** Whether a texture that was asked for is still being decoded. */
  get busy(): boolean {
    return this.#loads > 0;
  }

  /** Ask at each draw. It is clear until it is decoded, and the checker if the file is absent or corrupt. */
  get(file: Id): WebGLTexture {
    const texture = this.#textureOf(file);
    if (!this.#uploaded.has(texture)) {
      this.#allocate(texture);
      Array.from(this.#upload(texture));
    }
    return this.#uploaded.get(texture) as WebGLTexture;
  }

  /** Asks for it too. Undefined until it is decoded. */
  imageOf(file: Id): PlainTexture['image'] | undefined {
    const texture = this.#textureOf(file);
    return texture === CLEAR ? undefined : texture.image;
  }

  /** What `get` gave this texture for. */
  fileOf(uploaded: WebGLTexture): Id | undefined {
    return [...this.#shown].find(([, texture]) => texture !== CHECKER && this.#uploaded.get(texture) === uploaded)?.[0];
  }

  /** Whether some pack provides it. */
  has(file: Id): boolean {
    return this.#files?.has(file) ?? false;
  }

  *stage(files: TextureFiles): Steps<Staged> {
    const discard = (): void => this.#freeUnshown();
    const changed = [...this.#shown].flatMap(([file, old]) => {
      const texture = files.get(file);
      return texture && this.#uploaded.has(old) && !this.#uploaded.has(texture) ? [[file, texture] as const] : [];
    });
    try {
      for (const [file, texture] of changed) {
        // Absent files share one checker.
        if (this.#uploaded.has(texture)) continue;
        const refusal = refusalOf(this.#gl, () => this.#allocate(texture));
        const { width, height } = texture.image;
        if (refusal) throw noRoomFor(`the textures, of which ${file} takes ${width}×${height} texels`, refusal);
        yield* this.#upload(texture);
      }
    } catch (error) {
      discard();
      throw error;
    }
    return { commit: () => this.#commit(files), discard };
  }

  /** The context was lost and is back. Each texture goes up again when it is next drawn. */
  restore(): void {
    this.#uploaded.clear();
  }

  #textureOf(file: Id): PlainTexture {
    if (!this.#shown.has(file)) this.#shown.set(file, this.#files?.get(file) ?? this.#request(file));
    return this.#shown.get(file) as PlainTexture;
  }

  #commit(files: TextureFiles): void {
    this.#files = files;
    for (const file of this.#shown.keys()) {
      const texture = files.get(file);
      if (texture) this.#show(file, texture);
      else this.#request(file);
    }
    this.#freeUnshown();
  }

  /** All that one frame asks for is decoded together. */
  #request(file: Id): PlainTexture {
    if (this.#wanted.push(file) > 1) return CLEAR;
    this.#loads++;
    queueMicrotask(() => this.#load().finally(() => this.#loads--));
    return CLEAR;
  }

  async #load(): Promise<void> {
    const [files, wanted] = [this.#files, this.#wanted];
    this.#wanted = [];
    // A pack that cannot be read now fails or leaves the next reload, whose commit asks again.
    const textures = await files?.load(wanted).catch(() => wanted.map(() => CHECKER));
    if (!textures || files !== this.#files) return;
    for (const [at, file] of wanted.entries()) this.#show(file, textures[at]);
  }

  #show(file: Id, texture: PlainTexture): void {
    const old = this.#shown.get(file);
    if (old === texture) return;
    this.#shown.set(file, texture);
    if (old && old !== CLEAR && old !== CHECKER) this.#free(old);
    this.#onChange();
  }

  #freeUnshown(): void {
    const kept = new Set(this.#shown.values());
    for (const texture of this.#uploaded.keys()) if (!kept.has(texture)) this.#free(texture);
  }

  #free(texture: PlainTexture): void {
    this.#gl.deleteTexture(this.#uploaded.get(texture) ?? null);
    this.#uploaded.delete(texture);
  }

  #allocate(texture: PlainTexture): void {
    const { width, height } = texture.image;
    this.#uploaded.set(texture, emptyTexture(this.#gl, [width, height], this.#gl.RGBA8, texture));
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
