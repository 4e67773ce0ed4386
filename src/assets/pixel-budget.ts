import { LIMITS } from '../core/limits.ts';
import { ContentError, type FileLocation } from '../core/problem.ts';

const KINDS = {
  sprites: { code: 'atlas/too-many-pixels', limit: LIMITS.spritePixelsPerReload },
  'font sheets': { code: 'font/too-many-pixels', limit: LIMITS.fontPixelsPerReload },
} as const;

/** Adds up the pixels of a reload's images of one kind, and fails it past the limit. */
export class PixelBudget {
  readonly #kind: keyof typeof KINDS;
  #total = 0;
  #largest: { readonly count: number; readonly file: FileLocation } | undefined;

  constructor(kind: keyof typeof KINDS) {
    this.#kind = kind;
  }

  add(count: number, file: FileLocation): void {
    this.#total += count;
    if (count > (this.#largest?.count ?? 0)) this.#largest = { count, file };
  }

  check(): void {
    const { code, limit } = KINDS[this.#kind];
    if (!this.#largest || this.#total <= limit) return;
    throw new ContentError(this.#largest.file, {
      code,
      message: `The ${this.#kind} hold more than ${limit.toLocaleString('en')} pixels in all, which is the limit, and this image is among the largest. Use smaller images, or fewer packs.`,
    });
  }
}
