import { HuffmanCode } from './huffman.ts';

// RFC 1951. A pack is thousands of files of a few hundred bytes, and a library's inflater spends most of its time on
// them allocating tables. This one reuses its tables and allocates nothing.

const [STORED, FIXED, DYNAMIC] = [0, 1, 2];
const END_OF_BLOCK = 256;
const LENGTH_SYMBOLS = 29;
const DISTANCE_SYMBOLS = 30;
const CODE_LENGTH_ORDER = Uint8Array.of(16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15);
/** Matches are copied in steps of this many bytes. */
const OVERRUN = 16;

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
const NO_WORDS: DataView = new DataView(NOTHING.buffer);

class Inflater {
  #input: Uint8Array = NOTHING;
  #inputWords = NO_WORDS;
  #output: Uint8Array = NOTHING;
  /** The next byte, which counts on past the input's end, where zeros are read; and how many bits of it are used. */
  #read = 0;
  #used = 0;
  #written = 0;

  run(input: Uint8Array, output: Uint8Array): void {
    this.#input = input;
    this.#inputWords = wordsOf(input);
    this.#output = output;
    this.#read = this.#used = this.#written = 0;
    try {
      this.#readBlocks();
    } finally {
      this.#input = this.#output = NOTHING;
      this.#inputWords = NO_WORDS;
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

  #peek(): number {
    return wordAt(this.#inputWords, this.#input.length, this.#read) >> this.#used;
  }

  #skip(count: number): void {
    const used = this.#used + count;
    this.#read += used >> 3;
    this.#used = used & 7;
  }

  #take(count: number): number {
    const bits = this.#peek();
    this.#skip(count);
    return bits & ((1 << count) - 1);
  }

  #copyStored(): void {
    this.#skip(-this.#used & 7);
    const length = this.#take(16);
    if ((length ^ this.#take(16)) !== 0xffff) throw new Error('invalid stored block');
    const start = this.#read;
    this.#read += length;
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
      const bits = this.#peek();
      const entry = code.table[bits & code.mask] || code.longEntry(bits);
      this.#skip(entry & 15);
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

  /**
   * Nearly all the time goes here, so the state is in locals. A word is loaded anew for each step: to ask whether
   * enough bits are left would be a branch that the processor cannot predict. `| 0` spares a check for overflow.
   */
  #decodeBlock(literals: HuffmanCode, distances: HuffmanCode): void {
    const input = this.#inputWords;
    const inputSize = this.#input.length | 0;
    const output = this.#output;
    const size = output.length | 0;
    const words = wordsOf(output);
    const { table, mask } = literals;
    const { table: distanceTable, mask: distanceMask } = distances;
    let read = this.#read | 0;
    let used = this.#used | 0;
    let written = this.#written | 0;
    let end = written;
    for (;;) {
      read = (read + (used >> 3)) | 0;
      used &= 7;
      let bits = wordAt(input, inputSize, read) >> used;
      let entry = table[bits & mask] || literals.longEntry(bits);
      bits >>= entry & 15;
      used = (used + (entry & 15)) | 0;
      if (entry < END_OF_BLOCK << 4) {
        end = (written + 1) | 0;
        if (end > size) break;
        output[written] = entry >> 4;
        written = end;
        // What is left of the word holds any code that the table does.
        entry = table[bits & mask];
        if ((entry - 1) >>> 0 >= (END_OF_BLOCK << 4) - 1 || written === size) continue;
        output[written] = entry >> 4;
        written = (written + 1) | 0;
        used = (used + (entry & 15)) | 0;
        continue;
      }
      const symbol = (entry >> 4) - END_OF_BLOCK;
      if (symbol === 0) break;
      if (symbol > LENGTH_SYMBOLS) throw new Error('invalid length');
      const length = LENGTHS[symbol - 1];
      end = (written + valueIn(length, bits)) | 0;
      used = (used + (length & 15)) | 0;

      bits = wordAt(input, inputSize, (read + (used >> 3)) | 0) >> (used & 7);
      entry = distanceTable[bits & distanceMask] || distances.longEntry(bits);
      used = (used + (entry & 15)) | 0;
      if (entry >> 4 >= DISTANCE_SYMBOLS) throw new Error('invalid distance');
      const distance = DISTANCES[entry >> 4];
      const from = (written - valueIn(distance, wordAt(input, inputSize, (read + (used >> 3)) | 0) >> (used & 7))) | 0;
      used = (used + (distance & 15)) | 0;
      if (from < 0) throw new Error('invalid distance');
      if (end > size) break;
      if (end + OVERRUN > size || written - from === 3) copyBytes(output, from, written, end);
      else if (written - from <= 4) repeatWord(words, from, written, end);
      else copyWords(words, from, written, end);
      written = end;
    }
    this.#read = read + (used >> 3);
    this.#used = used & 7;
    this.#written = written;
    if (end > size) throw this.#wrongSize('more');
  }

  #checkNotCutOff(): void {
    if (this.#read + Math.sign(this.#used) > this.#input.length) throw new Error('it is cut off');
  }

  #wrongSize(how: 'more' | 'less'): Error {
    this.#checkNotCutOff();
    return new Error(`it inflates to ${how} than the ${this.#output.length} bytes declared`);
  }
}

const inflater = new Inflater();

function wordsOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Shifted past the used bits of its first byte, it still has 25. */
function wordAt(words: DataView, size: number, at: number): number {
  return at + 4 <= size ? words.getInt32(at, true) : lastWordAt(words, size, at);
}

function lastWordAt(words: DataView, size: number, at: number): number {
  let word = 0;
  for (let byte = size - 1; byte >= at; byte--) word = (word << 8) | words.getUint8(byte);
  return word;
}

function valueIn(span: number, bits: number): number {
  return (span >> 4) + (bits & ((1 << (span & 15)) - 1));
}

/** A match may overlap its own output, which repeats it. */
function copyBytes(output: Uint8Array, from: number, to: number, end: number): void {
  while (to < end) output[to++] = output[from++];
}

/** For a distance of 1, 2 or 4, as in a flat colour. Like `copyWords`, it writes up to `OVERRUN` bytes past `end`. */
function repeatWord(words: DataView, from: number, to: number, end: number): void {
  let word = words.getInt32(from, true);
  if (to - from === 1) word = Math.imul(word & 0xff, 0x01010101);
  else if (to - from === 2) word = Math.imul(word & 0xffff, 0x00010001);
  for (; to < end; to = (to + OVERRUN) | 0) {
    words.setInt32(to, word, true);
    words.setInt32((to + 4) | 0, word, true);
    words.setInt32((to + 8) | 0, word, true);
    words.setInt32((to + 12) | 0, word, true);
  }
}

/** Most matches end within the first turn, so the processor predicts the loop. */
function copyWords(words: DataView, from: number, to: number, end: number): void {
  for (; to < end; to = (to + OVERRUN) | 0, from = (from + OVERRUN) | 0) {
    words.setInt32(to, words.getInt32(from, true), true);
    words.setInt32((to + 4) | 0, words.getInt32((from + 4) | 0, true), true);
    words.setInt32((to + 8) | 0, words.getInt32((from + 8) | 0, true), true);
    words.setInt32((to + 12) | 0, words.getInt32((from + 12) | 0, true), true);
  }
}
