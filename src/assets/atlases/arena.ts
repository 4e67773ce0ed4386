import { keepShapeOf } from '../../core/keep-shape.ts';

const LARGEST_BLOCK_BYTES = 2 ** 20;

/** Hands out zeroed arrays from a few buffers: a buffer for each sprite is slow to allocate and to transfer. */
export class Arena {
  readonly #onBuffer: (buffer: ArrayBuffer) => void;
  #block = new ArrayBuffer(0);
  #used = 0;

  constructor(onBuffer: (buffer: ArrayBuffer) => void = () => {}) {
    this.#onBuffer = onBuffer;
  }

  readonly pixels = (count: number): Uint32Array<ArrayBuffer> => {
    const offset = this.#reserve(count * 4);
    return new Uint32Array(this.#block, offset, count);
  };

  /** A longer array that starts with `pixels`. It shares their memory if they are the last that was handed out. */
  lengthen(pixels: Uint32Array, count: number): Uint32Array<ArrayBuffer> {
    const isLast = pixels.buffer === this.#block && pixels.byteOffset + pixels.byteLength === this.#used;
    if (!isLast || pixels.byteOffset + count * 4 > this.#block.byteLength) return this.copy(pixels, count);
    this.#used = pixels.byteOffset;
    return this.pixels(count);
  }

  copy(pixels: Uint32Array, count: number): Uint32Array<ArrayBuffer> {
    const copy = this.pixels(count);
    copy.set(pixels);
    return copy;
  }

  bytes(count: number): Uint8Array<ArrayBuffer> {
    const offset = this.#reserve(Math.ceil(count / 4) * 4);
    return new Uint8Array(this.#block, offset, count);
  }

  #reserve(size: number): number {
    if (this.#used + size > this.#block.byteLength) {
      // Blocks start small, so that one repainted sprite holds on to no more than it needs.
      this.#block = new ArrayBuffer(Math.max(size, Math.min(this.#block.byteLength * 2, LARGEST_BLOCK_BYTES)));
      this.#used = 0;
      this.#onBuffer(this.#block);
    }
    this.#used += size;
    return this.#used - size;
  }
}

keepShapeOf(new Arena());
