import type { BuiltInFile } from '../../core/built-in.ts';
import type { Preparer } from '../../reload/listener.ts';
import { loadTopFile } from '../gui-file.ts';
import type { splashTasks } from './tasks.ts';

export const splashesPreparer: Preparer<readonly string[], typeof splashTasks> = {
  name: 'splashes',
  prepare: (context) =>
    context.memo('splashes', [], async (reader) => {
      const splashes = await loadTopFile<string[]>(
        reader,
        'minecraft:texts/splashes.txt' satisfies BuiltInFile,
        'No splash is shown.',
        (jobs) => context.runOnFiles('parseSplashes', jobs),
      );
      return splashes ?? [];
    }),
};
