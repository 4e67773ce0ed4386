import type { RgbaImage } from '../../formats/image.ts';
import { checkPng, decodePng, pngSize } from '../../formats/png/png.ts';
import { NO_PIXELS } from '../../formats/png/png-rows.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { peekFile } from '../../packs/unpack-file.ts';
import type { LoadedJob, TaskTools } from '../../reload/tasks.ts';
import { attempt, type ImageFault } from './image-fault.ts';
import { DEFAULT_TEXTURE_OPTIONS, parseMetadata, readTextureOptions, type TextureOptions } from './metadata.ts';
import { rescueImage } from './other-formats.ts';

export type DecodedImage =
  | {
      readonly image: RgbaImage;
      readonly options: TextureOptions;
      readonly fault?: undefined;
      readonly warning?: ImageFault;
    }
  | { readonly fault: ImageFault };

export interface DecodeParams {
  readonly pngOnly: boolean;
  /** For an image that is only judged. */
  readonly withoutPixels?: boolean;
}

export const imageTasks = {
  /** Undefined for a broken image, which whatever decodes it reports. */
  measureImages: (jobs: readonly LoadedJob[]): (ReturnType<typeof pngSize> | undefined)[] =>
    jobs.map(({ files: [png] }) => attempt([], false, () => pngSize(peekFile(png)))),

  /** Each job is a PNG, then its `.mcmeta` if that is wanted. */
  async decodeImages(jobs: readonly LoadedJob<DecodeParams>[], { transfer }: TaskTools): Promise<DecodedImage[]> {
    const results: DecodedImage[] = [];
    for (const {
      files: [png, metadata],
      params,
    } of jobs) {
      const decoded = await decodeImage(png, metadata, params.pngOnly, params.withoutPixels ? checkPng : decodePng);
      const isBare = !decoded.fault && params.withoutPixels;
      results.push(isBare ? { ...decoded, image: { ...decoded.image, pixels: NO_PIXELS } } : decoded);
      if (!decoded.fault && !isBare) transfer(decoded.image.pixels.buffer);
    }
    return results;
  },
};

export async function decodeImage(
  png: RawFile,
  metadata: RawFile | undefined,
  pngOnly: boolean,
  decode = decodePng,
): Promise<DecodedImage> {
  const faults: ImageFault[] = [];
  const options = metadata
    ? attempt(faults, true, () => readTextureOptions(parseMetadata(metadata)))
    : DEFAULT_TEXTURE_OPTIONS;
  if (!options) return { fault: faults[0] };
  const image = attempt(faults, false, () => decode(peekFile(png)));
  if (image) return { image, options };
  const other = pngOnly ? undefined : await rescueImage(png, faults[0]);
  return other?.image ? { image: other.image, options, warning: other.fault } : { fault: other?.fault ?? faults[0] };
}
