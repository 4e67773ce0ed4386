import type { Atlas, AtlasLayout } from '../../assets/atlases/atlas.ts';
import type { Id } from '../../core/identifier.ts';
import type { Steps } from '../../reload/main-executor.ts';
import { poseAt, samePose } from './animation.ts';
import { composeTile, type Placement, type Tile, tileAround, tileOf } from './compose.ts';

/** Composed and uploaded in a few milliseconds. */
export const TILE_TEXELS = 2 ** 18;
const SPRITES_PER_STEP = 4096;

/** An atlas's textures, and what they are drawn from. */
export class AtlasPages {
  /** Empty until they are allocated. */
  textures: readonly WebGLTexture[] = [];
  #isDisposed = false;
  #atlas: Atlas;
  #tick: number;
  readonly #animated = new Map<Id, Placement>();
  readonly #gl: WebGL2RenderingContext;

  constructor(gl: WebGL2RenderingContext, atlas: Atlas, tick: number) {
    this.#gl = gl;
    this.#atlas = atlas;
    this.#tick = tick;
  }

  get atlas(): Atlas {
    return this.#atlas;
  }

  get isOnGpu(): boolean {
    return this.textures.length > 0;
  }

  /** Uploads the atlas now, if no reload has. */
  page(index: number): WebGLTexture | undefined {
    if (!this.isOnGpu && !this.#isDisposed) {
      this.allocate();
      Array.from(this.fill());
    }
    return this.textures[index];
  }

  /** Makes new textures. The caller asks the GPU whether it did. */
  allocate(): void {
    this.textures = emptyPages(this.#gl, this.#atlas.layout);
  }

  /** Uploads everything, a band of a page at each step. */
  *fill(): Steps<void> {
    const { layout } = this.#atlas;
    const bands = new Map<number, Tile>();
    let count = 0;
    for (const id of layout.slots.keys()) {
      const placement = this.#track(id);
      if (placement) addToBands(bands, placement, layout);
      if (++count % SPRITES_PER_STEP === 0) yield;
    }
    for (const band of bands.values()) {
      this.#upload(band);
      // The GPU process starts on a band at once, and the browser reuses its memory for a later one.
      this.#gl.flush();
      yield;
    }
  }

  /** In place of `fill`: copies pages of the same lineage on the GPU, and uploads only the sprites that differ. */
  fillFrom(earlier: AtlasPages, changed: readonly Id[]): void {
    const gl = this.#gl;
    const { width, height, mipLevel, padding } = this.#atlas.layout;
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
    for (const [page, source] of earlier.textures.entries()) {
      gl.bindTexture(gl.TEXTURE_2D, this.textures[page]);
      for (let level = 0; level <= mipLevel; level++) {
        gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, source, level);
        gl.copyTexSubImage2D(gl.TEXTURE_2D, level, 0, 0, 0, 0, width >> level, height >> level);
      }
    }
    gl.deleteFramebuffer(framebuffer);
    this.#tick = earlier.#tick;
    for (const [id, placement] of earlier.#animated) this.#animated.set(id, placement);
    for (const slot of changed.flatMap((id) => earlier.#atlas.layout.slots.get(id) ?? [])) {
      this.#upload(tileAround(slot, padding));
    }
    this.patch(this.#atlas, changed);
  }

  /** Moves on to an atlas of the same layout, in which only these sprites differ. */
  patch(atlas: Atlas, changed: readonly Id[]): void {
    this.#atlas = atlas;
    if (!this.isOnGpu) return;
    for (const id of changed) {
      const placement = this.#track(id);
      if (placement) this.#upload(tileOf(placement, atlas.layout.padding));
    }
  }

  /** Uploads the frames that differ at `tick`, and tells whether there were any. */
  advance(tick: number): boolean {
    const before = this.#tick;
    if (tick === before) return false;
    this.#tick = tick;
    let changed = false;
    for (const placement of this.#animated.values()) {
      const { animation } = placement.sprite;
      if (samePose(poseAt(animation, before), poseAt(animation, tick))) continue;
      this.#upload(tileOf(placement, this.#atlas.layout.padding));
      changed = true;
    }
    return changed;
  }

  dispose(): void {
    for (const texture of this.textures) this.#gl.deleteTexture(texture);
    this.textures = [];
    this.#isDisposed = true;
  }

  /** A sprite's placement, which is noted if it has to be animated. */
  #track(id: Id): Placement | undefined {
    const placement = placementOf(this.#atlas, id);
    if (placement?.sprite.animation) this.#animated.set(id, placement);
    else this.#animated.delete(id);
    return placement;
  }

  #upload(tile: Tile): void {
    const gl = this.#gl;
    const { mipLevel } = this.#atlas.layout;
    gl.bindTexture(gl.TEXTURE_2D, this.textures[tile.page]);
    for (let level = 0; level <= mipLevel; level++) {
      const { buffer, byteOffset, byteLength } = composeTile(tile, level, mipLevel, this.#tick);
      const bytes = new Uint8Array(buffer, byteOffset, byteLength);
      const [x, y, width, height] = [tile.x >> level, tile.y >> level, tile.width >> level, tile.height >> level];
      gl.texSubImage2D(gl.TEXTURE_2D, level, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    }
  }
}

export function emptyPages(gl: WebGL2RenderingContext, layout: AtlasLayout): WebGLTexture[] {
  return Array.from({ length: layout.pages }, () => {
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texStorage2D(gl.TEXTURE_2D, layout.mipLevel + 1, gl.RGBA8, layout.width, layout.height);
    return texture;
  });
}

/** `bands` are tiles as wide as a page, by their first row among those of all pages. */
function addToBands(
  bands: Map<number, Tile>,
  placement: Placement,
  { width, height, mipLevel, padding }: AtlasLayout,
): void {
  const bandHeight = Math.max(TILE_TEXELS / width, 1 << mipLevel);
  const { page, y: top, height: rows } = tileAround(placement.slot, padding);
  for (let y = top - (top % bandHeight); y < top + rows; y += bandHeight) {
    const band = bands.get(page * height + y);
    if (band) band.placements.push(placement);
    else
      bands.set(page * height + y, {
        page,
        x: 0,
        y,
        width,
        height: Math.min(bandHeight, height - y),
        padding,
        placements: [placement],
      });
  }
}

export function placementOf({ sprites, layout }: Atlas, id: Id): Placement | undefined {
  const slot = layout.slots.get(id);
  const sprite = sprites.get(id);
  return slot && sprite && { slot, sprite };
}
