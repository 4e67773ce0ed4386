import { BLOCK_BYTES } from './format.ts';

/** Where an archive is written. `pack` goes back over what it wrote, so this must be seekable. */
export interface Sink {
  /** May start past the end. `bytes` may be reused once the write is done. */
  write(offset: number, bytes: Uint8Array): void | Promise<void>;
  truncate(length: number): void | Promise<void>;
}

export function memorySink(): Sink & { bytes(): Uint8Array<ArrayBuffer> } {
  let buffer = new Uint8Array(0);
  return {
    write(offset, bytes) {
      if (offset + bytes.length > buffer.length) {
        const larger = new Uint8Array(Math.max(offset + bytes.length, buffer.length * 2));
        larger.set(buffer);
        buffer = larger;
      }
      buffer.set(bytes, offset);
    },
    truncate(length) {
      buffer = buffer.slice(0, length);
    },
    bytes: () => buffer,
  };
}

/** Gathers the many small pieces of an archive into few large writes. */
export class Appender {
  readonly #sink: Sink;
  readonly #buffer = new Uint8Array(BLOCK_BYTES);
  #bufferOffset: number;
  #buffered = 0;

  constructor(sink: Sink, offset: number) {
    this.#sink = sink;
    this.#bufferOffset = offset;
  }

  get offset(): number {
    return this.#bufferOffset + this.#buffered;
  }

  async append(bytes: Uint8Array): Promise<void> {
    if (this.#buffered + bytes.length > BLOCK_BYTES) await this.flush();
    if (bytes.length >= BLOCK_BYTES) {
      await this.#sink.write(this.#bufferOffset, bytes);
      this.#bufferOffset += bytes.length;
    } else {
      this.#buffer.set(bytes, this.#buffered);
      this.#buffered += bytes.length;
    }
  }

  async flush(): Promise<void> {
    if (this.#buffered === 0) return;
    await this.#sink.write(this.#bufferOffset, this.#buffer.subarray(0, this.#buffered));
    this.#bufferOffset += this.#buffered;
    this.#buffered = 0;
  }

  async rewind(offset: number): Promise<void> {
    await this.flush();
    this.#bufferOffset = offset;
  }
}
