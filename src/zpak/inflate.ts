import { HuffmanCode } from './huffman.ts';

// RFC 1951. A pack is thousands of files of a few hundred bytes, and a library's inflater spends most of its time on
// them allocating tables. This one reuses its tables and allocates nothing.

const [STORED, FIXED, DYNAMIC] = [0, 1, 2];
const END_OF_BLOCK = 256;
const LENGTH_SYMBOLS = 29;
const DISTANCE_SYMBOLS = 30;
const CODE_LENGTH_ORDER = Uint8Array.of(16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15);
/** Copying matches a word at a time takes a view, which is not worth making for fewer bytes than this. */
const SHORT_OUTPUT = 1024;

/** By symbol: the least value that it stands for times 16, plus how many extra bits follow it. */
function spans(count: number, first: number, perStep: number): Int32Array {
  let value = first;
  return Int32Array.from({ length: count }, (_, symbol) => {
    const extra = Math.max(0, Math.floor(symbol / perStep) - 1);
    const span = (value << 4) | extra;
    value += 1 << extra;
    return span;
  });
}
const LENGTHS = spans(LENGTH_SYMBOLS, 3, 4).fill(258 << 4, -1);
const DISTANCES = spans(DISTANCE_SYMBOLS, 1, 2);

const codeLengths = new Uint8Array(320).fill(8).fill(9, 144, 256).fill(7, 256, 280).fill(5, 288);
const FIXED_LITERALS = new HuffmanCode().build(codeLengths, 0, 288);
const FIXED_DISTANCES = new HuffmanCode().build(codeLengths, 288, 320);
const dynamicLiterals = new HuffmanCode();
const dynamicDistances = new HuffmanCode();

/** Inflates raw deflate data, and throws unless it holds exactly `size` bytes. */
export function inflateExactly(stored: Uint8Array, size: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(size);
  inflateInto(stored, bytes);
  return bytes;
}

/** The same, for data that must fill `output`. */
export function inflateInto(stored: Uint8Array, output: Uint8Array): void {
  inflater.run(stored, output);
}

const NOTHING = new Uint8Array(0);

class Inflater {
  #input: Uint8Array = NOTHING;
  #output: Uint8Array = NOTHING;
  /** Counts on past the input's end, where zeros are read. */
  #read = 0;
  #written = 0;
  /** The next `#held` bits of the input. */
  #bits = 0;
  #held = 0;

  run(input: Uint8Array, output: Uint8Array): void {
    this.#input = input;
    this.#output = output;
    this.#read = this.#written = this.#bits = this.#held = 0;
    try {
      this.#readBlocks();
    } finally {
      this.#input = this.#output = NOTHING;
    }
  }

  #readBlocks(): void {
    for (let last = 0; !last; this.#checkNotCutOff()) {
      last = this.#take(1);
      const type = this.#take(2);
      if (type === STORED) this.#copyStored();
      else if (type === FIXED) this.#decodeBlock(FIXED_LITERALS, FIXED_DISTANCES);
      else if (type === DYNAMIC) {
        this.#readCodes();
        this.#decodeBlock(dynamicLiterals, dynamicDistances);
      } else throw new Error('invalid block type');
    }
    if (this.#written < this.#output.length) throw this.#wrongSize('less');
  }

  /** At least 16 bits. */
  #peek(): number {
    if (this.#held < 16) {
      this.#bits |= pairAt(this.#input, this.#read) << this.#held;
      this.#read += 2;
      this.#held += 16;
    }
    return this.#bits;
  }

  #take(count: number): number {
    const bits = this.#peek();
    this.#bits = bits >> count;
    this.#held -= count;
    return bits & ((1 << count) - 1);
  }

  #copyStored(): void {
    this.#take(this.#held % 8);
    const length = this.#take(16);
    if ((length ^ this.#take(16)) !== 0xffff) throw new Error('invalid stored block');
    const start = this.#read - (this.#held >> 3);
    this.#read = start + length;
    this.#bits = this.#held = 0;
    if (this.#written + length > this.#output.length) throw this.#wrongSize('more');
    this.#output.set(this.#input.subarray(start, this.#read), this.#written);
    this.#written += length;
  }

  #readCodes(): void {
    const literalCount = this.#take(5) + 257;
    const total = literalCount + this.#take(5) + 1;
    const given = this.#take(4) + 4;
    for (let at = 0; at < CODE_LENGTH_ORDER.length; at++) {
      codeLengths[CODE_LENGTH_ORDER[at]] = at < given ? this.#take(3) : 0;
    }
    const code = dynamicDistances.build(codeLengths, 0, CODE_LENGTH_ORDER.length);
    for (let at = 0; at < total; ) {
      const entry = code.table[this.#peek() & code.mask] || code.longEntry(this.#bits);
      this.#take(entry & 15);
      const symbol = entry >> 4;
      if (symbol < 16) {
        codeLengths[at++] = symbol;
        continue;
      }
      const end = at + (symbol === 18 ? 11 + this.#take(7) : 3 + this.#take(symbol - 14));
      if (end > total || (symbol === 16 && at === 0)) throw new Error('invalid code lengths');
      for (const length = symbol === 16 ? codeLengths[at - 1] : 0; at < end; at++) codeLengths[at] = length;
    }
    dynamicLiterals.build(codeLengths, 0, literalCount);
    dynamicDistances.build(codeLengths, literalCount, total);
  }

  /** Nearly all the time goes here, so the state is in locals and `#peek` is written out. */
  #decodeBlock(literals: HuffmanCode, distances: HuffmanCode): void {
    const input = this.#input;
    const output = this.#output;
    const size = output.length;
    const words = size < SHORT_OUTPUT ? undefined : new DataView(output.buffer, output.byteOffset, size);
    const { table, mask } = literals;
    let bits = this.#bits;
    let held = this.#held;
    let read = this.#read;
    let written = this.#written;
    let end = written;
    for (;;) {
      if (held < 16) {
        bits |= pairAt(input, read) << held;
        read += 2;
        held += 16;
      }
      let entry = table[bits & mask] || literals.longEntry(bits);
      bits >>= entry & 15;
      held -= entry & 15;
      if (entry < END_OF_BLOCK << 4) {
        end = written + 1;
        if (end > size) break;
        output[written++] = entry >> 4;
        continue;
      }
      const symbol = (entry >> 4) - END_OF_BLOCK;
      if (symbol === 0) break;
      if (symbol > LENGTH_SYMBOLS) throw new Error('invalid length');

      if (held < 16) {
        bits |= pairAt(input, read) << held;
        read += 2;
        held += 16;
      }
      const length = LENGTHS[symbol - 1];
      end = written + valueIn(length, bits);
      bits >>= length & 15;
      held -= length & 15;

      if (held < 16) {
        bits |= pairAt(input, read) << held;
        read += 2;
        held += 16;
      }
      entry = distances.table[bits & distances.mask] || distances.longEntry(bits);
      bits >>= entry & 15;
      held -= entry & 15;
      if (entry >> 4 >= DISTANCE_SYMBOLS) throw new Error('invalid distance');

      if (held < 16) {
        bits |= pairAt(input, read) << held;
        read += 2;
        held += 16;
      }
      const distance = DISTANCES[entry >> 4];
      const from = written - valueIn(distance, bits);
      bits >>= distance & 15;
      held -= distance & 15;
      if (from < 0) throw new Error('invalid distance');
      if (end > size) break;
      copyMatch(output, words, from, written, end);
      written = end;
    }
    this.#bits = bits;
    this.#held = held;
    this.#read = read;
    this.#written = written;
    if (end > size) throw this.#wrongSize('more');
  }

  #checkNotCutOff(): void {
    if (this.#read - (this.#held >> 3) > this.#input.length) throw new Error('it is cut off');
  }

  #wrongSize(how: 'more' | 'less'): Error {
    this.#checkNotCutOff();
    return new Error(`it inflates to ${how} than the ${this.#output.length} bytes declared`);
  }
}

const inflater = new Inflater();

function pairAt(bytes: Uint8Array, at: number): number {
  if (at + 1 < bytes.length) return bytes[at] | (bytes[at + 1] << 8);
  return at < bytes.length ? bytes[at] : 0;
}

function valueIn(span: number, bits: number): number {
  return (span >> 4) + (bits & ((1 << (span & 15)) - 1));
}

/** A match may overlap its own output, which repeats it. */
function copyMatch(output: Uint8Array, words: DataView | undefined, from: number, to: number, end: number): void {
  if (words && to - from >= 4) {
    for (; to + 4 <= end; to += 4, from += 4) words.setInt32(to, words.getInt32(from, true), true);
  } else if (words && to - from === 1) {
    for (const word = Math.imul(output[from], 0x01010101); to + 4 <= end; to += 4) words.setInt32(to, word, true);
  }
  while (to < end) output[to++] = output[from++];
}
