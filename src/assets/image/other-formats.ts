import { type Fault, FaultError } from '../../core/problem.ts';
import type { RgbaImage } from '../../formats/image.ts';
import { type OtherImage, sniffOtherImage } from '../../formats/other-images.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { unpackFile } from '../../packs/unpack-file.ts';
import type { ImageFault } from './image-fault.ts';

const GREY = 0xff808080;

/** Undefined for a format that it lacks. Throws a `FaultError`. */
export type OtherDecoder = (bytes: Uint8Array<ArrayBuffer>, image: OtherImage) => Promise<RgbaImage | undefined>;

let decoder: OtherDecoder | undefined;

/** For a thread whose images are drawn. Elsewhere the size in the header is all that a verdict needs. */
export function decodeOtherImagesWith(given: OtherDecoder): void {
  decoder = given;
}

/** An image, with a warning that later versions refuse it, or only the reason that there is none. */
export interface Rescued {
  readonly image?: RgbaImage;
  readonly fault: ImageFault;
}

/** What a version before 1.20.3 makes of a file that was refused as a PNG with `fault`. */
export async function rescueImage(file: RawFile, fault: Fault): Promise<Rescued | undefined> {
  if (fault.code !== 'image/not-png') return undefined;
  const bytes = unpackFile(file);
  const other = sniffOtherImage(bytes);
  if (!other) return undefined;
  try {
    const { format, width, height } = other;
    const decoded = await decoder?.(bytes, other);
    const standIn = decoder && !decoded ? ' It is not previewed: grey stands in for it.' : '';
    const message = `The file is ${format}, not a PNG. This version loads it, but those from 1.20.3 do not. Export it as a PNG.${standIn}`;
    return {
      image: decoded ?? { width, height, pixels: new Uint32Array(width * height).fill(GREY) },
      fault: { severity: 'warning', code: fault.code, message, inMetadata: false },
    };
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    return { fault: { ...error.toFault(), inMetadata: false } };
  }
}
