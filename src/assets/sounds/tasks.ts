import { orFault } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';
import { type ParseParams, parseSoundsFile } from './definitions.ts';

export const soundTasks = {
  parseSounds: (jobs: readonly LoadedJob<ParseParams>[]) =>
    jobs.map(({ files, params }) => orFault(() => parseSoundsFile(files[0], params))),
};
