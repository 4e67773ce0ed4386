import type { LoadedJob } from '../../reload/tasks.ts';
import { compareContent, faultIn, type Likeness } from './content.ts';
import { type Detail, detailOf } from './detail.ts';

/** Their thread needs `initPng` and `initHash` first. */
export const diffTasks = {
  /** Each job is two copies, with their path. */
  compareFiles: (jobs: readonly LoadedJob<string>[]): Likeness[] =>
    jobs.map(({ files: [before, after], params: path }) => compareContent(path, before, after)),

  vetFiles: (jobs: readonly LoadedJob<string>[]): Pick<Likeness, 'fault'>[] =>
    jobs.map(({ files: [file], params: path }) => faultIn(path, file)),

  detailFiles: (jobs: readonly LoadedJob<{ path: string; isAdded: boolean }>[]): Detail[] =>
    jobs.map(({ files: [first, second], params: { path, isAdded } }) =>
      isAdded ? detailOf(path, undefined, first) : detailOf(path, first, second),
    ),
};
