import { type TextTable, textTableOf } from '../../core/text-table.ts';
import { JsonCursor } from '../../formats/json/cursor.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';

const NUMBER_FORMAT = /%(\d+\$)?[\d.]*[df]/g;

export interface Deprecations {
  readonly removed: readonly string[];
  readonly renamed: Readonly<Record<string, string>>;
}

export const languageTasks = {
  parseLanguages: (jobs: readonly LoadedJob<null>[]) =>
    jobs.map(({ files }) => orFault(() => templatesOf(rootOf(files[0])))),

  checkLanguages: (jobs: readonly LoadedJob<null>[]) =>
    jobs.map(({ files }) => orFault(() => void checkedKeys(rootOf(files[0])))),

  parseDeprecations: (jobs: readonly LoadedJob<null>[]) =>
    jobs.map(({ files }) => orFault(() => deprecationsOf(rootOf(files[0])))),
};

function rootOf(file: RawFile): JsonCursor {
  return JsonCursor.of(readJson(file, 'lenient'), 'language/invalid');
}

function deprecationsOf(root: JsonCursor): Deprecations {
  const removed = root.at('removed').list((key) => key.string());
  const renamed = root.at('renamed').entries();
  return { removed, renamed: Object.fromEntries(renamed.map(([key, newKey]) => [key, newKey.string()])) };
}

function checkedKeys(root: JsonCursor): string[] {
  const keys = root.keys();
  for (const key of keys) root.at(key).coercedString();
  return keys;
}

function templatesOf(root: JsonCursor): TextTable {
  return textTableOf(checkedKeys(root), (key) => {
    const text = String(root.object()[key]);
    return text.includes('%') ? text.replace(NUMBER_FORMAT, '%$1s') : text;
  });
}
