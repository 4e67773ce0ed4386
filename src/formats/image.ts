/** Straight alpha, row by row. A pixel is the bytes R, G, B, A, so it reads as 0xAABBGGRR. */
export interface RgbaImage {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint32Array<ArrayBuffer>;
}

/** The same pixels for a hot loop: engines handle values past 2^31 as floats. */
export function signed(pixels: Uint32Array): Int32Array {
  return new Int32Array(pixels.buffer, pixels.byteOffset, pixels.length);
}

export function bytesOf(pixels: Uint32Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  return new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);
}

const BLACK = 0xff000000;
const MAGENTA = 0xfff800f8;

/** What stands in for a texture that is absent or broken. */
export function checkerImage(): RgbaImage {
  const pixels = Uint32Array.from({ length: 256 }, (_, at) => (at % 16 < 8 === at < 128 ? BLACK : MAGENTA));
  return { width: 16, height: 16, pixels };
}
