import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { plainText } from '../../core/text/runs.ts';
import { useStrings, useTranslate } from '../context.ts';
import { Button, IconButton } from '../parts/button.tsx';
import { Icon, type IconName } from '../parts/icon.tsx';
import { RichText } from '../parts/rich-text.tsx';
import { DeleteQuestion } from './delete-question.tsx';
import type { PackActions, PackEntry } from './listing.ts';
import { RetryButton } from './recovery-buttons.tsx';

export const PACK_DRAG_TYPE = 'application/x-restitch-pack';

const KIND_ICONS: Readonly<Record<PackEntry['kind'], IconName>> = {
  archive: 'file',
  folder: 'folder',
  url: 'globe',
  bundled: 'cube',
};

interface PackCardProps {
  readonly pack: PackEntry;
  readonly actions: Pick<PackActions, 'deletePack' | 'undoUpdate' | 'keepBoth' | 'forgetEarlier' | 'retry'>;
  /** Set for a selected pack; a move that is barred is undefined. */
  readonly moves?: { readonly up?: () => void; readonly down?: () => void };
  onToggle(): void;
}

export function PackCard({ pack, actions, moves, onToggle }: PackCardProps): JSX.Element {
  const t = useTranslate();
  const lookup = useStrings();
  const [deleting, setDeleting] = useState(false);
  const [draggedOver, setDraggedOver] = useState(false);
  const { id, status, compatibility } = pack;
  const name = plainText(pack.title, lookup);

  return (
    <li
      class="pack"
      data-pack={id}
      data-status={status}
      data-dragged-over={draggedOver}
      draggable={!pack.fixed}
      onDragStart={(event) => event.dataTransfer?.setData(PACK_DRAG_TYPE, id)}
      onDragOver={(event) =>
        setDraggedOver(moves !== undefined && !!event.dataTransfer?.types.includes(PACK_DRAG_TYPE))
      }
      onDragLeave={() => setDraggedOver(false)}
      onDrop={() => setDraggedOver(false)}
    >
      <div class="pack-icon">
        {pack.iconUrl ? <img src={pack.iconUrl} alt="" draggable={false} /> : <Icon name={KIND_ICONS[pack.kind]} />}
      </div>
      {deleting ? (
        <DeleteQuestion name={name} onDelete={() => actions.deletePack(id)} onEnd={() => setDeleting(false)} />
      ) : (
        <>
          <div class="pack-text">
            <h3 title={id}>
              <RichText text={pack.title} />
            </h3>
            <p class="pack-description" title={plainText(pack.description, lookup)}>
              <RichText text={pack.description} />
            </p>
            <div class="row">
              <span class="tag">{t(`restitch.pack.${pack.required ? 'required' : pack.kind}`)}</span>
              {(status === 'lapsed' || status === 'unavailable') && (
                <span class="tag" data-tone="error">
                  {t(`restitch.pack.${status}`)}
                </span>
              )}
              {status === 'ready' && compatibility !== 'compatible' && (
                <span class="tag" data-tone="warning">
                  {t(`restitch.pack.${compatibility}`)}
                </span>
              )}
              {(status === 'lapsed' || (status === 'unavailable' && moves)) && (
                <RetryButton actions={actions} pack={pack} />
              )}
            </div>
            {pack.hasEarlier && (
              <div class="row wrapping">
                <span class="muted">{t('restitch.update')}</span>
                <Button onClick={() => actions.undoUpdate(id)}>{t('restitch.update.undo')}</Button>
                <Button onClick={() => actions.keepBoth(id)}>{t('restitch.update.keep_both')}</Button>
                <IconButton
                  icon="close"
                  label={t('restitch.update.forget', name)}
                  onClick={() => actions.forgetEarlier(id)}
                />
              </div>
            )}
          </div>
          {pack.deletable && (
            <IconButton icon="trash" label={t('restitch.pack.delete', name)} onClick={() => setDeleting(true)} />
          )}
          <div class="pack-moves">
            {moves &&
              (['up', 'down'] as const).map((way) => (
                <IconButton
                  key={way}
                  icon={way}
                  label={t(`restitch.pack.${way}`, name)}
                  idle={moves[way] === undefined}
                  onClick={() => moves[way]?.()}
                />
              ))}
            <IconButton
              icon={moves ? 'minus' : 'plus'}
              label={t(moves ? 'restitch.pack.deselect' : 'restitch.pack.select', name)}
              idle={moves && pack.required}
              onClick={onToggle}
            />
          </div>
        </>
      )}
    </li>
  );
}
