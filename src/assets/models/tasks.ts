import type { Id } from '../../core/identifier.ts';
import { dialectOf, rulesFor } from '../../core/version-rules.ts';
import { JsonDocument, type JsonPath } from '../../formats/json/parse.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';
import { itemTasks } from '../items/tasks.ts';
import { type Blockstate, type StateSpace, stateSpaceOf } from './blockstate.ts';
import { mergeBlockstates } from './merge-blockstates.ts';
import type { ModelFile } from './model.ts';
import { parseBlockstate } from './parse-blockstate.ts';
import { parseModel } from './parse-model.ts';

/** A batch is never empty, and its jobs share one resource format. */
export const modelTasks = {
  ...itemTasks,

  parseModels(jobs: readonly LoadedJob<number>[]): ModelFile['content'][] {
    const rules = rulesFor(jobs[0].params);
    return jobs.map(({ files }) => orFault(() => parseModel(readJson(files[0], 'first-value'), rules)));
  },

  /** A job holds every pack's file for one known block, bottom first. */
  parseBlockstates(jobs: readonly LoadedJob<{ id: Id; resourceFormat: number }>[]): Blockstate[] {
    const rules = rulesFor(jobs[0].params.resourceFormat);
    return jobs.map(({ files, params }) => {
      const block = stateSpaceOf(params.id) as StateSpace;
      const copies = files.map((file) =>
        orFault(() => parseBlockstate(readJson(file, dialectOf('blockstate', rules)), block, rules)),
      );
      return mergeBlockstates(block, copies, rules);
    });
  },

  /** Lines cost a second, slower parse, so they are found only for the files that turn out to have a problem. */
  findLines(jobs: readonly LoadedJob<readonly JsonPath[]>[]): (number | undefined)[][] {
    return jobs.map(({ files, params }) => {
      const document = orFault(() => readJson(files[0], 'first-value'));
      return params.map((path) => (document instanceof JsonDocument ? document.lineOf(path) : undefined));
    });
  },
};
