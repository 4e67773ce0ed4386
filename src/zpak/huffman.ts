const LONGEST_CODE = 15;
const MOST_SYMBOLS = 288;
/** Codes of up to this many bits take one lookup. A larger table would cost a tiny file more to fill than it saves. */
const TABLE_BITS = 10;
const LONG_COPY = 64;

/** Deflate packs a code starting from its highest bit, so tables are indexed by its mirror image. */
const MIRRORED = new Uint16Array(1 << TABLE_BITS);
for (let code = 1; code < MIRRORED.length; code++) {
  MIRRORED[code] = (MIRRORED[code >> 1] >> 1) | ((code & 1) << (TABLE_BITS - 1));
}

const inUse = new Uint16Array(MOST_SYMBOLS);

/** A canonical Huffman code that can be rebuilt in place. An entry is a symbol times 16, plus its length in bits. */
export class HuffmanCode {
  /** By the next bits of the stream, under `mask`. 0 where `longEntry` has to be asked. */
  readonly table = new Uint16Array(1 << TABLE_BITS);
  mask = 0;
  /** By length: how many codes, and where their symbols end in `#symbols`. */
  readonly #counts = new Uint16Array(LONGEST_CODE + 1);
  readonly #ends = new Uint16Array(LONGEST_CODE + 1);
  readonly #symbols = new Uint16Array(MOST_SYMBOLS);

  /** The symbols' lengths are those from `start` to `end`; 0 for a symbol that is not used. */
  build(lengths: Uint8Array, start: number, end: number): this {
    const { table } = this;
    const counts = this.#counts;
    const ends = this.#ends;
    const symbols = this.#symbols;
    for (let length = 1; length <= LONGEST_CODE; length++) counts[length] = 0;
    let found = 0;
    for (let at = start; at < end; at++) {
      if (lengths[at] === 0) continue;
      counts[lengths[at]]++;
      inUse[found++] = at;
    }
    let bits = 0;
    for (let length = 1, used = 0, free = 2; length <= LONGEST_CODE; length++) {
      if (counts[length] > free) throw new Error('invalid code lengths');
      if (counts[length] > 0) bits = Math.min(length, TABLE_BITS);
      free = (free - counts[length]) * 2;
      ends[length] = used;
      used += counts[length];
    }
    for (let at = 0; at < found; at++) symbols[ends[lengths[inUse[at]]]++] = inUse[at] - start;

    // The table doubles with each length, since a short code matches whatever bits follow it.
    table[0] = 0;
    for (let length = 1, code = 0, next = 0; length <= bits; length++, code *= 2) {
      const half = 1 << (length - 1);
      if (half >= LONG_COPY) table.copyWithin(half, 0, half);
      else for (let at = 0; at < half; at++) table[half + at] = table[at];
      while (next < ends[length]) table[MIRRORED[code++ << (TABLE_BITS - length)]] = (symbols[next++] << 4) | length;
    }
    this.mask = (1 << bits) - 1;
    return this;
  }

  /** The entry for the next bits of the stream, found a bit at a time. */
  longEntry(bits: number): number {
    for (let length = 1, rank = 0; length <= LONGEST_CODE; length++) {
      const count = this.#counts[length];
      rank = rank * 2 + ((bits >> (length - 1)) & 1) - count;
      if (rank < 0) return (this.#symbols[this.#ends[length] + rank] << 4) | length;
    }
    throw new Error('invalid code');
  }
}
