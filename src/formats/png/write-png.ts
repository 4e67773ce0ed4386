import { zlibSync } from 'fflate';
import { crc32 } from '../crc32.ts';
import { bytesOf, type RgbaImage } from '../image.ts';

type Rectangle = readonly [x: number, y: number, width: number, height: number];

interface Part {
  readonly rectangle: Rectangle;
  readonly data: Uint8Array;
  ticks: number;
}

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
/** 8 bits a sample, RGBA, and the only methods that there are. */
const RGBA_8 = Uint8Array.of(8, 6, 0, 0, 0);
const TICKS_A_SECOND = 20;
/** A frame's delay is a 16-bit fraction. */
const LONGEST_DELAY = 0xffff;

/** Writes a PNG, which is an APNG that loops if its frames differ. The same pixels give the same bytes. */
export class PngWriter {
  readonly #parts: Part[] = [];
  #last: RgbaImage | undefined;

  /** Those that differ from the one before. */
  get frames(): number {
    return this.#parts.length;
  }

  /** All frames have one size. Only the last is kept unpacked, so do not change it. */
  add(image: RgbaImage, ticks = 1): this {
    const rectangle = this.#last ? changeBetween(this.#last, image) : ([0, 0, image.width, image.height] as const);
    if (rectangle) this.#parts.push({ rectangle, data: zlibSync(rowsOf(image, rectangle)), ticks });
    else this.#parts[this.#parts.length - 1].ticks += ticks;
    this.#last = image;
    return this;
  }

  finish(): Uint8Array<ArrayBuffer> {
    const parts = this.#parts;
    const [, , width, height] = parts[0].rectangle;
    const chunks = [SIGNATURE, chunk('IHDR', words(width, height), RGBA_8)];
    if (parts.length > 1) chunks.push(chunk('acTL', words(parts.length, 0)));
    let sequence = 0;
    for (const [at, { rectangle, data, ticks }] of parts.entries()) {
      const [x, y, wide, high] = rectangle;
      const delay = Math.min(ticks, LONGEST_DELAY) * 2 ** 16 + TICKS_A_SECOND;
      // The two zeros: a frame stays when its time is over, and replaces what lies under it, alpha too.
      if (parts.length > 1) chunks.push(chunk('fcTL', words(sequence++, wide, high, x, y, delay), new Uint8Array(2)));
      chunks.push(at === 0 ? chunk('IDAT', data) : chunk('fdAT', words(sequence++), data));
    }
    return joined([...chunks, chunk('IEND')]);
  }
}

function changeBetween(before: RgbaImage, { width, height, pixels }: RgbaImage): Rectangle | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (pixels[at] === before.pixels[at]) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  return bottom > 0 ? [left, top, right - left, bottom - top] : undefined;
}

/** Unfiltered, which suits the runs and repeated rows of magnified texels. */
function rowsOf(image: RgbaImage, [x, y, width, height]: Rectangle): Uint8Array {
  const [bytes, stride] = [bytesOf(image.pixels), 1 + 4 * width];
  const rows = new Uint8Array(stride * height);
  for (let row = 0; row < height; row++) {
    const start = 4 * ((y + row) * image.width + x);
    rows.set(bytes.subarray(start, start + 4 * width), row * stride + 1);
  }
  return rows;
}

function chunk(type: string, ...data: Uint8Array[]): Uint8Array {
  const body = joined([new TextEncoder().encode(type), ...data]);
  return joined([words(body.length - type.length), body, words(crc32(body))]);
}

function words(...values: number[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(4 * values.length));
  for (const [at, value] of values.entries()) view.setUint32(4 * at, value);
  return new Uint8Array(view.buffer);
}

function joined(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}
