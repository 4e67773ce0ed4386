import type { JSX } from 'preact';
import { useModel, useTranslate, useUiModel } from '../context.ts';
import { selectSlot } from '../hotbar.ts';
import { BlockIcon, blockName } from './block-icon.tsx';

export function HotbarView(): JSX.Element {
  const model = useUiModel();
  const t = useTranslate();
  const lookup = useModel('strings');
  const { slots, selected } = useModel('hotbar');
  const names = slots.map((block) => (block === undefined ? t('restitch.hotbar.empty') : blockName(block, lookup)));
  return (
    <div class="hotbar">
      <div key={`${selected} ${slots[selected]}`} class="hotbar-name" aria-hidden="true">
        {names[selected]}
      </div>
      <fieldset class="hotbar-slots" aria-label={t('restitch.hotbar')}>
        {slots.map((block, slot) => (
          <button
            key={slot}
            type="button"
            data-slot={slot + 1}
            aria-label={t('restitch.hotbar.slot', slot + 1, names[slot])}
            aria-pressed={slot === selected}
            onClick={() => model.hotbar.update((hotbar) => selectSlot(hotbar, slot))}
          >
            {block !== undefined && <BlockIcon block={block} />}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
