import type { Id } from '../../core/identifier.ts';
import type { Fault } from '../../core/problem.ts';

import { orFault } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';
import { parseMetadata } from '../image/metadata.ts';

export type BasePalette = { readonly palette: Id | undefined; readonly line: number } | { readonly fault: Fault };

export const paletteTasks = {
  /** Each job is a trim texture's `.mcmeta`. */
  readBasePalettes: (jobs: readonly LoadedJob<undefined>[]): BasePalette[] =>
    jobs.map(({ files: [metadata] }) =>
      orFault(() => {
        const root = parseMetadata(metadata, 'palette/invalid-metadata');
        const base = root.optional('palette')?.at('base_palette');
        return { palette: base?.id(), line: (base ?? root).line };
      }),
    ),
};
