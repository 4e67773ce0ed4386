import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ItemStack } from '../../core/item-stack.ts';
import { plainText } from '../../core/text/runs.ts';
import type { Action, Outcome } from '../../protocol/messages.ts';
import { CARRIED_SLOTS, type GameMode, type Slot } from '../../protocol/play-state.ts';
import { useModel, useTranslate, useUiModel } from '../context.ts';
import type { UiScreen } from '../extension.ts';
import { fillSelectedSlot, selectSlot } from '../hotbar.ts';
import { useItemTooltip } from '../hud/gui/tooltip.tsx';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { indexAfterKey, VirtualList } from '../parts/virtual-list.tsx';
import { matchesSearch } from '../search.ts';
import { type MessageSource, useMessage } from '../use-message.ts';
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

/** The server knows the game mode, and what the player carries. */
export interface InventoryLink extends MessageSource {
  request(action: Action): Promise<Outcome>;
}

interface InventoryProps {
  readonly link: InventoryLink;
  /** Every item there is. */
  offered(): readonly ItemStack[];
}

export function inventoryScreen(props: InventoryProps): UiScreen {
  const Body = (): JSX.Element => <Inventory {...props} />;
  return {
    kind: 'window',
    inToolbar: false,
    name: 'blocks',
    label: 'restitch.items',
    icon: 'cube',
    key: 'blocks',
    Body,
  };
}

/** What tells apart the stacks of one item: ' #7'. */
function variantOf({ components }: ItemStack): string {
  const data = components['minecraft:custom_model_data'];
  return data === undefined || data === null ? '' : ` #${typeof data === 'object' ? Object.values(data).join() : data}`;
}

function carriedIn(slots: readonly Slot[]): Offer[] {
  return slots.slice(0, CARRIED_SLOTS).flatMap((stack, slot) => (stack ? { stack, slot } : []));
}

function Inventory({ link, offered }: InventoryProps): JSX.Element {
  const model = useUiModel();
  const t = useTranslate();
  const lookup = useModel('strings');
  const looks = useModel('itemLooks');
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

  const close = (): void => model.screen.set(undefined);

  function take({ stack, slot }: Entry): void {
    if (slot === undefined) model.hotbar.update((hotbar) => fillSelectedSlot(hotbar, stack));
    else void link.request({ kind: 'swap_slots', from: slot, to: model.hotbar.get().selected });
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
        <input
          type="search"
          data-autofocus
          aria-label={t('restitch.items.search', entries.length)}
          placeholder={t('restitch.items.search', entries.length)}
          value={search}
          onKeyDown={onSearchKey}
          onInput={(event) => {
            setSearch(event.currentTarget.value);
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
          {(entry) => <Cell {...entry} />}
        </VirtualList>
      )}
      <div class="window-foot">
        <Slots />
        <p class="muted">{t('restitch.items.help')}</p>
      </div>
    </Dialog>
  );
}

/** Says why not every item is on offer. Only an operator may change that, which the server's answer tells. */
function ModeNote({ link, gameMode }: { link: InventoryLink; gameMode: GameMode }): JSX.Element {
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

function Cell({ stack, name, slot }: Entry): JSX.Element {
  return (
    <div class="item-cell" {...useItemTooltip(stack)}>
      <ItemIcon stack={stack} />
      <span>{slot !== undefined && stack.count > 1 ? `${stack.count} × ${name}` : name}</span>
    </div>
  );
}

function Slots(): JSX.Element {
  const model = useUiModel();
  const t = useTranslate();
  const { slots, selected } = useModel('hotbar');
  return (
    <fieldset class="inventory-slots" aria-label={t('restitch.items.slots')}>
      {slots.map((stack, slot) => (
        <button
          key={slot}
          type="button"
          aria-label={t('restitch.items.slot', slot + 1)}
          aria-pressed={slot === selected}
          onClick={() => model.hotbar.update((hotbar) => selectSlot(hotbar, slot))}
        >
          {stack && <ItemIcon stack={stack} />}
        </button>
      ))}
    </fieldset>
  );
}
