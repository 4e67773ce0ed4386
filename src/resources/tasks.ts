import { type Id, namespaceOf, pathOf } from '../core/identifier.ts';
import type { IdFilter } from '../packs/pack.ts';

/** The ids are joined by line breaks: one string crosses to a worker much faster than thousands. */
export interface MatchInput {
  readonly filter: IdFilter;
  readonly ids: string;
}

export const resourceTasks = {
  /** A pack's regex may never finish, so this has to run where it can be killed. */
  matchIds({ filter, ids }: MatchInput): string {
    return ids
      .split('\n')
      .filter((id) => filterMatches(filter, id))
      .join('\n');
  },
};

function filterMatches({ namespaces, paths }: IdFilter, id: Id): boolean {
  return namespaces.some((regex) => regex.test(namespaceOf(id))) && paths.some((regex) => regex.test(pathOf(id)));
}
