import { unpackFile } from '../../packs/unpack-file.ts';
import { orFault } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';
import { pngSize } from '../image/png.ts';

export const entityTasks = {
  /** Undefined for a broken image, which whatever decodes it reports. */
  measureSheets: (jobs: readonly LoadedJob<undefined>[]): (ReturnType<typeof pngSize> | undefined)[] =>
    jobs.map(({ files: [png] }) => {
      const size = orFault(() => pngSize(unpackFile(png)));
      return 'fault' in size ? undefined : size;
    }),
};
