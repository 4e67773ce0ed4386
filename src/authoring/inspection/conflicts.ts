import { compareText, type Id } from '../../core/identifier.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { Snapshot } from '../../resources/snapshot.ts';
import { isMerged } from '../advice/claims.ts';

export interface Conflict {
  readonly file: Id;
  readonly kind: 'hides' | 'merges' | 'filters';
  readonly upper: string;
  /** Top first. */
  readonly lower: readonly string[];
}

/** The files over which some of these packs meet. Those that hide something come first. */
export async function conflictsBetween(snapshot: Snapshot, packs: readonly string[]): Promise<Conflict[]> {
  const conflicts: Conflict[] = [];
  // Every conflict has a loser, and the top pack is never one.
  const files = new Set(packs.slice(0, -1).flatMap((pack) => snapshot.idsOf(pack)));
  await forEachSliced(files, (file) => {
    const copies = snapshot.copies(file).filter(({ pack }) => packs.includes(pack));
    const [upper, ...lower] = copies.filter(({ filteredBy }) => !filteredBy).map(({ pack }) => pack);
    if (lower.length > 0) conflicts.push({ file, kind: isMerged(file) ? 'merges' : 'hides', upper, lower });
    for (const { pack, filteredBy } of copies) {
      if (filteredBy) conflicts.push({ file, kind: 'filters', upper: filteredBy, lower: [pack] });
    }
  });
  const rank = ({ kind }: Conflict): number => Number(kind === 'merges');
  return conflicts.sort((a, b) => rank(a) - rank(b) || compareText(a.file, b.file));
}
