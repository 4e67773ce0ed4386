import {
  type Atlas,
  type Atlases,
  type AtlasLayout,
  BLOCKS_ATLAS,
  GUI_ATLAS,
  ITEMS_ATLAS,
} from '../../assets/atlases/atlas.ts';
import type { Id } from '../../core/identifier.ts';
import type { Staged } from '../../reload/listener.ts';
import type { Steps } from '../../reload/main-executor.ts';
import { noRoomFor, refusalOf, startAllocating } from '../gl/allocation.ts';
import { AtlasPages, emptyPages, placementOf, TILE_TEXELS } from './atlas-pages.ts';
import { AtlasTexture } from './atlas-texture.ts';

export interface ShownSprite {
  readonly width: number;
  readonly height: number;
  readonly frames: number;
  readonly rgba: Uint8Array;
}

/** At most this much of an atlas is uploaded at once. A larger change is staged, bit by bit, in pages of its own. */
const MOST_PATCHED = { sprites: 32, texels: 2 * TILE_TEXELS };

/** A trial allocation waits for the GPU, which is worth it only for a texture that may well not fit. */
const RISKY_TEXELS = 2 ** 26;

/** Nearly every picture draws from these. */
const ALWAYS_DRAWN: readonly Id[] = [BLOCKS_ATLAS, ITEMS_ATLAS, GUI_ATLAS];
/** No more than this is left for a frame to upload. */
const MOST_DEFERRED_TEXELS = 2 ** 22;

/** The atlases on the GPU. A small one that has never been drawn is uploaded at its first use. */
export class AtlasTextures {
  readonly #gl: WebGL2RenderingContext;
  readonly #current = new Map<Id, AtlasTexture>();
  /** Current, staged, or still held by a mesh. */
  readonly #live = new Set<AtlasPages>();
  #tick = 0;
  /** Once the GPU has refused an atlas, every size is risky. So the reload's retry finds one that fits. */
  #riskyTexels = RISKY_TEXELS;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  get(atlas: Id): AtlasTexture | undefined {
    return this.#current.get(atlas);
  }

  /** Whether the GPU would allocate these pages beside those that it holds. */
  hasRoom(layout: AtlasLayout): boolean {
    const gl = this.#gl;
    return (
      texelsOf(layout) < this.#riskyTexels ||
      !refusalOf(gl, () => emptyPages(gl, layout).map((page) => gl.deleteTexture(page)))
    );
  }

  /** `meanwhile` runs while the GPU allocates. */
  *stage(atlases: Atlases, meanwhile: Iterable<void> = []): Steps<Staged> {
    const commits: (() => void)[] = [];
    const made: AtlasPages[] = [];
    const wanted: AtlasPages[] = [];
    const copies = new Map<AtlasPages, () => void>();
    const discard = (): void => made.forEach(this.#free);
    try {
      for (const atlas of Object.values(atlases)) {
        const current = this.#current.get(atlas.id);
        const keepsLayout = current?.atlas.layout === atlas.layout;
        const changed = current && smallChange(current.atlas, atlas);
        if (keepsLayout && changed) {
          commits.push(() => current.pages.patch(atlas, changed));
          continue;
        }
        const pages = new AtlasPages(this.#gl, atlas, this.#tick);
        made.push(pages);
        this.#live.add(pages);
        const isWanted = current?.pages.isOnGpu || ALWAYS_DRAWN.includes(atlas.id);
        if (isWanted || texelsOf(atlas.layout) > MOST_DEFERRED_TEXELS) wanted.push(pages);
        if (changed && current.pages.isOnGpu) copies.set(pages, () => pages.fillFrom(current.pages, changed));
        // Where sprites moved, meshes need the old pages until they are made again.
        commits.push(() => (keepsLayout ? current.replacePages(pages) : this.#replace(pages)));
      }
      const confirm = this.#allocate(wanted);
      yield* meanwhile;
      confirm();
      for (const pages of wanted) {
        const copy = copies.get(pages);
        if (copy) copy();
        else yield* pages.fill();
      }
    } catch (error) {
      discard();
      throw error;
    }
    return {
      commit: () => {
        for (const commit of commits) commit();
      },
      discard,
    };
  }

  /** Shows every animation as it is at a tick of the game's clock. Tells whether any texel changed. */
  tick(tick: number): boolean {
    this.#tick = Math.floor(tick);
    let changed = false;
    for (const { pages } of this.#current.values()) changed = pages.advance(this.#tick) || changed;
    return changed;
  }

  /** The frame that a sprite now shows, read back from the GPU. */
  readSprite(atlas: Id, id: Id): ShownSprite | null {
    const current = this.#current.get(atlas);
    const placement = current && placementOf(current.atlas, id);
    if (!current || !placement) return null;
    const gl = this.#gl;
    const { page, x, y, width, height } = placement.slot;
    const rgba = new Uint8Array(width * height * 4);
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, current.page(page) ?? null, 0);
    gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
    gl.deleteFramebuffer(framebuffer);
    return { width, height, frames: placement.sprite.animation?.frames.length ?? 1, rgba };
  }

  /** Uploads everything again, after the context was lost and restored. Throws if there is no room now. */
  restore(): void {
    const uploaded = [...this.#live].filter(({ isOnGpu }) => isOnGpu);
    this.#allocate(uploaded)();
    for (const pages of uploaded) Array.from(pages.fill());
  }

  dispose(): void {
    this.#live.forEach(this.#free);
    this.#current.clear();
  }

  /** The returned function waits for the GPU, and throws if it has refused. */
  #allocate(all: readonly AtlasPages[]): () => void {
    if (all.length === 0) return () => {};
    const verdict = startAllocating(this.#gl, () => {
      for (const pages of all) pages.allocate();
    });
    return () => this.#confirm(all, verdict());
  }

  #confirm(all: readonly AtlasPages[], refusal: string | undefined): void {
    if (!refusal) return;
    this.#riskyTexels = 0;
    const { id, layout } = all
      .map(({ atlas }) => atlas)
      .reduce((a, b) => (texelsOf(b.layout) > texelsOf(a.layout) ? b : a));
    throw noRoomFor(
      `the atlases, of which ${id} takes ${layout.pages} × ${layout.width}×${layout.height} texels`,
      refusal,
    );
  }

  #replace(pages: AtlasPages): void {
    this.#current.get(pages.atlas.id)?.release();
    this.#current.set(pages.atlas.id, new AtlasTexture(pages, this.#free));
  }

  readonly #free = (pages: AtlasPages): void => {
    if (this.#live.delete(pages)) pages.dispose();
  };
}

export function texelsOf({ width, height, pages }: AtlasLayout): number {
  return width * height * pages;
}

/** The sprites that differ or moved, unless that is too much to upload at once. */
function smallChange(earlier: Atlas, { sprites, layout }: Atlas): Id[] | undefined {
  if (earlier.layout.lineage !== layout.lineage) return undefined;
  const changed = [
    ...new Set([...sprites.changedSince(earlier.sprites), ...layout.slots.changedSince(earlier.layout.slots)]),
  ];
  if (changed.length > MOST_PATCHED.sprites) return undefined;
  const slots = changed.flatMap((id) => layout.slots.get(id) ?? []);
  return slots.reduce((sum, { width, height }) => sum + width * height, 0) <= MOST_PATCHED.texels ? changed : undefined;
}
