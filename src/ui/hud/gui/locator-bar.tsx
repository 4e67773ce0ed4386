import type { JSX } from 'preact';
import { useModel, useTranslate } from '../../context.ts';
import { GuiLayer } from './gui-layer.tsx';
import type { Painter } from './painter.ts';
import type { LocatorMark } from './state.ts';

export function LocatorBar(): JSX.Element | null {
  const t = useTranslate();
  const marks = useModel('locator');
  if (!marks) return null;
  return (
    <>
      <GuiLayer class="locator" draw={(painter) => drawLocator(painter, marks)} />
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
    painter.sprite(sprite, x, height - 31, 9, 9, color);
    if (arrow)
      painter.builtInSprite(
        `minecraft:hud/locator_bar_arrow_${arrow}`,
        x + 1,
        height - (arrow === 'up' ? 35 : 23),
        7,
        5,
      );
  }
}
