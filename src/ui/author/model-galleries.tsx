import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { PINNED_CONTROLS } from '../../assets/items/context.ts';
import { blockCatalogOf, describeState } from '../../assets/models/block-catalog.ts';
import { plainStack } from '../../authoring/scenes/find/items.ts';
import type { Id } from '../../core/identifier.ts';
import { stackOf, withComponents } from '../../core/item-stack.ts';
import { useStore, useTranslate } from '../context.ts';
import type { GuiKit } from '../hud/gui/state.ts';
import { ItemIcon } from '../inventory/item-icon.tsx';
import { Button } from '../parts/button.tsx';
import { useAwaited } from '../parts/use-awaited.ts';
import { PictureButtons, pictureOf } from '../pictures/picture-buttons.tsx';
import type { GalleryProps } from './bench.ts';
import { BlockDetails, type BlockParts } from './block-details.tsx';
import { ItemDetails, type ItemParts } from './item-details.tsx';
import { Browser } from './parts.tsx';
import { ShowButton } from './show-button.tsx';
import { useChangedThings } from './use-changed-by.tsx';
import { usePreview } from './use-preview.ts';
import { useShowroom } from './use-showroom.ts';

export function BlockGallery({
  bench,
  assets,
}: GalleryProps<BlockParts | 'itemModels' | 'kit' | 'scenes' | 'pictures'>): JSX.Element {
  const t = useTranslate();
  const enter = useShowroom(bench);
  const items = useStore(bench.itemModels);
  const itemIds = useMemo(() => new Set(items?.ids()), [items]);
  const [changed, packChoice, pack] = useChangedThings(bench, assets, 'block');
  const preview = usePreview(bench, 'block', changed);
  const { value: catalog, error } = useAwaited(() => blockCatalogOf(assets), [assets]);
  const ids = useMemo(() => changed?.map(({ id }) => id) ?? [...(catalog?.keys() ?? [])], [changed, catalog]);
  if (!catalog) return <p class="empty">{error}</p>;
  const also = changed?.map(({ id, state = 0 }) => ({ block: id, state }));
  const tools = (
    <>
      {packChoice}
      <Button icon="cube" onClick={() => enter(pack ? { kind: 'pack', pack, also } : { kind: 'all' })}>
        {t('restitch.showroom')}
      </Button>
    </>
  );
  return (
    <Browser
      label={t('restitch.galleries.blocks')}
      ids={ids}
      tools={tools}
      onMark={preview.show}
      icon={(id) => itemIds.has(id) && <ItemTile kit={bench.kit} id={id} />}
    >
      {(id) => {
        const block = catalog.get(id);
        const state = changed?.find((each) => each.id === id)?.state;
        return (
          block && (
            <>
              <div class="row">
                <ShowButton bench={bench} entry={preview.entryOf(id)} />
                <PictureButtons
                  name={id}
                  png={async () => {
                    const { state } = preview.entryOf(id);
                    const shot = { kind: 'block', id: state === undefined ? id : describeState(block, state) } as const;
                    return (await pictureOf(bench.pictures, shot)).png;
                  }}
                />
              </div>
              <BlockDetails
                key={id}
                bench={bench}
                assets={assets}
                block={block}
                startState={state}
                onState={(next) => preview.show(id, { state: next })}
              />
            </>
          )
        );
      }}
    </Browser>
  );
}

function ItemTile({ kit, id }: { kit: GuiKit; id: Id }): JSX.Element {
  return <ItemIcon kit={kit} stack={useMemo(() => stackOf(id), [id])} />;
}

export function ItemGallery({
  bench,
  assets,
  start,
}: GalleryProps<ItemParts | 'kit' | 'scenes' | 'screen'>): JSX.Element {
  const t = useTranslate();
  const items = useStore(bench.itemModels);
  const [changed, packChoice] = useChangedThings(bench, assets, 'item');
  const preview = usePreview(bench, 'item', changed);
  const ids = useMemo(() => changed?.map(({ id }) => id) ?? items?.ids() ?? [], [changed, items]);
  return (
    <Browser
      label={t('restitch.galleries.items')}
      ids={ids}
      start={start}
      tools={packChoice}
      onMark={preview.show}
      picture={(id) => <ItemTile kit={bench.kit} id={id} />}
    >
      {(id) => (
        <>
          <ShowButton bench={bench} entry={preview.entryOf(id)} />
          <ItemDetails
            key={id}
            bench={bench}
            assets={assets}
            stack={stackOf(id)}
            onControls={(controls) =>
              preview.show(id, { stack: withComponents(plainStack(id), { [PINNED_CONTROLS]: controls }) })
            }
          />
        </>
      )}
    </Browser>
  );
}
