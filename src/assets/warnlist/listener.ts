import { ContentError, problemAt, SurroundingsError } from '../../core/problem.ts';
import { isFromBase } from '../base-pack.ts';
import type { AssetListener } from '../listener.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { type GpuMatch, warnlistTasks } from './tasks.ts';

const FILE = 'minecraft:gpu_warnlist.json';
const TIMEOUT_MS = 2000;

/** Gives what the list finds in a GPU's strings. Without a GPU the list is only checked. */
export const warnlistListener: AssetListener<readonly GpuMatch[], typeof warnlistTasks> = {
  name: 'gpu warnlist',
  claims: [{ files: FILE }],
  tasks: warnlistTasks,
  prepare(context) {
    const { gpu } = context.shared.get(ASSET_SETTINGS);
    return context.memo('matches', [gpu], async (reader) => {
      const file = reader.get(FILE);
      if (!file) return [];
      const [{ patterns, faults }] = await context.runOnEach('parseWarnlists', [file]);
      for (const fault of faults) {
        if (fault.severity === 'fatal') throw new ContentError(file, fault);
        reader.report(problemAt(file, fault));
      }
      if (!gpu || patterns.length === 0) return [];
      // A task with a time limit takes a worker to itself, which the game's own list need not cost.
      const limit = isFromBase(file) ? undefined : { timeoutMs: TIMEOUT_MS };
      return context.run('matchGpu', { patterns, gpu }, limit).catch((error: unknown) => {
        if (error instanceof SurroundingsError) throw error;
        const message = 'A regular expression did not finish, so the list is ignored. Simplify it: the game may hang.';
        reader.report(problemAt(file, { severity: 'warning', code: 'warnlist/slow-regex', message }));
        return [];
      });
    });
  },
};
