import * as v from 'valibot';
import type { Id } from '../../core/identifier.ts';
import type { Fault } from '../../core/problem.ts';
import { checkJson, jsonId } from '../../formats/json/schema.ts';
import { orFault } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';
import { parseMetadata, section } from '../image/metadata.ts';

export type BasePalette = { readonly palette: Id | undefined; readonly line: number } | { readonly fault: Fault };

const paletteSection = section({ palette: v.optional(section({ base_palette: jsonId })) });

export const paletteTasks = {
  /** Each job is a trim texture's `.mcmeta`. */
  readBasePalettes: (jobs: readonly LoadedJob<undefined>[]): BasePalette[] =>
    jobs.map(({ files: [metadata] }) =>
      orFault(() => {
        const document = parseMetadata(metadata);
        const { palette } = checkJson(document, paletteSection, 'palette/invalid-metadata');
        return { palette: palette?.base_palette, line: document.lineOf(['palette', 'base_palette']) };
      }),
    ),
};
