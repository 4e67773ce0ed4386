import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { maxDamageOf } from '../../core/durability.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import type { Store } from '../../core/store.ts';
import { plainText } from '../../core/text/runs.ts';
import { useStore, useStrings, useTranslate } from '../context.ts';
import { type Hotbar, selectSlot } from '../hotbar.ts';
import { cssLength, GuiCanvas, useSurface } from './gui/gui-layer.tsx';
import type { Painter } from './gui/painter.ts';
import type { GuiKit } from './gui/state.ts';
import { drawCentred } from './gui/titles.tsx';
import { useItemTooltip } from './gui/tooltip.tsx';

const NAME_TICKS = 40;
const NAME_FADE_TICKS = 10;

export interface HotbarProps {
  readonly kit: GuiKit;
  readonly hotbar: Store<Hotbar>;
}

export function HotbarView(props: HotbarProps): JSX.Element | null {
  const t = useTranslate();
  const surface = useSurface(props.kit);
  const hotbar = useStore(props.hotbar);
  const held = hotbar.slots[hotbar.selected];
  const heldSince = useMemo(() => performance.now(), [hotbar.selected, held?.id]);
  if (!surface) return null;

  const draw = (painter: Painter): void => {
    drawHotbar(painter, hotbar);
    const name = held && surface.items?.name(held);
    const age = painter.age(heldSince, NAME_TICKS);
    if (name === undefined || age === undefined) return;
    painter.faded((NAME_TICKS - age) / NAME_FADE_TICKS, () => drawCentred(painter, name, painter.height - 45));
  };
  const place = { left: Math.floor(surface.width / 2) - 90, top: surface.height - 21, width: 180, height: 20 };
  const style = Object.fromEntries(Object.entries(place).map(([side, units]) => [side, cssLength(units, surface)]));
  return (
    <>
      <GuiCanvas class="gui-layer hotbar" surface={surface} draw={draw} />
      <fieldset class="hotbar-slots" style={style} aria-label={t('restitch.hotbar')}>
        {hotbar.slots.map((_, slot) => (
          <SlotButton key={slot} slot={slot} {...props} />
        ))}
      </fieldset>
    </>
  );
}

function SlotButton({ kit, hotbar, slot }: HotbarProps & { slot: number }): JSX.Element {
  const t = useTranslate();
  const looks = useStore(kit.itemLooks);
  const lookup = useStrings();
  const { slots, selected } = useStore(hotbar);
  const stack = slots[slot];
  const name = stack ? plainText(looks?.name(stack) ?? stack.id, lookup) : t('restitch.hotbar.empty');
  return (
    <button
      type="button"
      aria-label={t('restitch.hotbar.slot', slot + 1, name)}
      aria-pressed={slot === selected}
      onClick={() => hotbar.update((bar) => selectSlot(bar, slot))}
      {...useItemTooltip(kit, stack)}
    />
  );
}

export function drawHotbar(painter: Painter, { slots, selected }: Hotbar): void {
  const { centre, height } = painter;
  painter.builtInSprite('minecraft:hud/hotbar', centre - 91, height - 22, 182, 22);
  painter.builtInSprite('minecraft:hud/hotbar_selection', centre - 92 + 20 * selected, height - 23, 24, 23);
  for (const [slot, stack] of slots.entries()) {
    if (stack) drawStack(painter, stack, centre - 88 + 20 * slot, height - 19);
  }
}

function drawStack(painter: Painter, stack: ItemStack, x: number, y: number): void {
  painter.icon(stack, x, y);
  const damage = stack.components['minecraft:damage'];
  const most = maxDamageOf(stack);
  if (typeof damage === 'number' && most > 0 && damage > 0) {
    const left = Math.max(0, 1 - damage / most);
    painter.fill('#000', x + 2, y + 13, 13, 2);
    painter.fill(`hsl(${120 * left} 100% 50%)`, x + 2, y + 13, Math.round(13 * left), 1);
  }
  if (stack.count === 1) return;
  const count = painter.line(String(stack.count));
  painter.text(count, x + 17 - count.width, y + 9);
}
