import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { sameItems } from '../../reload/recorder.ts';
import { type Draft, rebaseDraft } from './draft.ts';
import type { PackActions, PackListing } from './listing.ts';

export interface DraftEditor {
  readonly draft: Draft;
  readonly changed: boolean;
  edit(draft: Draft): void;
  apply(): void;
  discard(): void;
}

/** The selection as it is being edited. As in the game, leaving the screen applies it. */
export function useDraft({ all, selection }: PackListing, select: PackActions['select']): DraftEditor {
  const [edited, setEdited] = useState({ ids: selection, basis: selection });
  const exists = (id: string): boolean => selection.includes(id) || all.some((pack) => pack.id === id);
  const draft = rebaseDraft(edited.ids, edited.basis, selection).filter(exists);
  const changed = !sameItems(draft, selection);
  const edit = (ids: Draft): void => setEdited({ ids, basis: selection });

  function apply(): void {
    if (!changed) return;
    edit(selection);
    select(draft);
  }

  const latestApply = useRef(apply);
  latestApply.current = apply;
  useLayoutEffect(() => () => latestApply.current(), []);

  return { draft, changed, edit, apply, discard: () => edit(selection) };
}
