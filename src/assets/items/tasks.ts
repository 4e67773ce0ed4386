import type { Fault } from '../../core/problem.ts';
import { dialectOf, rulesFor } from '../../core/version-rules.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';
import type { ParsedDefinition } from './definition.ts';
import { parseDefinition } from './parse-definition.ts';

export const itemTasks = {
  /** A batch is never empty, and its jobs share one resource format. */
  parseItemDefinitions(jobs: readonly LoadedJob<number>[]): (ParsedDefinition | { readonly fault: Fault })[] {
    const rules = rulesFor(jobs[0].params);
    return jobs.map(({ files }) =>
      orFault(() => parseDefinition(readJson(files[0], dialectOf('other', rules)), rules)),
    );
  },
};
