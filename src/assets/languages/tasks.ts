import * as v from 'valibot';
import { isJsonObject, type JsonDocument, mismatch } from '../../core/json/parse.ts';
import { checkJson } from '../../core/json/schema.ts';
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
    jobs.map(({ files }) => orFault(() => ({ size: templatesOf(readJson(files[0], 'lenient')).size }))),

  parseDeprecations: (jobs: readonly LoadedJob<null>[]) =>
    jobs.map(({ files }) => orFault(() => checkJson(readJson(files[0], 'lenient'), DEPRECATIONS, CODE))),
};

function templatesOf(document: JsonDocument): Map<string, string> {
  const root = document.value;
  if (!isJsonObject(root)) throw document.fault(CODE, [], mismatch('an object', root));
  const templates = new Map<string, string>();
  for (const key of Object.keys(root)) {
    const value = root[key];
    if (typeof value === 'object') throw document.fault(CODE, [key], mismatch('text in quotes', value));
    const text = String(value);
    templates.set(key, text.includes('%') ? text.replace(NUMBER_FORMAT, '%$1s') : text);
  }
  return templates;
}
