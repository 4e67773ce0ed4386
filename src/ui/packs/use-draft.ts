import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useClient, useModel, useUiModel } from '../context.ts';
import { type Draft, isSameDraft, rebaseDraft } from './draft.ts';

export interface DraftEditor {
  readonly draft: Draft;
  readonly changed: boolean;
  edit(draft: Draft): void;
  apply(): void;
  discard(): void;
}

/** The selection as it is being edited. As in the game, leaving the screen applies it. */
export function useDraft(): DraftEditor {
  const model = useUiModel();
  const { actions } = useClient();
  const { all, selection } = useModel('packs');
  const [edited, setEdited] = useState({ ids: selection, basis: selection });
  const exists = (id: string): boolean => selection.includes(id) || all.some((pack) => pack.id === id);
  const draft = rebaseDraft(edited.ids, edited.basis, selection).filter(exists);
  const changed = !isSameDraft(draft, selection);
  const edit = (ids: Draft): void => setEdited({ ids, basis: selection });

  function apply(): void {
    if (!changed) return;
    edit(selection);
    actions.select(draft);
  }

  const latestApply = useRef(apply);
  latestApply.current = apply;
  useLayoutEffect(
    () => () => {
      if (model.crash.get() === undefined) latestApply.current();
    },
    [model],
  );

  return { draft, changed, edit, apply, discard: () => edit(selection) };
}
