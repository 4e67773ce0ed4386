const LARGEST_BLOCK_BYTES = 2 ** 19;

/** Keeps many arrays in a few buffers: a buffer for each sprite is slow to allocate and to transfer. */
export class Arena {
  readonly #onBuffer: (buffer: ArrayBuffer) => void;
  #block = new ArrayBuffer(0);
  #used = 0;

  constructor(onBuffer: (buffer: ArrayBuffer) => void = () => {}) {
    this.#onBuffer = onBuffer;
  }

  /** The copy starts at a multiple of four bytes. */
  copy(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
    const size = Math.ceil(bytes.length / 4) * 4;
    if (this.#used + size > this.#block.byteLength) {
      // Blocks start small, so that one repainted sprite holds on to no more than it needs.
      this.#block = new ArrayBuffer(Math.max(size, Math.min(this.#block.byteLength * 2, LARGEST_BLOCK_BYTES)));
      this.#used = 0;
      this.#onBuffer(this.#block);
    }
    const copy = new Uint8Array(this.#block, this.#used, bytes.length);
    copy.set(bytes);
    this.#used += size;
    return copy;
  }
}
