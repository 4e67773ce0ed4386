import type { JSX } from 'preact';
import { isMerged } from '../../authoring/advice/claims.ts';
import type { Id } from '../../core/identifier.ts';
import type { Copy, Snapshot } from '../../resources/snapshot.ts';
import { useTranslate } from '../context.ts';
import { shortId } from './parts.tsx';

/** A file, and what becomes of each pack's copy of it. */
export function FileCopies({ snapshot, id }: { snapshot: Snapshot; id: Id }): JSX.Element {
  const t = useTranslate();
  // The base has several layers, which are one pack to the user.
  const copies = snapshot.copies(id).filter(({ pack }, at, all) => pack !== all[at - 1]?.pack);
  const counted = copies.filter(({ filteredBy }) => !filteredBy);
  const metadata = snapshot.get(id)?.metadata;

  function verdictOf(copy: Copy): [tone: string | undefined, text: string] {
    if (copy.filteredBy) return ['warning', t('restitch.copy.filtered', copy.pack, copy.filteredBy)];
    if (isMerged(id) && counted.length > 1) return ['info', t('restitch.copy.merged', copy.pack)];
    return copy === counted[0]
      ? ['success', t('restitch.copy.wins', copy.pack)]
      : [undefined, t('restitch.copy.hidden', copy.pack)];
  }
  const verdicts = copies.map((copy) => [...verdictOf(copy), copy.path]);
  if (copies.length === 0) verdicts.push(['error', t('restitch.copy.none')]);
  if (metadata) verdicts.push(['info', t('restitch.copy.metadata', metadata.pack), metadata.path]);
  const isInOverlay = counted.length > 0 && !counted[0].path.startsWith('assets/');
  return (
    <div class="file-copies">
      <code>{isInOverlay ? counted[0].path : shortId(id)}</code>
      {verdicts.map(([tone, text, path], at) => (
        <span key={at} class="tag" data-tone={tone} title={path}>
          {text}
        </span>
      ))}
    </div>
  );
}
