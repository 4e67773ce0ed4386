import type { Fault } from '../../core/problem.ts';
import { unpackFile } from '../../packs/unpack-file.ts';
import { orFault } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';

const utf8 = new TextDecoder();

export const shaderTasks = {
  readShaders: (jobs: readonly LoadedJob<undefined>[]): (string | { readonly fault: Fault })[] =>
    jobs.map(({ files }) => orFault(() => utf8.decode(unpackFile(files[0])))),
};
