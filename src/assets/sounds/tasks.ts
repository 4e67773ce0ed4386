import type { Fault } from '../../core/problem.ts';
import { channelsOf, OGG_HEADER_BYTES, oggFault } from '../../formats/ogg.ts';
import { unpackStart } from '../../packs/unpack-file.ts';
import { orFault } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';
import { type ParseParams, parseSoundsFile } from './definitions.ts';

export const soundTasks = {
  parseSounds: (jobs: readonly LoadedJob<ParseParams>[]) =>
    jobs.map(({ files, params }) => orFault(() => parseSoundsFile(files[0], params))),

  sniffSounds: (jobs: readonly LoadedJob[]) =>
    jobs.map(({ files }) =>
      orFault((): { isStereo: boolean } | { fault: Fault } => {
        const header = unpackStart(files[0], OGG_HEADER_BYTES);
        const fault = oggFault(header);
        return fault ? { fault } : { isStereo: channelsOf(header) === 2 };
      }),
    ),
};
