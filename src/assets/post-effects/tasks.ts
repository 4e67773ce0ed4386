import { orFault, readJson } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';
import { parseEffect } from './definition.ts';
import type { Compiled, EffectSource } from './effect-source.ts';

export const postEffectTasks = {
  parseEffects: (jobs: readonly LoadedJob[]) =>
    jobs.map(({ files }) => orFault(() => ({ value: parseEffect(readJson(files[0], 'strict')) }))),
  /** The translator is large, and few packs have an effect. */
  compileEffects: async (sources: readonly EffectSource[]): Promise<Compiled[]> =>
    sources.map((await import('./compile.ts')).compileEffect),
};
