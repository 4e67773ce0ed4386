import type { JSX } from 'preact';
import type { Store } from '../../core/store.ts';
import { plainText } from '../../core/text/runs.ts';
import { useStore, useStrings, useTranslate } from '../context.ts';
import { type Hotbar, selectSlot } from '../hotbar.ts';
import type { GuiKit } from './gui/state.ts';
import { cssLength, useSurface } from './gui/surface.ts';
import { useItemTooltip } from './gui/tooltip.tsx';

export interface HotbarProps {
  readonly kit: GuiKit;
  readonly hotbar: Store<Hotbar>;
}

export function HotbarView(props: HotbarProps): JSX.Element | null {
  const t = useTranslate();
  const surface = useSurface(props.kit);
  const hotbar = useStore(props.hotbar);
  if (!surface) return null;

  const place = { left: Math.floor(surface.width / 2) - 90, top: surface.height - 21, width: 180, height: 20 };
  const style = Object.fromEntries(Object.entries(place).map(([side, units]) => [side, cssLength(units, surface)]));
  return (
    <fieldset class="hotbar-slots" style={style} aria-label={t('restitch.hotbar')}>
      {hotbar.slots.map((_, slot) => (
        <SlotButton key={slot} slot={slot} {...props} />
      ))}
    </fieldset>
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
