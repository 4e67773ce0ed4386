import type { Id } from '../core/identifier.ts';
import { SurroundingsError } from '../core/problem.ts';
import type { IdFilter } from '../packs/pack.ts';
import type { MatchInput } from './tasks.ts';

/** The ids that a filter matches, or undefined if one of its regexes ran away. */
export type IdMatcher = (filter: IdFilter, ids: readonly Id[]) => Promise<Id[] | undefined>;

const TIMEOUT_MS = 2000;
const TIMEOUT_MS_PER_ID = 0.02;
/** A long list of harmless patterns is no runaway. */
const TIMEOUT_MS_PER_TEST = 0.0005;
const MOST_MS_FOR_TESTS = 4000;

/** Runs a task of `resourceTasks`, and rejects when its time is up. */
interface MatchRunner {
  run(name: 'matchIds', input: MatchInput, options: { timeoutMs: number }): Promise<unknown>;
}

export function idMatcherOf(runner: MatchRunner): IdMatcher {
  return async (filter, ids) => {
    if (ids.length === 0) return [];
    const patterns = filter.namespaces.length + filter.paths.length;
    const timeoutMs =
      TIMEOUT_MS +
      ids.length * TIMEOUT_MS_PER_ID +
      Math.min(ids.length * patterns * TIMEOUT_MS_PER_TEST, MOST_MS_FOR_TESTS);
    try {
      const matched = (await runner.run('matchIds', { filter, ids: ids.join('\n') }, { timeoutMs })) as string;
      return matched === '' ? [] : matched.split('\n');
    } catch (error) {
      // A dead worker is not the regex's doing; running out of time or of stack is.
      if (error instanceof SurroundingsError) throw error;
      return undefined;
    }
  };
}
