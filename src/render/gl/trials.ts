import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { isFromBase } from '../../assets/base-pack.ts';
import type { ProgramSource } from '../../assets/shaders/program.ts';

/** Names that outlast the page. A write must be safe even if the page dies in the very same task. */
export interface Marks {
  has(name: string): boolean;
  add(name: string): void;
  delete(name: string): void;
}

interface Trial {
  readonly mark: string;
  readonly end: number;
  readonly duration: number;
}

/** The browser tells of a lost context within this time of the draw that caused it. */
const LOSS_FOLLOWS_MS = 1000;

/** The same for all programs that are built from the same files of packs, and undefined for one of the base's. */
export function markOf({ files }: ProgramSource): string | undefined {
  const texts = [...files.values()].flatMap((file) => (isFromBase(file) ? [] : file.text));
  return texts.length > 0 ? bytesToHex(sha1(utf8ToBytes(texts.join()))) : undefined;
}

/**
 * Finds the pack's shader that hangs the GPU. Each is marked while it draws for the first time, and the page waits for
 * that draw. So a page that dies leaves one mark, and a marked shader is left out until it is edited or pardoned.
 */
export class Trials {
  readonly #gl: WebGL2RenderingContext;
  readonly #marks: Marks;
  readonly #passed = new WeakSet<WebGLProgram>();
  #recent: readonly Trial[] = [];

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

  run(program: WebGLProgram, mark: string | undefined, draw: () => void): void {
    if (!mark || this.#passed.has(program)) {
      draw();
      return;
    }
    // What came before must not count against it.
    this.#finish();
    if (this.#gl.isContextLost()) return;
    const start = performance.now();
    this.#marks.add(mark);
    try {
      draw();
      this.#finish();
    } finally {
      const end = performance.now();
      const isLost = this.#gl.isContextLost();
      if (!isLost) this.#marks.delete(mark);
      this.#passed.add(program);
      this.#recent = isLost ? [] : [...this.#lately(), { mark, end, duration: end - start }];
    }
  }

  /** Other shaders draw from now on, so those that have passed are above suspicion. */
  acquit(): void {
    this.#recent = [];
  }

  /** Browsers do not wait in `gl.finish`. */
  #finish(): void {
    const gl = this.#gl;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }

  /** Of the trials just before it, the slowest. A loss at any other time is the surroundings', and all are tried anew. */
  #blameForLoss(): void {
    const [slowest] = this.#lately().toSorted((a, b) => b.duration - a.duration);
    if (slowest) this.#marks.add(slowest.mark);
    this.#recent = [];
  }

  #lately(): readonly Trial[] {
    return this.#recent.filter(({ end }) => performance.now() - end < LOSS_FOLLOWS_MS);
  }
}
