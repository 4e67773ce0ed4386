import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Store } from '../../core/store.ts';
import { useStore, useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { addPack, type Draft, movePack } from './draft.ts';
import { JarCard } from './jar-card.tsx';
import type { PackActions, PackEntry, PackListing } from './listing.ts';
import { PACK_DRAG_TYPE, PackCard } from './pack-card.tsx';
import { AddPacks, PackSources } from './pack-sources.tsx';
import { RestoreButtons } from './recovery-buttons.tsx';
import { useDraft } from './use-draft.ts';

/** Stands in for a selected pack of which only the id is left. */
function lostPack(id: string): PackEntry {
  const flags = { required: false, fixed: false, deletable: false };
  return { id, title: id, description: '', kind: 'archive', compatibility: 'unknown', status: 'unavailable', ...flags };
}

export interface PackPanelProps {
  readonly packs: Store<PackListing>;
  readonly actions: PackActions;
}

export function PackPanel({ packs, actions }: PackPanelProps): JSX.Element {
  const t = useTranslate();
  const listing = useStore(packs);
  const { all, base, rollback } = listing;
  const { draft, changed, edit, apply, discard } = useDraft(listing, actions.select);
  const entryOf = (id: string): PackEntry => all.find((pack) => pack.id === id) ?? lostPack(id);
  const isFixed = (id: string): boolean => entryOf(id).fixed;
  const withPack = (id: string): Draft => (draft.includes(id) ? draft : addPack(draft, id, isFixed));
  const without = (id: string): Draft => draft.filter((other) => other !== id || entryOf(id).required);

  // A card that moves loses the focus, so it is handed to the same button in the card's new place.
  const panel = useRef<HTMLDivElement>(null);
  const refocus = useRef<{ id: string; button: number }>(undefined);
  useLayoutEffect(() => {
    if (refocus.current === undefined) return;
    const { id, button } = refocus.current;
    refocus.current = undefined;
    const selector = `[data-pack="${CSS.escape(id)}"] .pack-moves button`;
    [...(panel.current?.querySelectorAll<HTMLElement>(selector) ?? [])].at(button)?.focus();
  });

  function change(id: string, button: number, next: Draft): void {
    refocus.current = { id, button };
    edit(next);
  }

  function mover(id: string, step: 1 | -1): (() => void) | undefined {
    const next = movePack(draft, id, draft.indexOf(id) + step, isFixed);
    return next.indexOf(id) === draft.indexOf(id) ? undefined : () => change(id, step === 1 ? 0 : 1, next);
  }

  function dropAmongSelected(id: string, onto: string | undefined): void {
    // The empty space under the cards means "just above the bottom pack", which would hide whatever lay beneath it.
    const place = onto === undefined ? 1 : draft.indexOf(onto) + (draft.includes(id) ? 0 : 1);
    edit(movePack(withPack(id), id, place, isFixed));
  }

  const available = all.filter(({ id }) => !draft.includes(id));
  return (
    <>
      <div ref={panel} class="panel packs">
        <PackList
          title={t('restitch.packs.available')}
          onDrop={(id) => edit(without(id))}
          foot={<AddPacks actions={actions} />}
        >
          {available.map((pack) => (
            <PackCard
              actions={actions}
              key={pack.id}
              pack={pack}
              onToggle={() => change(pack.id, -1, withPack(pack.id))}
            />
          ))}
          {available.length === 0 && <li class="empty">{t('restitch.packs.none')}</li>}
          {base.jars.map((jar) => (
            <JarCard key={jar.id} jar={jar} inUse={jar.id === base.jarId} actions={actions} />
          ))}
        </PackList>
        <PackList
          title={t('restitch.packs.selected')}
          note={t('restitch.packs.order')}
          onDrop={dropAmongSelected}
          foot={
            <div class="row">
              <p class="muted grow" role="status">
                {changed && t('restitch.packs.changed')}
              </p>
              <Button look="quiet" aria-disabled={!changed} onClick={discard}>
                {t('restitch.packs.discard')}
              </Button>
              <Button look="primary" aria-disabled={!changed} onClick={apply}>
                {t('restitch.packs.apply')}
              </Button>
            </div>
          }
        >
          {rollback?.dismissed && (
            <li class="row wrapping">
              <p class="muted grow">{t('restitch.rollback', rollback.culprit.pack)}</p>
              <RestoreButtons actions={actions} rollback={rollback} />
            </li>
          )}
          {draft.toReversed().map((id) => (
            <PackCard
              actions={actions}
              key={id}
              pack={entryOf(id)}
              moves={{ up: mover(id, 1), down: mover(id, -1) }}
              onToggle={() => change(id, -1, without(id))}
            />
          ))}
        </PackList>
      </div>
      <PackSources listing={listing} actions={actions} />
    </>
  );
}

interface PackListProps {
  readonly title: string;
  readonly note?: string;
  readonly foot: ComponentChildren;
  readonly children: ComponentChildren;
  onDrop(id: string, onto: string | undefined): void;
}

function PackList({ title, note, foot, children, onDrop }: PackListProps): JSX.Element {
  function onDragOver(event: DragEvent): void {
    if (event.dataTransfer?.types.includes(PACK_DRAG_TYPE)) event.preventDefault();
  }

  function onDropped(event: DragEvent): void {
    const id = event.dataTransfer?.getData(PACK_DRAG_TYPE);
    if (!id || !(event.target instanceof Element)) return;
    event.preventDefault();
    event.stopPropagation();
    onDrop(id, event.target.closest<HTMLElement>('[data-pack]')?.dataset.pack);
  }

  return (
    <div class="pack-list">
      <div class="row">
        <h2 class="heading grow">{title}</h2>
        <p class="muted">{note}</p>
      </div>
      <ul aria-label={title} onDragOver={onDragOver} onDrop={onDropped}>
        {children}
      </ul>
      {foot}
    </div>
  );
}
