import { LIMITS } from '../core/limits.ts';

/** An image that is no PNG, in a format that the game's decoder (stb_image) takes. */
export interface OtherImage {
  /** With its article: 'a JPEG'. */
  readonly format: string;
  readonly width: number;
  readonly height: number;
}

type Size = readonly [width: number, height: number];

const FORMATS: readonly (readonly [start: RegExp, format: string, size: (view: DataView, start: string) => Size])[] = [
  [/^\xff\xd8\xff/, 'a JPEG', jpegSize],
  [/^GIF8[79]a/, 'a GIF', (view) => [view.getUint16(6, true), view.getUint16(8, true)]],
  [/^BM.{12}[(8l|]/s, 'a BMP image', (view) => [view.getInt32(18, true), Math.abs(view.getInt32(22, true))]],
  [/^8BPS/, 'a Photoshop document', (view) => [view.getUint32(18), view.getUint32(14)]],
  [/^P[56]\s/, 'a PNM image', (_, start) => pnmSize(start)],
  [/^./s, 'a TGA image', tgaSize],
];

/** From the header alone. Undefined for a file that the decoder refuses. */
export function sniffOtherImage(bytes: Uint8Array): OtherImage | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 256));
  const [, format, sizeOf] = FORMATS.find(([pattern]) => pattern.test(start)) ?? [];
  if (!format || !sizeOf) return undefined;
  try {
    const [width, height] = sizeOf(new DataView(bytes.buffer, bytes.byteOffset, bytes.length), start);
    return width > 0 && height > 0 && width * height <= LIMITS.imagePixels ? { format, width, height } : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Baseline, extended and progressive: the others are refused. */
const JPEG_FRAMES = [0xffc0, 0xffc1, 0xffc2];

function jpegSize(view: DataView): Size {
  let at = 2;
  while (!JPEG_FRAMES.includes(view.getUint16(at))) {
    if (view.getUint8(at) !== 0xff) return [0, 0];
    at += view.getUint8(at + 1) === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  return [view.getUint16(at + 7), view.getUint16(at + 5)];
}

function pnmSize(start: string): Size {
  const [, width, height] = start.replace(/#.*/g, '').split(/\s+/).map(Number);
  return [width, height];
}

/** A TGA has no signature, so each field of its header must make sense. */
function tgaSize(view: DataView): Size {
  const types = [
    [2, 3, 10, 11],
    [1, 9],
  ][view.getUint8(1)];
  const isSound = types?.includes(view.getUint8(2)) && [8, 15, 16, 24, 32].includes(view.getUint8(16));
  return isSound ? [view.getUint16(12, true), view.getUint16(14, true)] : [0, 0];
}
