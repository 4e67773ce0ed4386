import { LIMITS } from '../../core/limits.ts';
import { ContentError, type FileLocation } from '../../core/problem.ts';
import { ATLAS_IDS } from './atlas.ts';

/** What one atlas may decode before the reload has added up its images' headers. */
export const UNCHECKED_PIXELS_PER_ATLAS = LIMITS.spritePixelsPerReload / ATLAS_IDS.length;

/** Adds up the pixels of a reload's sprites, and fails it past the limit. */
export class PixelBudget {
  #total = 0;
  #largest: { readonly count: number; readonly file: FileLocation } | undefined;

  add(count: number, file: FileLocation): void {
    this.#total += count;
    if (count > (this.#largest?.count ?? 0)) this.#largest = { count, file };
  }

  check(): void {
    if (!this.#largest || this.#total <= LIMITS.spritePixelsPerReload) return;
    const limit = LIMITS.spritePixelsPerReload.toLocaleString('en');
    throw new ContentError(this.#largest.file, {
      code: 'atlas/too-many-pixels',
      message: `The sprites hold more than ${limit} pixels in all, which is the limit, and this image is among the largest. Use smaller images, or fewer packs.`,
    });
  }
}
