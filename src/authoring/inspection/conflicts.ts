import { compareText, type Id } from '../../core/identifier.ts';
import type { FileLocation } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { Snapshot } from '../../resources/snapshot.ts';
import { isMerged } from '../advice/claims.ts';
import type { Comparer, Held, OnProgress } from '../diff/comparer.ts';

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

/** Nothing is lost where the lower copy holds what the upper one does. */
export async function withoutIdentical(
  conflicts: readonly Conflict[],
  snapshot: Snapshot,
  { comparer, heldAt }: { readonly comparer: Comparer; heldAt(location: FileLocation): Held | undefined },
  onProgress?: OnProgress,
): Promise<Conflict[]> {
  const meetings = conflicts.flatMap(({ file, kind, upper, lower }) => {
    const copies = kind === 'filters' ? [] : snapshot.stack(file);
    const top = copies.find(({ pack }) => pack === upper);
    const after = top && heldAt(top);
    return copies.flatMap((copy) => {
      // The same pixels without their animation are another texture.
      const before = lower.includes(copy.pack) && !copy.metadata === !top?.metadata && heldAt(copy);
      return before && after ? { key: `${file} ${copy.pack}`, pair: [before, after] as const } : [];
    });
  });
  const likenesses = await comparer.compare(
    meetings.map(({ pair }) => pair),
    onProgress,
  );
  const identical = new Set(meetings.filter((_, at) => likenesses[at].verdict !== 'changed').map(({ key }) => key));
  return conflicts.flatMap((conflict) => {
    const lower = conflict.lower.filter((pack) => !identical.has(`${conflict.file} ${pack}`));
    return lower.length > 0 ? { ...conflict, lower } : [];
  });
}
