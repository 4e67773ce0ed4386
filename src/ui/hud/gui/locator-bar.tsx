import type { JSX } from 'preact';
import type { Painter } from '../../../assets/gui/painter.ts';
import type { Store } from '../../../core/store.ts';
import { useStore, useTranslate } from '../../context.ts';
import { GuiLayer } from './gui-layer.tsx';
import type { GuiKit, LocatorMark } from './state.ts';

export interface LocatorBarProps {
  readonly kit: GuiKit;
  /** Those in view, farthest first. Unset while there is no waypoint at all. */
  readonly locator: Store<readonly LocatorMark[] | undefined>;
}

export function LocatorBar({ kit, locator }: LocatorBarProps): JSX.Element | null {
  const t = useTranslate();
  const marks = useStore(locator);
  if (!marks) return null;
  return (
    <>
      <GuiLayer kit={kit} part="bar" draw={(painter) => drawLocator(painter, marks)} />
      <ul class="unseen" aria-label={t('restitch.locator')}>
        {marks.map(({ name }) => (
          <li key={name}>{name}</li>
        ))}
      </ul>
    </>
  );
}

export function drawLocator(painter: Painter, marks: readonly LocatorMark[]): void {
  const { width, height, centre } = painter;
  painter.builtInSprite('minecraft:hud/locator_bar_background', Math.floor((width - 182) / 2), height - 29, 182, 5);
  for (const { offset, sprite, color, arrow } of marks) {
    const x = centre - 4 + offset;
    painter.sprite(sprite, x, height - 31, 9, 9, { tint: color });
    const top = height - (arrow === 'up' ? 35 : 23);
    if (arrow) painter.builtInSprite(`minecraft:hud/locator_bar_arrow_${arrow}`, x + 1, top, 7, 5);
  }
}
