import type { Painter } from '../painter.ts';
import { ageOf, drawCentred } from './parts.ts';
import type { TimedText, Titles } from './state.ts';

export const TITLE_TIMES = { fadeIn: 10, stay: 70, fadeOut: 20 };
const ACTION_BAR_TICKS = 60;
const ACTION_BAR_FADE_TICKS = 20;
const NAME_TICKS = 40;
const NAME_FADE_TICKS = 10;

export function drawItemName(painter: Painter, name: TimedText, y: number): void {
  const age = ageOf(painter, name, NAME_TICKS);
  if (age === undefined) return;
  const line = painter.line(name.text);
  painter.faded((NAME_TICKS - age) / NAME_FADE_TICKS, () =>
    painter.text(line, Math.trunc((painter.width - line.width) / 2), y),
  );
}

export function drawActionBar(painter: Painter, bar: TimedText): void {
  const age = ageOf(painter, bar, ACTION_BAR_TICKS);
  if (age === undefined) return;
  const alpha = (ACTION_BAR_TICKS - age) / ACTION_BAR_FADE_TICKS;
  painter.faded(alpha, () => drawCentred(painter, bar.text, painter.height - 72));
}

export function drawTitle(painter: Painter, { title, subtitle, times = TITLE_TIMES }: Titles): void {
  const { fadeIn, stay, fadeOut } = times;
  const lifetime = fadeIn + stay + fadeOut;
  const age = title && ageOf(painter, title, lifetime, fadeIn);
  if (!title || age === undefined) return;
  const middle = Math.floor(painter.height / 2);
  painter.faded(age < fadeIn ? age / fadeIn : (lifetime - age) / fadeOut, () => {
    drawCentred(painter, title.text, middle - 40, 4);
    if (subtitle !== undefined) drawCentred(painter, subtitle, middle + 10, 2);
  });
}
