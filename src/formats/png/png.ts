import { LIMITS } from '../../core/limits.ts';
import { FaultError } from '../../core/problem.ts';
import type { RgbaImage } from '../image.ts';
import { decodePlainPng } from './plain-png.ts';
import { damagedPng, HEADER, HEADER_BYTES, IHDR, pixelChunks, wordAt } from './png-chunks.ts';
import { runCodec } from './png-codec.ts';
import { checkRows, decodeRows, NO_PIXELS, type ReadRows } from './png-rows.ts';

export { initPng } from './png-codec.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

/** The game's decoder takes no longer side. */
const LONGEST_SIDE = 2 ** 24;

const OTHER_FORMATS: readonly (readonly [start: RegExp, name: string])[] = [
  [/^\xff\xd8\xff/, 'a JPEG'],
  [/^GIF8/, 'a GIF'],
  [/^RIFF.{4}WEBP/s, 'a WebP image'],
  [/^.{4}ftyp/s, 'an AVIF or HEIC image'],
  [/^BM/, 'a BMP image'],
  [/^(II\*|MM.\*)/s, 'a TIFF image'],
  [/^8BPS/, 'a Photoshop document'],
  [/^gimp xcf/, 'a GIMP document'],
  [/^DDS /, 'a DDS texture'],
  [/^version https:/, 'a Git LFS pointer'],
  [/^\s*</, 'a web page or an SVG drawing'],
];

/** From the header alone. Throws a `FaultError` for what is no PNG, or too large a one. */
export function pngSize(bytes: Uint8Array): { width: number; height: number } {
  if (!SIGNATURE.every((byte, at) => bytes[at] === byte)) throw notPng(bytes);
  if (bytes.length < HEADER_BYTES) throw damagedPng('it is cut off');
  if (wordAt(bytes, 8) !== 13 || wordAt(bytes, 12) !== IHDR) throw damagedPng('it does not begin with an IHDR chunk');
  const [width, height] = [wordAt(bytes, HEADER.width), wordAt(bytes, HEADER.height)];
  if (width === 0 || height === 0) throw damagedPng(`its size is ${width}×${height}`);
  if (width * height > LIMITS.imagePixels) {
    const limit = LIMITS.imagePixels.toLocaleString('en');
    throw new FaultError(
      'image/too-large',
      `The image is ${width}×${height}, past the limit of ${limit} pixels. Make it smaller.`,
    );
  }
  if (Math.max(width, height) > LONGEST_SIDE) {
    const limit = LONGEST_SIDE.toLocaleString('en');
    const message = `The image is ${width}×${height}, and the game refuses a side longer than ${limit}. Make it smaller.`;
    throw new FaultError('image/too-large', message);
  }
  return { width, height };
}

/** As in the game, checksums and colour profiles are ignored. Throws a `FaultError`. Needs `initPng()`. */
export function decodePng(bytes: Uint8Array): RgbaImage {
  const { width, height, pixels } = peekPng(bytes);
  return { width, height, pixels: pixels.slice() };
}

/** The same, for a caller that is done with the pixels before the next image is decoded, which overwrites them. */
export function peekPng(bytes: Uint8Array): RgbaImage {
  return readPng(bytes, decodeRows);
}

/** Throws where `decodePng` would, and gives an image without pixels. */
export function checkPng(bytes: Uint8Array): RgbaImage {
  return { ...readPng(bytes, checkRows), pixels: NO_PIXELS };
}

function readPng(bytes: Uint8Array, readRows: ReadRows): RgbaImage {
  pngSize(bytes);
  const chunks = pixelChunks(bytes);
  const image = decodePlainPng(bytes, chunks, readRows) ?? runCodec(bytes, chunks);
  if (!image) throw damagedPng('its pixel data does not decode');
  return image;
}

function notPng(bytes: Uint8Array): FaultError {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  if (start.startsWith('\x89PNG')) return damagedPng('its signature was altered, as by a change of line endings');
  const format = OTHER_FORMATS.find(([pattern]) => pattern.test(start))?.[1];
  const cause = bytes.length === 0 ? 'is empty' : format ? `is ${format}, not a PNG` : 'is not a PNG';
  return new FaultError('image/not-png', `The file ${cause}. Export the image as a PNG: renaming it is not enough.`);
}
