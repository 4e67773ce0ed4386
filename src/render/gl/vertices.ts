import type { Input } from '../../assets/shaders/pipelines.ts';

/** How each input is stored: components, type, and whether it is scaled to the range up to 1. */
export const STORAGE = {
  Position: { size: 3, type: 'FLOAT', words: 3, normalized: false },
  Color: { size: 4, type: 'UNSIGNED_BYTE', words: 1, normalized: true },
  UV0: { size: 2, type: 'FLOAT', words: 2, normalized: false },
  UV1: { size: 2, type: 'SHORT', words: 1, normalized: false },
  UV2: { size: 2, type: 'SHORT', words: 1, normalized: false },
  Normal: { size: 3, type: 'BYTE', words: 1, normalized: true },
  LineWidth: { size: 1, type: 'FLOAT', words: 1, normalized: false },
} as const satisfies Record<Input, unknown>;

/** A vertex in a buffer, in words of four bytes. A pipeline reads those of its inputs that are there. */
export interface VertexFormat {
  readonly offsets: Readonly<Partial<Record<Input, number>>>;
  readonly words: number;
}

export function vertexFormat(...inputs: Input[]): VertexFormat {
  const offsets: Partial<Record<Input, number>> = {};
  let words = 0;
  for (const input of inputs) {
    offsets[input] = words;
    words += STORAGE[input].words;
  }
  return { offsets, words };
}

export const BLOCK_FORMAT = vertexFormat('Position', 'Color', 'UV0', 'UV2', 'Normal');
export const ENTITY_FORMAT = vertexFormat('Position', 'Color', 'UV0', 'UV1', 'UV2', 'Normal');
/** Of particles, text and the GUI. */
export const SPRITE_FORMAT = vertexFormat('Position', 'Color', 'UV0', 'UV2');

/** UV2, from light levels. */
export const packLight = (block: number, sky: number): number => (block << 4) | (sky << 20);
export const FULL_BRIGHT = packLight(15, 15);

/** UV1. `flash` is from 0 to 1. */
export const packOverlay = (isHurt: boolean, flash = 0): number => Math.trunc(15 * flash) | ((isHurt ? 3 : 10) << 16);
export const NO_OVERLAY = packOverlay(false);

/** Of a vector of length 1. */
export const packNormal = (x: number, y: number, z: number): number =>
  ((x * 127) & 255) | (((y * 127) & 255) << 8) | (((z * 127) & 255) << 16);

/** Color, from 0xAARRGGBB. */
const packColor = (argb: number): number => (argb & 0xff00ff00) | ((argb >> 16) & 255) | ((argb & 255) << 16);

/** Collects vertices. `vertex` begins one, and the other methods fill in the inputs that its format has. */
export class VertexWriter {
  readonly format: VertexFormat;
  #words = new Int32Array(256);
  #floats = new Float32Array(this.#words.buffer);
  #start = 0;
  #end = 0;

  constructor(format: VertexFormat) {
    this.format = format;
  }

  get count(): number {
    return this.#end / this.format.words;
  }

  /** Valid until the next vertex. */
  get data(): Int32Array {
    return this.#words.subarray(0, this.#end);
  }

  clear(): void {
    this.#end = 0;
  }

  vertex(x: number, y: number, z: number): this {
    this.#start = this.#end;
    this.#end += this.format.words;
    if (this.#end > this.#words.length) {
      const words = new Int32Array(this.#end * 2);
      words.set(this.#words);
      [this.#words, this.#floats] = [words, new Float32Array(words.buffer)];
    }
    this.#floats[this.#start] = x;
    this.#floats[this.#start + 1] = y;
    this.#floats[this.#start + 2] = z;
    return this;
  }

  color(argb: number): this {
    return this.#word(this.format.offsets.Color, packColor(argb));
  }

  uv(u: number, v: number): this {
    const at = this.format.offsets.UV0;
    if (at === undefined) return this;
    this.#floats[this.#start + at] = u;
    this.#floats[this.#start + at + 1] = v;
    return this;
  }

  overlay(packed: number): this {
    return this.#word(this.format.offsets.UV1, packed);
  }

  light(packed: number): this {
    return this.#word(this.format.offsets.UV2, packed);
  }

  normal(packed: number): this {
    return this.#word(this.format.offsets.Normal, packed);
  }

  lineWidth(pixels: number): this {
    const at = this.format.offsets.LineWidth;
    if (at !== undefined) this.#floats[this.#start + at] = pixels;
    return this;
  }

  #word(at: number | undefined, word: number): this {
    if (at !== undefined) this.#words[this.#start + at] = word;
    return this;
  }
}
