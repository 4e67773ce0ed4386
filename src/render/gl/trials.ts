import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Translation } from '../../formats/glsl/link-stages.ts';

/** Names that outlast the page. A write must be safe even if the page dies in the very same task. */
export interface Marks {
  has(name: string): boolean;
  add(name: string): void;
  delete(name: string): void;
}

/** The browser tells of a lost context within this time of the draw that caused it. */
const LOSS_FOLLOWS_MS = 1000;

export const markOf = ({ vertex, fragment }: Translation): string =>
  bytesToHex(sha1(utf8ToBytes(vertex.code + fragment.code)));

/**
 * Finds the pack's shader that hangs the GPU. Each is marked while it draws for the first time, and the page waits for
 * that draw. So a page that dies leaves one mark, and a marked shader is left out until it is edited or pardoned.
 */
export class Trials {
  readonly #gl: WebGL2RenderingContext;
  readonly #marks: Marks;
  /** By mark, for this context. */
  readonly #passed = new Map<string, { readonly start: number; readonly end: number }>();

  constructor(gl: WebGL2RenderingContext, marks: Marks) {
    this.#gl = gl;
    this.#marks = marks;
    gl.canvas.addEventListener('webglcontextlost', () => this.#blameForLoss());
  }

  isBarred(mark: string): boolean {
    return this.#marks.has(mark);
  }

  pardon(mark: string): void {
    this.#marks.delete(mark);
  }

  /** `draw` uses the program of this mark, or without one, a program of the base's. */
  run(mark: string | undefined, draw: () => void): void {
    if (!mark || this.#passed.has(mark)) return draw();
    // What came before must not count against it.
    this.#finish();
    if (this.#gl.isContextLost()) return;
    const start = performance.now();
    this.#marks.add(mark);
    try {
      draw();
      this.#finish();
    } finally {
      this.#marks.delete(mark);
      this.#passed.set(mark, { start, end: performance.now() });
    }
  }

  /** Browsers do not wait in `gl.finish`. */
  #finish(): void {
    const gl = this.#gl;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }

  /** Of the trials just before it, the slowest. A loss at any other time is the surroundings', and all are tried anew. */
  #blameForLoss(): void {
    const [slowest] = [...this.#passed]
      .filter(([, { end }]) => performance.now() - end < LOSS_FOLLOWS_MS)
      .sort(([, a], [, b]) => b.end - b.start - (a.end - a.start));
    if (slowest) this.#marks.add(slowest[0]);
    this.#passed.clear();
  }
}
