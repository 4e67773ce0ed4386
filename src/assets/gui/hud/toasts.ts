import { type TextLine, widestOf } from '../../fonts/layout.ts';
import type { Painter } from '../painter.ts';
import { ageOf } from './parts.ts';
import type { GameToast } from './state.ts';

export const MOST_TOASTS = 5;
const SLIDE_TICKS = 12;
const LIFETIME = 100 + 2 * SLIDE_TICKS;
const WIDTH = 160;
const HEIGHT = 32;
/** Of the heading and of the message. */
const ON_DARK = [0xffff00, 0xffffff];
const ON_LIGHT = [0x500050, 0x000000];

interface Card {
  readonly width: number;
  readonly height: number;
  draw(): void;
}

function cardOf(painter: Painter, { kind, title, message = '', item, icon }: GameToast): Card {
  const heading = painter.line(title);
  const lines = painter.layout(message, kind === 'system' ? 200 : 125).filter(({ glyphs }) => glyphs.length > 0);
  const colors = kind === 'recipe' || kind === 'tutorial' ? ON_LIGHT : ON_DARK;
  function write(rows: readonly TextLine[], x: number, step: number): void {
    for (const [at, line] of rows.entries()) {
      const y = rows.length === 1 ? 12 : at === 0 ? 7 : 18 + step * (at - 1);
      painter.text(line, x, y, { color: colors[Number(line !== heading)], shadow: false });
    }
  }
  function card(width: number, height: number, contents: () => void): Card {
    const draw = (): void => {
      painter.builtInSprite(`minecraft:toast/${kind}`, 0, 0, width, height);
      contents();
    };
    return { width, height, draw };
  }
  if (kind === 'system') {
    const width = Math.max(WIDTH, widestOf([heading, ...lines]) + 30);
    return card(width, 20 + 12 * Math.max(lines.length, 1), () => write([heading, ...lines], 18, 12));
  }
  if (kind === 'now_playing') {
    return card(heading.width + 37, 30, () => {
      painter.builtInSprite('minecraft:icon/music_notes', 7, 7, 16, 16);
      painter.text(heading, 30, 11, { color: 0xd3d3d3 });
    });
  }
  return card(WIDTH, HEIGHT, () => {
    if (item) painter.item(item, 8, 8);
    if (icon) painter.sprite(`minecraft:toast/${icon}`, 6, 6, 20, 20);
    // A message of two lines leaves no room for the heading.
    write(lines.length > 1 ? lines.slice(0, 2) : [heading, ...lines], 30, 11);
  });
}

/** The one that names the music slides in from the left, and the others from the right. */
export function drawToasts(painter: Painter, toasts: readonly GameToast[]): void {
  let top = 0;
  for (const toast of toasts.slice(0, MOST_TOASTS)) {
    const age = ageOf(painter, toast, LIFETIME, SLIDE_TICKS);
    const isMusic = toast.kind === 'now_playing';
    if (age === undefined || (isMusic && !painter.rules.musicToast)) continue;
    const { width, height, draw } = cardOf(painter, toast);
    const leaving = Math.max(0, 1 - (LIFETIME - age) / SLIDE_TICKS);
    const shown = width * (Math.min(1, age / SLIDE_TICKS) ** 2 - leaving ** 2);
    painter.moved(isMusic ? { x: shown - width } : { x: painter.width - shown, y: top }, draw);
    if (!isMusic) top += HEIGHT * Math.ceil(height / HEIGHT);
  }
}
