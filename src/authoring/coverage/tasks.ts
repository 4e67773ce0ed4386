import type { RgbaImage } from '../../formats/image.ts';
import { peekPng } from '../../formats/png/png.ts';
import { PngWriter } from '../../formats/png/write-png.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { peekFile } from '../../packs/unpack-file.ts';
import { orFault } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';

export const coverageTasks = {
  /** An image that cannot be read stays as it is, for its listener to report. */
  tintImages: (jobs: readonly LoadedJob[]): RawFile[] =>
    jobs.map(({ files: [file] }) => {
      const bytes = orFault(() => new PngWriter().add(tint(peekPng(peekFile(file)))).finish());
      return 'fault' in bytes ? file : { bytes, method: 'store', size: bytes.length };
    }),
};

/** Red that keeps the drawing. Its stripes still show where a biome's green is laid over it. */
function tint({ width, height, pixels }: RgbaImage): RgbaImage {
  const tinted = pixels.map((pixel, at) => {
    const grey = ((pixel & 0xff) + ((pixel >> 8) & 0xff) + ((pixel >> 16) & 0xff)) / 3;
    const isStripe = ((at % width) + Math.floor(at / width)) % 8 < 2;
    const [red, other] = isStripe ? [255, 96 + grey / 2] : [128 + grey / 2, grey / 6];
    return (pixel & 0xff000000) | (other << 16) | (other << 8) | red;
  });
  return { width, height, pixels: tinted };
}
