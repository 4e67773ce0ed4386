import type { RgbaImage } from '../../formats/image.ts';
import { decodePng, pngSize } from '../../formats/png/png.ts';
import { peekFile } from '../../packs/unpack-file.ts';
import type { LoadedJob, TaskTools } from '../../reload/tasks.ts';
import { attempt, type ImageFault } from './image-fault.ts';
import { DEFAULT_TEXTURE_OPTIONS, parseMetadata, readTextureOptions, type TextureOptions } from './metadata.ts';

export type DecodedImage =
  | { readonly image: RgbaImage; readonly options: TextureOptions; readonly fault?: undefined }
  | { readonly fault: ImageFault };

export const imageTasks = {
  /** Undefined for a broken image, which whatever decodes it reports. */
  measureImages: (jobs: readonly LoadedJob[]): (ReturnType<typeof pngSize> | undefined)[] =>
    jobs.map(({ files: [png] }) => attempt([], false, () => pngSize(peekFile(png)))),

  /** Each job is a PNG, then its `.mcmeta` if that is wanted. */
  decodeImages(jobs: readonly LoadedJob[], { transfer }: TaskTools): DecodedImage[] {
    return jobs.map(({ files: [png, metadata] }) => {
      const faults: ImageFault[] = [];
      const options = metadata
        ? attempt(faults, true, () => readTextureOptions(parseMetadata(metadata)))
        : DEFAULT_TEXTURE_OPTIONS;
      const image = options && attempt(faults, false, () => decodePng(peekFile(png)));
      if (!options || !image) return { fault: faults[0] };
      transfer(image.pixels.buffer);
      return { image, options };
    });
  },
};
