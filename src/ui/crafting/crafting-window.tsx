import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CARRIED_SLOTS, HOTBAR_SLOTS, type Slot } from '../../protocol/play-state.ts';
import { useTranslate } from '../context.ts';
import type { ScreenProps } from '../extension.ts';
import type { GuiKit } from '../hud/gui/state.ts';
import { useItemTooltip } from '../hud/gui/tooltip.tsx';
import { ItemIcon } from '../inventory/item-icon.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { type ServerLine, useMessage } from '../use-message.ts';
import './crafting.css';

export interface CraftingProps {
  readonly kit: GuiKit;
  readonly link: ServerLine;
}

const ICON_SIZE = 64;

interface CellProps {
  readonly kit: GuiKit;
  readonly stack: Slot;
  readonly chosen?: boolean;
  onClick(): void;
}

function Cell({ kit, stack, chosen, onClick }: CellProps): JSX.Element {
  const t = useTranslate();
  const label = stack ? `${stack.count} ${stack.id}` : t('restitch.crafting.empty');
  return (
    <button
      type="button"
      class="craft-cell"
      data-repeats
      aria-label={label}
      aria-pressed={chosen}
      onClick={onClick}
      {...useItemTooltip(kit, stack ?? undefined)}
    >
      {stack && <ItemIcon kit={kit} stack={stack} size={ICON_SIZE} class="" />}
      {stack && stack.count > 1 && <span>{stack.count}</span>}
    </button>
  );
}

export function CraftingWindow({ kit, link, close }: CraftingProps & ScreenProps): JSX.Element {
  const t = useTranslate();
  const slots = useMessage(link, 'inventory')?.slots ?? [];
  const { grid = [], result = null } = useMessage(link, 'crafting') ?? {};
  const [chosen, setChosen] = useState<number>();
  useEffect(() => () => void link.request({ kind: 'clear_grid' }), [link]);

  const inHand = chosen !== undefined && slots[chosen] ? chosen : undefined;
  function choose(slot: number): void {
    const movesToEmpty = inHand !== undefined && !slots[slot];
    if (movesToEmpty) void link.request({ kind: 'swap_slots', from: inHand, to: slot });
    setChosen(movesToEmpty || slot === inHand ? undefined : slot);
  }
  // The hotbar is the last row, as in the game.
  const order = Array.from({ length: CARRIED_SLOTS }, (_, index) => (index + HOTBAR_SLOTS) % CARRIED_SLOTS);

  return (
    <Dialog class="crafting" label={t('restitch.crafting')} onClose={close}>
      <h2>{t('restitch.crafting')}</h2>
      <div class="craft-bench">
        <fieldset class="craft-grid" aria-label={t('restitch.crafting.grid')}>
          {grid.map((stack, cell) => (
            <Cell
              kit={kit}
              key={cell}
              stack={stack}
              onClick={() => link.request({ kind: 'grid', cell, slot: inHand })}
            />
          ))}
        </fieldset>
        <span aria-hidden="true">→</span>
        <fieldset aria-label={t('restitch.crafting.result')}>
          <Cell kit={kit} stack={result} onClick={() => link.request({ kind: 'craft' })} />
        </fieldset>
      </div>
      <fieldset class="craft-inventory" aria-label={t('restitch.crafting.inventory')}>
        {order.map((slot) => (
          <Cell
            kit={kit}
            key={slot}
            stack={slots[slot] ?? null}
            chosen={slot === inHand}
            onClick={() => choose(slot)}
          />
        ))}
      </fieldset>
      <small>{t('restitch.crafting.hint')}</small>
    </Dialog>
  );
}
