import { orFault, readJson } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';
import { particleTasks } from '../particles/tasks.ts';
import { type Compiled, compileEffect, type EffectSource } from './compile.ts';
import { parseEffect } from './definition.ts';

export const postEffectTasks = {
  ...particleTasks,
  parseEffects: (jobs: readonly LoadedJob<null>[]) =>
    jobs.map(({ files }) => orFault(() => ({ value: parseEffect(readJson(files[0], 'strict')) }))),
  compileEffects: (sources: readonly EffectSource[]): Compiled[] => sources.map(compileEffect),
};
