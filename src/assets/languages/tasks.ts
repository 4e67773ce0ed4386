import type { Fault } from '../../core/problem.ts';
import { type TextTable, textTableOf } from '../../core/text-table.ts';
import { JsonCursor } from '../../formats/json/cursor.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';
import { asLoaded, formatFaults } from './format-strings.ts';

const INVALID = 'language/invalid';

export interface Deprecations {
  readonly removed: readonly string[];
  readonly renamed: Readonly<Record<string, string>>;
}

export const languageTasks = {
  parseLanguages: (jobs: readonly LoadedJob<{ isTrusted: boolean }>[]) =>
    jobs.map(({ files, params }) =>
      orFault((): { templates: TextTable; warnings: Fault[] } => {
        const { root, keys, warnings } = readLanguage(files[0], params.isTrusted);
        return { templates: textTableOf(keys, (key) => asLoaded(String(root.object()[key]))), warnings };
      }),
    ),

  checkLanguages: (jobs: readonly LoadedJob[]) =>
    jobs.map(({ files }) => orFault(() => ({ warnings: readLanguage(files[0], false).warnings }))),

  parseDeprecations: (jobs: readonly LoadedJob[]) =>
    jobs.map(({ files }) => orFault(() => deprecationsOf(JsonCursor.of(readJson(files[0], 'lenient'), INVALID)))),
};

function deprecationsOf(root: JsonCursor): Deprecations {
  const removed = root.at('removed').list((key) => key.string());
  const renamed = root.at('renamed').entries();
  return { removed, renamed: Object.fromEntries(renamed.map(([key, newKey]) => [key, newKey.string()])) };
}

function readLanguage(file: RawFile, isTrusted: boolean): { root: JsonCursor; keys: string[]; warnings: Fault[] } {
  const document = readJson(file, 'lenient');
  const root = JsonCursor.of(document, INVALID);
  const keys = root.keys();
  for (const key of keys) root.at(key).coercedString();
  return { root, keys, warnings: isTrusted ? [] : [document.garbled ?? [], formatFaults(root, keys)].flat() };
}
