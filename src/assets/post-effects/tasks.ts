import type { VersionRules } from '../../core/version-rules.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';
import { parseEffect } from './definition.ts';

export const postEffectTasks = {
  parseEffects: (jobs: readonly LoadedJob<VersionRules>[]) =>
    jobs.map(({ files, params }) => orFault(() => ({ value: parseEffect(readJson(files[0], 'strict'), params) }))),
};
