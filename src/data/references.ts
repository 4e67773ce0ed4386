import { type Fault, problemAt } from '../core/problem.ts';
import { forEachSliced } from '../core/time-slice.ts';
import type { VersionRules } from '../core/version-rules.ts';
import { describePath } from '../formats/json/parse.ts';
import type { Row, Sources } from '../reload/table.ts';
import { BaseEntry } from './base-entry.ts';
import { type DataContext, type Entries, linesOf, lookUp } from './folders.ts';
import { type Entry, missingData, type Reference } from './notes.ts';
import { DATA_RULES } from './rules.ts';

type EntryRow = Row<Entry<unknown>, Sources>;

const OUTCOMES = new Map([
  ['predicate', 'The condition is false.'],
  ['item_modifier', 'The modifier does nothing.'],
  ['loot_table', 'It gives nothing.'],
  ['number_provider', 'It counts as 0.'],
  ['advancement', 'The advancement can be earned here, but the game would leave it out.'],
  ['function', 'Nothing is run.'],
]);
const EMPTY_TAG = 'It counts as empty here; the game may refuse the file.';

/** Reports ids that lead nowhere, or in a circle. Only those that the game is known to refuse are errors. */
export async function checkReferences(
  context: DataContext,
  kind: string,
  rows: Entries,
  sources: Sources,
): Promise<void> {
  await context.table({
    name: `${kind} references`,
    rows,
    sources,
    async compute(outdated) {
      const broken: { row: EntryRow; reference: Reference; missing: boolean }[] = [];
      await forEachSliced(outdated, (row) => {
        for (const reference of row.input instanceof BaseEntry ? [] : row.input.references) {
          const missing = lookUp(row, reference.kind, reference.id) === undefined;
          if (missing || (reference.kind === kind && leadsBack(row, reference)))
            broken.push({ row, reference, missing });
        }
      });
      const lines = await linesOf(
        context,
        broken.map(({ row, reference }) => ({ file: row.input.file, path: reference.path })),
      );
      for (const [at, { row, reference, missing }] of broken.entries()) {
        const code = missing ? 'data/missing-reference' : 'data/circular-reference';
        const { grammar, exists } = context.shared.get(DATA_RULES);
        const isAbsent = missing && exists(reference.kind, reference.id, false) === false;
        const isRefused = isAbsent && refusesWithout(kind, reference, grammar.rules);
        const message = describe(reference, missing, isRefused && kind === 'recipe');
        const fault: Fault = { severity: isRefused ? 'error' : 'warning', code, line: lines[at], message };
        row.report(problemAt(row.input.file, missing ? { ...fault, missing: missingData(reference) } : fault));
      }
      return [];
    },
  });
}

function refusesWithout(owner: string, { kind }: Reference, rules: VersionRules): boolean {
  return kind === 'advancement' || (owner === 'recipe' && rules.bareIngredients);
}

function leadsBack(row: EntryRow, { kind, id }: Reference): boolean {
  const reached = new Set([id]);
  for (const each of reached) {
    const entry = lookUp(row, kind, each) as Entry<unknown> | undefined;
    for (const next of entry?.references ?? []) if (next.kind === kind) reached.add(next.id);
  }
  return reached.has(row.key);
}

function describe({ kind, id, path }: Reference, missing: boolean, losesRecipe: boolean): string {
  const target = kind.startsWith('tags/') ? `${kind.slice('tags/'.length)} tag #${id}` : `${kind} ${id}`;
  const cause = missing ? 'did not load. Add it, or check its spelling' : 'leads back to this file. Break the circle';
  return `${describePath(path)} names the ${target.replace(/^(\w+)_/, '$1 ')}, which ${cause}. ${losesRecipe ? 'The game refuses the recipe.' : (OUTCOMES.get(kind) ?? EMPTY_TAG)}`;
}
