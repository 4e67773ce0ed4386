import type { JSX } from 'preact';
import type { Painter } from '../../../assets/gui/painter.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import { useTranslate } from '../../context.ts';
import { GuiLayer } from './gui-layer.tsx';
import { SpokenText } from './gui-text.tsx';
import type { GuiKit, Titles } from './state.ts';

const ACTION_BAR_TICKS = 60;
const ACTION_BAR_FADE_TICKS = 20;

export function TitlesView({ kit, titles }: { kit: GuiKit; titles: Titles }): JSX.Element {
  const t = useTranslate();
  const { title, subtitle = '', actionBar } = titles;
  return (
    <div role="log" aria-label={t('restitch.titles')}>
      <GuiLayer kit={kit} part="title" draw={(painter) => drawTitles(painter, titles)} />
      {title && <SpokenText text={['', title.text, '\n', subtitle]} />}
      {actionBar && <SpokenText text={actionBar.text} />}
    </div>
  );
}

export function drawCentred(painter: Painter, text: TextComponent, y: number, scale: number = 1): void {
  const line = painter.line(text);
  painter.moved({ x: painter.centre, y, scale }, () => painter.text(line, -Math.trunc(line.width / 2), 0));
}

export function drawTitles(painter: Painter, { title, subtitle, actionBar, times }: Titles): void {
  const barAge = actionBar && painter.age(actionBar.since, ACTION_BAR_TICKS);
  if (actionBar && barAge !== undefined) {
    const alpha = (ACTION_BAR_TICKS - barAge) / ACTION_BAR_FADE_TICKS;
    painter.part('actionBar', () =>
      painter.faded(alpha, () => drawCentred(painter, actionBar.text, painter.height - 72)),
    );
  }
  const { fadeIn, stay, fadeOut } = times;
  const lifetime = fadeIn + stay + fadeOut;
  const age = title && painter.age(title.since, lifetime);
  if (!title || age === undefined) return;
  const middle = Math.floor(painter.height / 2);
  painter.faded(age < fadeIn ? age / fadeIn : (lifetime - age) / fadeOut, () => {
    drawCentred(painter, title.text, middle - 40, 4);
    if (subtitle !== undefined) drawCentred(painter, subtitle, middle + 10, 2);
  });
}
