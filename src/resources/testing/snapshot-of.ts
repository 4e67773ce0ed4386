import { filesOf, type TestFiles } from '../../packs/testing/files-of.ts';
import { idMatcherOf } from '../id-matcher.ts';
import { openSnapshot } from '../open-snapshot.ts';
import type { Snapshot } from '../snapshot.ts';
import { resourceTasks } from '../tasks.ts';

export interface TestPack {
  readonly id: string;
  readonly files: TestFiles;
}

/** Runs regexes on the calling thread. */
export const inlineMatcher = idMatcherOf({ run: async (name, input) => resourceTasks[name](input) });

export async function snapshotOf(packs: readonly TestPack[], previous?: Snapshot): Promise<Snapshot> {
  const stacked = await Promise.all(
    packs.map(async ({ id, files }) => ({ id, layers: [{ files: await filesOf(files) }] })),
  );
  return openSnapshot({ packs: stacked, tree: 'assets', match: inlineMatcher, previous });
}
