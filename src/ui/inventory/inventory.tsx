import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ItemStack } from '../../core/item-stack.ts';
import { plainText } from '../../core/text/runs.ts';
import { CARRIED_SLOTS, type GameMode, type Slot } from '../../protocol/play-state.ts';
import { useStore, useStrings, useTranslate } from '../context.ts';
import type { ScreenProps } from '../extension.ts';
import { fillSelectedSlot, selectSlot } from '../hotbar.ts';
import type { GuiKit } from '../hud/gui/state.ts';
import { useItemTooltip } from '../hud/gui/tooltip.tsx';
import type { HotbarProps } from '../hud/hotbar-view.tsx';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { matchesSearch, SearchField } from '../parts/search-field.tsx';
import { indexAfterKey, VirtualList } from '../parts/virtual-list.tsx';
import { type ServerLine, useMessage } from '../use-message.ts';
import { ItemIcon } from './item-icon.tsx';
import './inventory.css';

const COLUMNS = 9;

interface Offer {
  readonly stack: ItemStack;
  /** Where it lies, if the player carries it. */
  readonly slot?: number;
}

interface Entry extends Offer {
  readonly name: string;
}

export interface InventoryProps extends HotbarProps {
  readonly link: ServerLine;
  /** Every item there is. */
  offered(): readonly ItemStack[];
}

/** What tells apart the stacks of one item: ' #7'. */
function variantOf({ components }: ItemStack): string {
  const data = components['minecraft:custom_model_data'];
  return data === undefined || data === null ? '' : ` #${typeof data === 'object' ? Object.values(data).join() : data}`;
}

function carriedIn(slots: readonly Slot[]): Offer[] {
  return slots.slice(0, CARRIED_SLOTS).flatMap((stack, slot) => (stack ? { stack, slot } : []));
}

export function Inventory({ kit, hotbar, link, offered, close }: InventoryProps & ScreenProps): JSX.Element {
  const t = useTranslate();
  const lookup = useStrings();
  const looks = useStore(kit.itemLooks);
  const [search, setSearch] = useState('');
  const [active, setActive] = useState(0);
  const gameMode = useMessage(link, 'self')?.gameMode ?? 'creative';
  const slots = useMessage(link, 'inventory')?.slots;
  const carried = gameMode === 'creative' ? undefined : slots;
  const entries = useMemo(() => {
    const offers: Offer[] = carried ? carriedIn(carried) : offered().map((stack) => ({ stack }));
    const nameOf = (stack: ItemStack): string => plainText(looks?.name(stack) ?? stack.id, lookup) + variantOf(stack);
    return offers.map((offer) => ({ ...offer, name: nameOf(offer.stack) }));
  }, [offered, carried, looks, lookup]);
  const found = useMemo(() => {
    const matches = matchesSearch(search);
    const kept = entries.filter(({ stack, name }) => matches(`${name} ${stack.id.replace(/^minecraft:/, '')}`));
    // The shortest name is the nearest match: 'stone' finds Stone before Cobblestone Stairs.
    return search.trim() === '' ? kept : kept.sort((a, b) => a.name.length - b.name.length);
  }, [entries, search]);

  function take({ stack, slot }: Entry): void {
    if (slot === undefined) hotbar.update((bar) => fillSelectedSlot(bar, stack));
    else void link.request({ kind: 'swap_slots', from: slot, to: hotbar.get().selected });
  }

  function onSearchKey(event: KeyboardEvent): void {
    const next = event.key.startsWith('Arrow') ? indexAfterKey(event.key, active, found.length, COLUMNS) : undefined;
    if (next !== undefined) setActive(next);
    if (event.key !== 'Enter' || active >= found.length) return;
    take(found[active]);
    close();
  }

  return (
    <Dialog class="inventory" label={t('restitch.items')} onClose={close}>
      <div class="window-head">
        <h2>{t('restitch.items')}</h2>
        <SearchField
          data-autofocus
          label={t('restitch.items.search', entries.length)}
          value={search}
          onKeyDown={onSearchKey}
          onSearch={(text) => {
            setSearch(text);
            setActive(0);
          }}
        />
        <Button onClick={close}>{t('restitch.done')}</Button>
      </div>
      {gameMode !== 'creative' && <ModeNote link={link} gameMode={gameMode} />}
      {found.length === 0 ? (
        <p class="empty">{t('restitch.items.none')}</p>
      ) : (
        <VirtualList
          id="item-list"
          label={t('restitch.items')}
          items={found}
          columns={COLUMNS}
          rowHeight={92}
          active={active}
          onActive={setActive}
          onChoose={take}
        >
          {(entry) => <Cell kit={kit} {...entry} />}
        </VirtualList>
      )}
      <div class="window-foot">
        <Slots kit={kit} hotbar={hotbar} />
        <p class="muted">{t('restitch.items.help')}</p>
      </div>
    </Dialog>
  );
}

/** Says why not every item is on offer. Only an operator may change that, which the server's answer tells. */
function ModeNote({ link, gameMode }: { link: ServerLine; gameMode: GameMode }): JSX.Element {
  const t = useTranslate();
  const [refusal, setRefusal] = useState<string>();

  async function switchMode(): Promise<void> {
    const { ok, output } = await link.request({ kind: 'command', text: '/gamemode creative' });
    if (!ok) setRefusal(output[0]);
  }

  return (
    <div class="mode-note">
      <p role="status">
        {t('restitch.items.carried', gameMode)} {refusal}
      </p>
      <Button onClick={switchMode}>{t('restitch.items.creative')}</Button>
    </div>
  );
}

function Cell({ kit, stack, name, slot }: Entry & { kit: GuiKit }): JSX.Element {
  return (
    <div class="item-cell" {...useItemTooltip(kit, stack)}>
      <ItemIcon kit={kit} stack={stack} />
      <span>{slot !== undefined && stack.count > 1 ? `${stack.count} × ${name}` : name}</span>
    </div>
  );
}

function Slots({ kit, hotbar }: HotbarProps): JSX.Element {
  const t = useTranslate();
  const { slots, selected } = useStore(hotbar);
  return (
    <fieldset class="inventory-slots" aria-label={t('restitch.items.slots')}>
      {slots.map((stack, slot) => (
        <button
          key={slot}
          type="button"
          aria-label={t('restitch.items.slot', slot + 1)}
          aria-pressed={slot === selected}
          onClick={() => hotbar.update((bar) => selectSlot(bar, slot))}
        >
          {stack && <ItemIcon kit={kit} stack={stack} />}
        </button>
      ))}
    </fieldset>
  );
}
