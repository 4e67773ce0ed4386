import type { Id } from '../../../core/identifier.ts';
import type { Box } from '../elements.ts';
import type { Control } from '../screens/screen.ts';
import type { Widgets } from '../screens/widgets.ts';
import { CONTAINER_SPRITES, type Size } from './sprite-table.ts';

export const guiSheet = (path: string): Id => `minecraft:textures/gui/${path}.png`;

function sizeOf(path: string): Size {
  const size = CONTAINER_SPRITES.get(path);
  if (!size) throw new Error(`${path} is not in the table of the containers' sprites.`);
  return size;
}

/** At its own size. */
export function drawSprite(widgets: Widgets, path: string, x: number, y: number, crop: Partial<Box> = {}): void {
  const { width, height } = sizeOf(path);
  widgets.sprite(path, [x, y, width, height], { crop });
}

/** A control that is one sprite: the first twin that it has of those that apply. Returns whether it is pointed at. */
export function drawButton(
  widgets: Widgets,
  path: string,
  x: number,
  y: number,
  control: Omit<Control, 'place'>,
): boolean {
  const { width, height } = sizeOf(path);
  const isPointedAt = widgets.control({ ...control, place: [x, y, width, height] });
  const twins = [control.disabled && '_disabled', control.selected && '_selected', isPointedAt && '_highlighted'];
  const twin = twins.find((ending) => ending && CONTAINER_SPRITES.has(path + ending));
  drawSprite(widgets, path + (twin || ''), x, y);
  return isPointedAt;
}

/** A number of the state, kept from 0 to `most`. */
export function shareOf(widgets: Widgets, key: string, most = 1): number {
  return Math.max(0, Math.min(widgets.value(key, 0), most));
}

/** Returns the first row in view, of `hidden` that do not fit. */
export function drawScroller(
  widgets: Widgets,
  folder: string,
  [x, y, travel]: readonly number[],
  hidden: number,
): number {
  const path = `container/${folder}/scroller`;
  const { width, height } = sizeOf(path);
  const most = Math.max(0, hidden);
  const row = Math.floor(shareOf(widgets, 'scroll', most));
  const range = { key: 'scroll', most, vertical: true };
  const label = { translate: 'restitch.screen.scroll' };
  widgets.control({ id: 'scroll', label, place: [x, y, width, travel + height], range, disabled: most === 0 });
  drawSprite(widgets, most > 0 ? path : `${path}_disabled`, x, y + Math.floor((travel * row) / (most || 1)));
  return row;
}

const CURSOR = { color: 0xe0e0e0 };

/** The text of a field whose frame is drawn apart. Its end stays in view. */
export function drawTyped(widgets: Widgets, control: Control & { readonly field: string }, x: number, y: number): void {
  const { painter } = widgets;
  widgets.control(control);
  const room = control.place[2] - (x - control.place[0]) - 6;
  const letters = [...widgets.value(control.field, '')].slice(-room);
  while (letters.length > 0 && painter.verbatim(letters.join('')).width > room) letters.shift();
  const line = painter.verbatim(letters.join(''));
  painter.text(line, x, y);
  if (widgets.screen.focus === control.id) painter.text(painter.verbatim('_'), x + line.width, y, CURSOR);
}
