import type { Fault } from '../../core/problem.ts';
import { unpackText } from '../../packs/unpack-file.ts';
import { orFault } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';

export const shaderTasks = {
  readShaders: (jobs: readonly LoadedJob[]): (string | { readonly fault: Fault })[] =>
    jobs.map(({ files }) => orFault(() => unpackText(files[0]))),
};
