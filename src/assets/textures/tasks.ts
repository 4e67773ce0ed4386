import type { LoadedJob, TaskTools } from '../../reload/tasks.ts';
import { type DecodedImage, imageTasks } from '../image/tasks.ts';

const NO_PIXELS = new Uint32Array(0);

export const textureTasks = {
  /** Decodes each image, one at a time, but sends its pixels back only if its job's parameter is true. */
  judgeImages: (jobs: readonly LoadedJob<boolean>[], tools: TaskTools): DecodedImage[] =>
    jobs.map(({ files, params: isWanted }) => {
      const [decoded] = imageTasks.decodeImages(
        [{ files, params: undefined }],
        isWanted ? tools : { ...tools, transfer: () => {} },
      );
      return isWanted || decoded.fault ? decoded : { ...decoded, image: { ...decoded.image, pixels: NO_PIXELS } };
    }),
};
