import type { Fault } from '../../core/problem.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import { unpackText } from '../../packs/unpack-file.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';
import type { Compiled, ProgramSource } from './program.ts';
import { type ProgramJson, parseProgram } from './program-json.ts';

export interface Content {
  readonly text?: string;
  readonly json?: ProgramJson;
  readonly fault?: Fault;
}

export const shaderTasks = {
  /** A job with rules is a JSON program. */
  readShaders: (jobs: readonly LoadedJob<VersionRules | undefined>[]): Content[] =>
    jobs.map(({ files: [file], params: rules }) =>
      orFault(() => (rules ? { json: parseProgram(readJson(file, 'strict'), rules) } : { text: unpackText(file) })),
    ),
  /** The translator is large, and most packs have no shader. */
  compilePrograms: async (sources: readonly ProgramSource[]): Promise<Compiled[]> =>
    (await import('./compile-all.ts')).compileAll(sources),
};
