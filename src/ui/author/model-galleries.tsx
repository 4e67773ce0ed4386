import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { blockCatalogOf } from '../../assets/models/block-catalog.ts';
import { blocksUsing } from '../../assets/models/users.ts';
import { filesChangedBy } from '../../authoring/inspection/galleries.ts';
import type { Id } from '../../core/identifier.ts';
import { stackOf } from '../../core/item-stack.ts';
import { useStore, useTranslate } from '../context.ts';
import type { GuiKit } from '../hud/gui/state.ts';
import { ItemIcon } from '../inventory/item-icon.tsx';
import { Button } from '../parts/button.tsx';
import { useAwaited } from '../parts/use-awaited.ts';
import type { GalleryProps } from './bench.ts';
import { BlockDetails, type BlockParts } from './block-details.tsx';
import { ItemDetails, type ItemParts } from './item-details.tsx';
import { Browser } from './parts.tsx';
import { useChangedBy, useChangedEntries } from './use-changed-by.tsx';
import { useShowroom } from './use-showroom.ts';

export function BlockGallery({ bench, assets }: GalleryProps<BlockParts | 'itemModels' | 'kit'>): JSX.Element {
  const t = useTranslate();
  const enter = useShowroom(bench);
  const items = useStore(bench.itemModels);
  const itemIds = useMemo(() => new Set(items?.ids()), [items]);
  const [pack, packChoice] = useChangedBy(bench);
  const { value, error } = useAwaited(async () => {
    const catalog = await blockCatalogOf(assets);
    const changed = pack === undefined ? undefined : await blocksUsing(assets, filesChangedBy(assets.snapshot, pack));
    return { catalog, changed, ids: changed?.map(({ block }) => block) ?? [...catalog.keys()] };
  }, [assets, pack]);
  if (!value) return <p class="empty">{error}</p>;
  const tools = (
    <>
      {packChoice}
      <Button icon="cube" onClick={() => enter(pack ? { kind: 'pack', pack } : { kind: 'all' })}>
        {t('restitch.showroom')}
      </Button>
    </>
  );
  return (
    <Browser
      label={t('restitch.galleries.blocks')}
      ids={value.ids}
      tools={tools}
      icon={(id) => itemIds.has(id) && <ItemTile kit={bench.kit} id={id} />}
    >
      {(id) => {
        const block = value.catalog.get(id);
        const state = value.changed?.find((each) => each.block === id)?.state;
        return block && <BlockDetails key={id} bench={bench} assets={assets} block={block} startState={state} />;
      }}
    </Browser>
  );
}

function ItemTile({ kit, id }: { kit: GuiKit; id: Id }): JSX.Element {
  return <ItemIcon kit={kit} stack={useMemo(() => stackOf(id), [id])} />;
}

export function ItemGallery({ bench, assets, start }: GalleryProps<ItemParts | 'kit'>): JSX.Element {
  const t = useTranslate();
  const items = useStore(bench.itemModels);
  const [changed, packChoice] = useChangedEntries(bench, assets, 'items');
  const ids = useMemo(() => changed ?? items?.ids() ?? [], [changed, items]);
  return (
    <Browser
      label={t('restitch.galleries.items')}
      ids={ids}
      start={start}
      tools={packChoice}
      picture={(id) => <ItemTile kit={bench.kit} id={id} />}
    >
      {(id) => <ItemDetails key={id} bench={bench} assets={assets} stack={stackOf(id)} />}
    </Browser>
  );
}
