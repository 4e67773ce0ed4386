import { VANILLA } from '../core/built-in.ts';
import type { Problem } from '../core/problem.ts';
import type { Catalog } from './catalog.ts';
import { fileId, type Offer } from './offer.ts';
import type { Stack } from './stack.ts';

/** The user has picked a selection. */
export function answered(catalog: Catalog): Catalog {
  const { rollback } = catalog;
  return rollback ? { ...catalog, rollback: { ...rollback, status: 'answered' } } : catalog;
}

/** For a selection that is made anew, and no longer owes any pack to an update. */
export function reselected(catalog: Catalog): Catalog {
  return { ...catalog, updates: catalog.updates.map((update) => ({ ...update, selectedIt: false })) };
}

/** What the user picked has not come about, so an earlier rollback stands. */
export function unanswered(catalog: Catalog): Catalog {
  const { rollback } = catalog;
  return rollback?.status === 'answered' ? { ...catalog, rollback: { ...rollback, status: 'open' } } : catalog;
}

/** Deselects every pack. Failures in a row add up, so that none of them costs the stack that last loaded. */
export function rolledBack(catalog: Catalog, problem: Problem): Catalog {
  const { culprits = [], cleared = [] } = catalog.rollback ?? {};
  return {
    ...reselected(catalog),
    selection: [VANILLA],
    incompatible: [],
    rollback: {
      problem: { ...problem, severity: 'fatal' },
      culprits: union(culprits, problem.pack === VANILLA ? [] : [problem.pack]),
      cleared: union(cleared, catalog.selection),
      status: 'open',
    },
  };
}

/** What **Restore all** selects, or **Restore without it**. What was selected since the rollback stays, on top. */
export function restorable({ rollback, loadedSelection, selection }: Catalog, which: Restore): string[] {
  if (!rollback) return selection;
  const good = loadedSelection.filter((id) => !rollback.culprits.includes(id));
  return union(which === 'all' ? rollback.cleared : good, selection);
}

export type Restore = 'all' | 'without_culprits';

export function restored(catalog: Catalog, which: Restore): Catalog {
  const { rollback } = catalog;
  if (!rollback) return catalog;
  // A culprit that is tried again may have been mended.
  const culprits = which === 'all' ? [] : rollback.culprits;
  const selection = restorable(catalog, which);
  return { ...catalog, selection, judgedBy: undefined, rollback: { ...rollback, culprits, status: 'answered' } };
}

/** The stack that a rollback stood to bring back: all that was deselected and never failed, and what is selected now. */
export function withAllSound(before: Catalog, selection: readonly string[]): string[] {
  const { cleared = [], culprits = [] } = before.rollback ?? {};
  const sound = cleared.filter((id) => selection.includes(id) || !culprits.includes(id));
  return union(sound, selection);
}

/** Notes a stack that has loaded. A rollback ends once the user's answer or its culprit does. */
export function afterLoad(catalog: Catalog, { selection: all, offers, packs: opened, base, isAnswer }: Stack): Catalog {
  const { rollback, packs } = catalog;
  const selection = all.filter((id) => !offers.packs.get(id)?.pushed);
  const identities = new Set(opened.map(({ id, layers }) => layers.length > 0 && offers.packs.get(id)?.identity));
  const ends =
    !rollback || isAnswer || (rollback.problem.pack !== VANILLA && selection.includes(rollback.problem.pack));
  const proven = packs.filter(({ identity }) => identities.has(identity)).map(({ name }) => name);
  return {
    ...withProvenJar(catalog, offers.base.jar, base.version.id),
    updates: catalog.updates.map((update) =>
      proven.includes(update.earlier.name) ? { ...update, onTrial: false } : update,
    ),
    loadedSelection: ends ? selection : catalog.loadedSelection,
    rollback: ends ? undefined : rollback,
  };
}

/** A jar that has loaded takes the place of a kept one of its name and version. */
function withProvenJar(catalog: Catalog, jar: Offer | undefined, gameVersion: string): Catalog {
  const used = catalog.jars.find(({ identity }) => identity === jar?.identity);
  if (!used) return jar ? catalog : { ...catalog, loadedJar: undefined };
  const twins = catalog.jars
    .slice(0, catalog.jars.indexOf(used))
    .filter((kept) => kept.name === used.name && kept.gameVersion === gameVersion && kept.identity !== catalog.jar);
  const jars = catalog.jars.flatMap((kept) =>
    twins.includes(kept) ? [] : kept === used ? { ...kept, gameVersion } : kept,
  );
  return { ...catalog, jars, loadedJar: used.identity };
}

/** The updates that a failure is put down to. A fault that shows in the base is put down to all that are untried. */
export function failedUpdates({ updates, selection }: Catalog, culprit: string): string[] {
  const untried = updates.filter(({ onTrial }) => onTrial).map(({ earlier }) => fileId(earlier.name));
  return untried.filter((id) => id === culprit || (culprit === VANILLA && selection.includes(id)));
}

function union(lower: readonly string[], upper: readonly string[]): string[] {
  return [...new Set([...lower, ...upper])];
}
