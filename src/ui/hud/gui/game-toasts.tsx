import type { JSX } from 'preact';
import { widestOf } from '../../../assets/fonts/layout.ts';
import type { Painter } from '../../../assets/gui/painter.ts';
import type { Store } from '../../../core/store.ts';
import { useStore, useTranslate } from '../../context.ts';
import { GuiLayer } from './gui-layer.tsx';
import { SpokenText } from './gui-text.tsx';
import type { GameToast, GuiKit } from './state.ts';

const SHOWN_TICKS = 100;
const FADE_TICKS = 6;
const WIDTH = 160;
const YELLOW = { color: 0xffff00, shadow: false };
const WHITE = { shadow: false };

export function GameToasts({ kit, gameToasts }: { kit: GuiKit; gameToasts: Store<readonly GameToast[]> }): JSX.Element {
  const t = useTranslate();
  const toasts = useStore(gameToasts);
  return (
    <div role="log" aria-label={t('restitch.game_toasts')}>
      <GuiLayer kit={kit} part="toasts" draw={(painter) => drawToasts(painter, toasts)} />
      {toasts.map((toast) => (
        <SpokenText key={toast} text={['', toast.title, '\n', toast.message]} />
      ))}
    </div>
  );
}

export function drawToasts(painter: Painter, toasts: readonly GameToast[]): void {
  let top = 0;
  for (const toast of toasts) {
    const age = painter.age(toast.since, SHOWN_TICKS);
    if (age === undefined) continue;
    painter.faded((SHOWN_TICKS - age) / FADE_TICKS, () => {
      top += drawToast(painter, toast, top);
    });
  }
}

/** Returns its height. */
function drawToast(painter: Painter, { title, message, icon }: GameToast, top: number): number {
  const heading = painter.line(title);
  const lines = painter.layout(message, icon ? 125 : 200).filter(({ glyphs }) => glyphs.length > 0);
  if (icon) {
    const left = painter.width - WIDTH;
    painter.builtInSprite('minecraft:toast/advancement', left, top, WIDTH, 32);
    painter.item(icon, left + 8, top + 8);
    // A name of two lines leaves no room for the heading.
    const rows = lines.length > 1 ? lines.slice(0, 2) : [heading, ...lines];
    for (const [at, line] of rows.entries())
      painter.text(line, left + 30, top + 7 + 11 * at, line === heading ? YELLOW : WHITE);
    return 32;
  }
  const width = Math.max(WIDTH, widestOf([heading, ...lines]) + 30);
  const height = 20 + 12 * Math.max(lines.length, 1);
  const left = painter.width - width;
  painter.builtInSprite('minecraft:toast/system', left, top, width, height);
  painter.text(heading, left + 18, top + (lines.length > 0 ? 7 : 12), YELLOW);
  for (const [at, line] of lines.entries()) painter.text(line, left + 18, top + 18 + 12 * at, WHITE);
  return height;
}
