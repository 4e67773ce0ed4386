import type { Atlas } from '../../assets/atlases/atlas.ts';
import type { AtlasPages } from './atlas-pages.ts';

/** The pages of one layout of an atlas. It lives until the last mesh that was built for it lets go. */
export class AtlasTexture {
  #pages: AtlasPages;
  #holders = 1;
  readonly #free: (pages: AtlasPages) => void;

  constructor(pages: AtlasPages, free: (pages: AtlasPages) => void) {
    this.#pages = pages;
    this.#free = free;
  }

  /** Read it at each draw: a reload or a lost context replaces it. */
  page(index: number): WebGLTexture | undefined {
    return this.#pages.page(index);
  }

  get atlas(): Atlas {
    return this.#pages.atlas;
  }

  get pages(): AtlasPages {
    return this.#pages;
  }

  replacePages(pages: AtlasPages): void {
    this.#free(this.#pages);
    this.#pages = pages;
  }

  retain(): this {
    this.#holders++;
    return this;
  }

  release(): void {
    if (--this.#holders === 0) this.#free(this.#pages);
  }
}
