import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { blockCatalogOf } from '../../assets/models/block-catalog.ts';
import { fileIdOf } from '../../core/identifier.ts';
import { useStore, useTranslate } from '../context.ts';
import { useAwaited } from '../parts/use-awaited.ts';
import type { PanelProps } from './bench.ts';
import { BlockDetails, type BlockParts } from './block-details.tsx';
import { FileCopies } from './file-copies.tsx';
import { ItemDetails, type ItemParts } from './item-details.tsx';
import { Pane } from './parts.tsx';

export function InspectorPanel(props: PanelProps<BlockParts | ItemParts | 'pointedBlock' | 'hotbar'>): JSX.Element {
  const { bench, assets } = props;
  const t = useTranslate();
  const [pointed] = useState(bench.pointedBlock);
  const { slots, selected } = useStore(bench.hotbar);
  const held = slots[selected];
  const { value: catalog, error } = useAwaited(() => blockCatalogOf(assets), [assets]);
  const block = pointed && catalog?.get(pointed.block);
  return (
    <div class="panel split">
      <Pane label={t('restitch.inspector.block')}>
        <h2 class="heading">{t('restitch.inspector.block')}</h2>
        {(!pointed || error) && <p class="empty">{error ?? t('restitch.inspector.no_block')}</p>}
        {block && <BlockDetails {...props} block={block} startState={pointed.state} />}
        {pointed && catalog && !block && (
          <FileCopies snapshot={assets.snapshot} id={fileIdOf(pointed.block, 'blockstates', '.json')} />
        )}
      </Pane>
      <Pane label={t('restitch.inspector.item')}>
        <h2 class="heading">{t('restitch.inspector.item')}</h2>
        {held ? (
          <ItemDetails key={held.id} {...props} stack={held} />
        ) : (
          <p class="empty">{t('restitch.inspector.no_item')}</p>
        )}
      </Pane>
    </div>
  );
}
