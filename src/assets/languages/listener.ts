import { pathOf } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { type Fault, type Problem, problemAt } from '../../core/problem.ts';
import type { TranslationLookup } from '../../core/text/translation.ts';
import { type TextTable, textIn } from '../../core/text-table.ts';
import { rulesFor } from '../../core/version-rules.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import { isFromBase } from '../base-pack.ts';
import { listCopies } from '../list-copies.ts';
import type { AssetListener } from '../listener.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { type Deprecations, languageTasks } from './tasks.ts';

export interface Language {
  /** The one in force: English, when no selected pack declares the chosen one. */
  readonly code: string;
  readonly lookup: TranslationLookup;
}

type Context = PrepareContext<typeof languageTasks>;

const ENGLISH = 'en_us';
const DEPRECATIONS = 'lang/deprecated.json';

export const languagesListener: AssetListener<Language, typeof languageTasks> = {
  name: 'languages',
  claims: [{ files: 'lang/*.json', merged: true }],
  scene: (file, _, search) => search.texts(file),
  tasks: languageTasks,
  async prepare(context) {
    const { language, declaredLanguages, resourceFormat } = context.shared.get(ASSET_SETTINGS);
    const { abandonsLanguages } = rulesFor(resourceFormat);
    const outcome = abandonsLanguages
      ? 'This file is skipped; the game would abandon every language file.'
      : "This file is skipped; the game would skip higher packs' copies of it too.";
    const code = declaredLanguages.includes(language) ? language : ENGLISH;
    const paths = [...new Set([ENGLISH, code])].map((each) => `lang/${each}.json`);
    const copies = await listCopies(context, paths);
    const [files, deprecations] = await Promise.all([
      parseCopies(context, copies, outcome),
      loadDeprecations(context),
      checkOtherLanguages(context, [...paths, DEPRECATIONS], outcome),
    ]);
    return context.memo('language', [code, copies, files, deprecations], () => {
      const winnerFirst = [...copies.keys()].flatMap((name) => files.get(name) ?? []).reverse();
      return { code, lookup: lookupOf(winnerFirst, deprecations) };
    });
  },
};

function parseCopies(
  context: Context,
  copies: LayeredMap<ResourceFile>,
  outcome: string,
): Promise<LayeredMap<TextTable>> {
  return context.table({
    name: 'files',
    rows: copies,
    inputs: [outcome],
    async compute(rows) {
      const jobs = rows.map(({ input }) => ({ files: [input], params: { isTrusted: isFromBase(input) } }));
      return (await context.runOnFiles('parseLanguages', jobs, { unhurried: true })).map((result, at) => {
        for (const problem of problemsOf(rows[at].input, result, outcome)) rows[at].report(problem);
        return 'fault' in result ? undefined : result.templates;
      });
    },
  });
}

/** An author seldom speaks every language of a pack, so those that are not in force are checked too. */
async function checkOtherLanguages(context: Context, inForce: readonly string[], outcome: string): Promise<void> {
  await context.table({
    name: 'other languages',
    rows: await context.listing('lang', '.json'),
    inputs: [outcome, ...inForce],
    async compute(rows) {
      const copies = rows
        .filter(({ input }) => !inForce.includes(pathOf(input)))
        .flatMap((row) => row.stack(row.input).flatMap((file) => (isFromBase(file) ? [] : { row, file })));
      const jobs = copies.map(({ file }) => ({ files: [file], params: undefined }));
      for (const [at, result] of (await context.runOnFiles('checkLanguages', jobs, { unhurried: true })).entries()) {
        for (const problem of problemsOf(copies[at].file, result, outcome)) copies[at].row.report(problem);
      }
      return [];
    },
  });
}

function problemsOf(file: ResourceFile, result: { fault: Fault } | { warnings: Fault[] }, outcome: string): Problem[] {
  if ('warnings' in result) return result.warnings.map((fault) => problemAt(file, fault));
  return [problemAt(file, { ...result.fault, message: `${result.fault.message} ${outcome}` })];
}

function loadDeprecations(context: Context): Promise<Deprecations | undefined> {
  return context.memo('deprecations', [], async (reader) => {
    const copies = reader.stack(`minecraft:${DEPRECATIONS}`);
    for (const copy of copies.filter((each) => !isFromBase(each))) {
      const message = 'The game reads only its own deprecated.json, so this one has no effect. Delete it.';
      reader.report(problemAt(copy, { severity: 'warning', code: 'language/ignored-file', message }));
    }
    const file = copies.find(isFromBase);
    if (!file) return undefined;
    const [result] = await context.runOnEach('parseDeprecations', [file]);
    if (!('fault' in result)) return result;
    reader.report(problemAt(file, result.fault));
    return undefined;
  });
}

/** The files are searched, not merged, so that saving a small one never costs the size of the game's. */
function lookupOf(winnerFirst: readonly TextTable[], deprecations: Deprecations | undefined): TranslationLookup {
  const moved = new Map<string, string | undefined>(deprecations?.removed.map((key) => [key, undefined]));
  const lookup: TranslationLookup = (key) =>
    moved.has(key)
      ? moved.get(key)
      : winnerFirst.reduce<string | undefined>((found, file) => found ?? textIn(file, key), undefined);
  for (const [oldKey, newKey] of Object.entries(deprecations?.renamed ?? {})) {
    const template = lookup(oldKey);
    if (template !== undefined) moved.set(oldKey, undefined).set(newKey, template);
  }
  return lookup;
}
