import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Action } from '../../protocol/messages.ts';
import { CARRIED_SLOTS, HOTBAR_SLOTS, type Slot } from '../../protocol/play-state.ts';
import { useModel, useTranslate, useUiModel } from '../context.ts';
import { useItemTooltip } from '../hud/gui/tooltip.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { type MessageSource, useMessage } from '../use-message.ts';
import './crafting.css';

/** The server holds the grid and the inventory: the screen only shows them and asks. */
export interface CraftingLink extends MessageSource {
  request(action: Action): Promise<unknown>;
}

const ICON_SIZE = 64;

interface CellProps {
  readonly stack: Slot;
  readonly chosen?: boolean;
  onClick(): void;
}

function Cell({ stack, chosen, onClick }: CellProps): JSX.Element {
  const translate = useTranslate();
  const looks = useModel('itemLooks');
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const painter = canvas.current?.getContext('2d');
    const icon = stack && looks?.icon(stack, ICON_SIZE);
    if (icon) painter?.drawImage(icon, 0, 0, ICON_SIZE, ICON_SIZE);
    return () => painter?.clearRect(0, 0, ICON_SIZE, ICON_SIZE);
  }, [stack, looks]);
  const label = stack ? `${stack.count} ${stack.id}` : translate('restitch.crafting.empty');
  return (
    <button
      type="button"
      class="craft-cell"
      data-repeats
      aria-label={label}
      aria-pressed={chosen}
      onClick={onClick}
      {...useItemTooltip(stack ?? undefined)}
    >
      <canvas ref={canvas} width={ICON_SIZE} height={ICON_SIZE} />
      {stack && stack.count > 1 && <span>{stack.count}</span>}
    </button>
  );
}

export function CraftingWindow({ link }: { readonly link: CraftingLink }): JSX.Element {
  const model = useUiModel();
  const translate = useTranslate();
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
    <Dialog class="crafting" label={translate('restitch.crafting')} onClose={() => model.screen.set(undefined)}>
      <h2>{translate('restitch.crafting')}</h2>
      <div class="craft-bench">
        <fieldset class="craft-grid" aria-label={translate('restitch.crafting.grid')}>
          {grid.map((stack, cell) => (
            <Cell key={cell} stack={stack} onClick={() => link.request({ kind: 'grid', cell, slot: inHand })} />
          ))}
        </fieldset>
        <span aria-hidden="true">→</span>
        <fieldset aria-label={translate('restitch.crafting.result')}>
          <Cell stack={result} onClick={() => link.request({ kind: 'craft' })} />
        </fieldset>
      </div>
      <fieldset class="craft-inventory" aria-label={translate('restitch.crafting.inventory')}>
        {order.map((slot) => (
          <Cell key={slot} stack={slots[slot] ?? null} chosen={slot === inHand} onClick={() => choose(slot)} />
        ))}
      </fieldset>
      <small>{translate('restitch.crafting.hint')}</small>
    </Dialog>
  );
}
