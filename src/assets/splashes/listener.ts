import type { BuiltInFile } from '../../core/built-in.ts';
import { loadTopFile } from '../gui-file.ts';
import type { AssetListener } from '../listener.ts';
import { splashTasks } from './tasks.ts';

const FILE: BuiltInFile = 'minecraft:texts/splashes.txt';

export const splashesListener: AssetListener<readonly string[], typeof splashTasks> = {
  name: 'splashes',
  claims: [{ files: FILE }],
  scene: (_, splashes) => ({
    kind: 'text',
    name: 'splashes',
    lines: splashes.map((text) => ({ text, color: 'yellow' })),
  }),
  tasks: splashTasks,
  prepare: (context) =>
    context.memo('splashes', [], async (reader) => {
      const splashes = await loadTopFile<string[]>(reader, FILE, 'No splash is shown.', (files) =>
        context.runOnEach('parseSplashes', files),
      );
      return splashes ?? [];
    }),
};
