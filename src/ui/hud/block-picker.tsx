import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { pathOf } from '../../core/identifier.ts';
import { stackOf } from '../../core/item-stack.ts';
import { useModel, useTranslate, useUiModel } from '../context.ts';
import { fillSelectedSlot } from '../hotbar.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { indexAfterKey, VirtualList } from '../parts/virtual-list.tsx';
import { matchesSearch } from '../search.ts';
import { BlockIcon, blockName } from './block-icon.tsx';

const COLUMNS = 9;

export function BlockPicker(): JSX.Element {
  const model = useUiModel();
  const t = useTranslate();
  const lookup = useModel('strings');
  const blocks = useModel('blocks');
  const [search, setSearch] = useState('');
  const [active, setActive] = useState(0);
  const found = useMemo(() => {
    const matches = matchesSearch(search);
    const named = blocks.map((id) => ({ id, name: blockName(id, lookup) }));
    const kept = named.filter(({ id, name }) => matches(`${name} ${pathOf(id)}`));
    // The shortest name is the nearest match: 'stone' finds Stone before Cobblestone Stairs.
    return search.trim() === '' ? kept : kept.sort((a, b) => a.name.length - b.name.length);
  }, [blocks, lookup, search]);

  const close = (): void => model.screen.set(undefined);
  const take = ({ id }: (typeof found)[number]): void =>
    model.hotbar.update((hotbar) => fillSelectedSlot(hotbar, stackOf(id)));

  function onSearchKey(event: KeyboardEvent): void {
    const next = event.key.startsWith('Arrow') ? indexAfterKey(event.key, active, found.length, COLUMNS) : undefined;
    if (next !== undefined) setActive(next);
    if (event.key !== 'Enter' || active >= found.length) return;
    take(found[active]);
    close();
  }

  return (
    <Dialog class="block-picker" label={t('restitch.blocks')} onClose={close}>
      <div class="window-head">
        <h2>{t('restitch.blocks')}</h2>
        <input
          type="search"
          data-autofocus
          aria-label={t('restitch.blocks.search', blocks.length)}
          placeholder={t('restitch.blocks.search', blocks.length)}
          value={search}
          onKeyDown={onSearchKey}
          onInput={(event) => {
            setSearch(event.currentTarget.value);
            setActive(0);
          }}
        />
        <Button onClick={close}>{t('restitch.done')}</Button>
      </div>
      {found.length === 0 ? (
        <p class="empty">{t('restitch.blocks.none')}</p>
      ) : (
        <VirtualList
          id="block-list"
          label={t('restitch.blocks')}
          items={found}
          columns={COLUMNS}
          rowHeight={104}
          active={active}
          onActive={setActive}
          onChoose={take}
        >
          {({ id, name }) => (
            <div class="block-cell" title={`${name}\n${id}`}>
              <BlockIcon block={id} />
              <span>{name}</span>
            </div>
          )}
        </VirtualList>
      )}
      <div class="window-foot">
        <p class="muted">{t('restitch.blocks.help')}</p>
      </div>
    </Dialog>
  );
}
