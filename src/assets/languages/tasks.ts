import * as v from 'valibot';
import { isJsonObject, type JsonObject } from '../../core/json.ts';
import { type TextTable, textTableOf } from '../../core/text-table.ts';
import { type JsonDocument, mismatch } from '../../formats/json/parse.ts';
import { checkJson } from '../../formats/json/schema.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';

const CODE = 'language/invalid';
const NUMBER_FORMAT = /%(\d+\$)?[\d.]*[df]/g;

const DEPRECATIONS = v.object({ removed: v.array(v.string()), renamed: v.record(v.string(), v.string()) });
export type Deprecations = v.InferOutput<typeof DEPRECATIONS>;

export const languageTasks = {
  parseLanguages: (jobs: readonly LoadedJob<null>[]) =>
    jobs.map(({ files }) => orFault(() => templatesOf(readJson(files[0], 'lenient')))),

  checkLanguages: (jobs: readonly LoadedJob<null>[]) =>
    jobs.map(({ files }) => orFault(() => void checkedTexts(readJson(files[0], 'lenient')))),

  parseDeprecations: (jobs: readonly LoadedJob<null>[]) =>
    jobs.map(({ files }) => orFault(() => checkJson(readJson(files[0], 'lenient'), DEPRECATIONS, CODE))),
};

function checkedTexts(document: JsonDocument): { readonly root: JsonObject; readonly keys: readonly string[] } {
  const root = document.value;
  if (!isJsonObject(root)) throw document.fault(CODE, [], mismatch('an object', root));
  const keys = Object.keys(root);
  const bad = keys.find((key) => typeof root[key] === 'object');
  if (bad !== undefined) throw document.fault(CODE, [bad], mismatch('text in quotes', root[bad]));
  return { root, keys };
}

function templatesOf(document: JsonDocument): TextTable {
  const { root, keys } = checkedTexts(document);
  return textTableOf(keys, (key) => {
    const text = String(root[key]);
    return text.includes('%') ? text.replace(NUMBER_FORMAT, '%$1s') : text;
  });
}
