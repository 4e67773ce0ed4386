import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Painter } from '../../assets/gui/painter.ts';
import { drawStack } from '../../assets/gui/stacks.ts';
import type { Store } from '../../core/store.ts';
import { plainText } from '../../core/text/runs.ts';
import { useStore, useStrings, useTranslate } from '../context.ts';
import { type Hotbar, selectSlot } from '../hotbar.ts';
import { GuiLayer } from './gui/gui-layer.tsx';
import type { GuiKit } from './gui/state.ts';
import { cssLength, useSurface } from './gui/surface.ts';
import { drawCentred } from './gui/titles.tsx';
import { useItemTooltip } from './gui/tooltip.tsx';

const NAME_TICKS = 40;
const NAME_FADE_TICKS = 10;
const BAR_Z = -90;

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
    const name = held && props.kit.itemLooks.get()?.name(held);
    const age = painter.age(heldSince, NAME_TICKS);
    if (name === undefined || age === undefined) return;
    const alpha = (NAME_TICKS - age) / NAME_FADE_TICKS;
    painter.part('itemName', () => painter.faded(alpha, () => drawCentred(painter, name, painter.height - 45)));
  };
  const place = { left: Math.floor(surface.width / 2) - 90, top: surface.height - 21, width: 180, height: 20 };
  const style = Object.fromEntries(Object.entries(place).map(([side, units]) => [side, cssLength(units, surface)]));
  return (
    <>
      <GuiLayer kit={props.kit} part="hotbar" draw={draw} />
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
  painter.lifted(BAR_Z, () => {
    painter.builtInSprite('minecraft:hud/hotbar', centre - 91, height - 22, 182, 22);
    painter.builtInSprite('minecraft:hud/hotbar_selection', centre - 92 + 20 * selected, height - 23, 24, 23);
  });
  for (const [slot, stack] of slots.entries()) {
    if (stack) drawStack(painter, stack, centre - 88 + 20 * slot, height - 19);
  }
}
