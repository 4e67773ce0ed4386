import type { Id } from '../../../core/identifier.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import type { ClickEvent } from '../../../core/text/events.ts';
import { LINE_HEIGHT, type TextLine } from '../../fonts/layout.ts';
import type { TextOptions } from '../painter.ts';
import type { Control, Place, ScreenAction } from '../screens/screen.ts';
import type { Widgets } from '../screens/widgets.ts';
import { linksOf } from '../tooltips/links.ts';
import { say } from '../tooltips/words.ts';

export const BAR_HEIGHT = 33;
const DONE = say('gui.done', 'Done');
export const CLOSE: ScreenAction = { open: null };
const SCROLL_STEP = 10;

export const guiFile = (name: string): Id => `minecraft:textures/gui/${name}.png`;

export function tile({ painter }: Widgets, file: Id, place: Place, side = 32, tint?: number): void {
  painter.sheet(file, place, 0, 0, { nominal: [side, side], tint });
}

/** With the state `inWorld: false`, a menu lies on the panorama and its sheets have other names. */
export function menuFile(widgets: Widgets, name: string): Id {
  return guiFile(widgets.value('inWorld', true) ? `inworld_${name}` : name);
}

/** `seconds` have passed since it began to turn. */
export function panorama(widgets: Widgets, seconds = 0): void {
  const { painter } = widgets;
  painter.behind({ panorama: (2 * seconds) % 360 });
  painter.sheet(guiFile('title/background/panorama_overlay'), [0, 0, painter.width, painter.height], 0, 0, {
    cut: [256, 256],
  });
  const note = say('restitch.menu.no_panorama', 'This jar has no panorama: the launcher supplies it');
  if (widgets.assets.lacksPanorama) widgets.label(note, painter.centre, 2, { align: 0.5 });
}

export function menuBackground(widgets: Widgets): void {
  const { painter } = widgets;
  const whole: Place = [0, 0, painter.width, painter.height];
  const inWorld = widgets.value('inWorld', true);
  if (painter.rules.menuBlur) {
    if (!inWorld) panorama(widgets);
    painter.behind({ blurred: true });
    tile(widgets, menuFile(widgets, 'menu_background'), whole);
  } else if (inWorld) widgets.shade();
  else tile(widgets, guiFile('options_background'), whole, 32, 0x404040);
}

export function heading(widgets: Widgets, usual: TextComponent, y: number): void {
  widgets.label(widgets.screen.title ?? usual, widgets.painter.centre, y, { align: 0.5 });
}

export function doneButton(widgets: Widgets, y: number, action = CLOSE): void {
  widgets.button({ id: 'done', label: DONE, place: [widgets.painter.centre - 100, y, 200, 20], action });
}

/** Before 1.20.2 these were whole buttons on a sheet, each over its highlighted twin. */
const OLD_BUTTONS: Readonly<Record<string, { sheet: string; v: number; nominal: readonly [number, number] }>> = {
  'icon/language': { sheet: 'widgets', v: 106, nominal: [256, 256] },
  'icon/accessibility': { sheet: 'accessibility', v: 0, nominal: [32, 64] },
};

/** A button of 20 by 20 with a sprite in place of its label. */
export function iconButton(widgets: Widgets, sprite: string, control: Control): void {
  const [x, y] = control.place;
  const old = widgets.painter.rules.guiSprites ? undefined : OLD_BUTTONS[sprite];
  const isPointedAt = old ? widgets.control(control) : widgets.button(control, '');
  if (isPointedAt) widgets.hint({ lines: [control.label] });
  if (old) widgets.painter.sheet(guiFile(old.sheet), control.place, 0, old.v + (isPointedAt ? 20 : 0), old);
  else widgets.sprite(sprite, [x + 3, y + 3, 15, 15]);
}

export function slider(
  widgets: Widgets,
  control: Control & Required<Pick<Control, 'range'>> & { value: number },
): void {
  const [x, y, width, height] = control.place;
  const isPointedAt = widgets.control(control);
  const isFocused = widgets.screen.focus === control.id;
  const share = control.value / Math.max(1, control.range.most);
  widgets.sprite(`widget/slider${isFocused ? '_highlighted' : ''}`, control.place);
  widgets.sprite(`widget/slider_handle${isPointedAt ? '_highlighted' : ''}`, [
    x + Math.trunc(share * (width - 8)),
    y,
    8,
    height,
  ]);
  widgets.label(control.label, x + (width >> 1), y + 6, { align: 0.5 });
}

/** A key of the state as a whole number from 0 to `most`. */
export function stepOf(widgets: Widgets, key: string, most: number, usual = 0): number {
  return Math.max(0, Math.min(most, Math.round(widgets.value(key, usual)) || 0));
}

/** Clips content of `height` to the rows from `top` to `bottom`, with a bar at `barX` if it is taller. `draw` gets its top. */
export function scrolling(
  widgets: Widgets,
  [top, bottom]: readonly [number, number],
  height: number,
  barX: number,
  draw: (y: number) => void,
): void {
  const room = bottom - top;
  const excess = Math.max(0, height - room);
  const most = Math.ceil(excess / SCROLL_STEP);
  const value = stepOf(widgets, 'scroll', most);
  const scrolled = Math.min(excess, value * SCROLL_STEP);
  const first = widgets.controls.length;
  widgets.painter.clipped([0, top, widgets.painter.width, room], () => draw(top - scrolled));
  // What is scrolled away must not take the clicks of the header and the footer.
  const inView = widgets.controls.splice(first).flatMap((control): Control[] => {
    const [x, y, width, own] = control.place;
    const [from, to] = [Math.max(y, top), Math.min(y + own, bottom)];
    return from < to ? [{ ...control, place: [x, from, width, to - from] }] : [];
  });
  widgets.controls.push(...inView);
  if (excess === 0 || room <= 0) return;
  const place: Place = [barX, top, 6, room];
  const label = say('restitch.menu.scroll', 'Scroll');
  widgets.control({ id: 'scroll', label, place, value, range: { key: 'scroll', most, vertical: true } });
  const length = Math.min(room - 8, Math.max(32, Math.floor((room * room) / height)));
  const y = top + Math.floor((scrolled * (room - length)) / excess);
  const { painter } = widgets;
  if (painter.rules.menuBlur) widgets.sprite('widget/scroller_background', place);
  else painter.fill(0xff000000, ...place);
  if (painter.rules.guiSprites) widgets.sprite('widget/scroller', [barX, y, 6, length]);
  else {
    painter.fill(0xff808080, barX, y, 6, length);
    painter.fill(0xffc0c0c0, barX, y, 5, length - 1);
  }
}

interface LinesOptions extends TextOptions {
  /** Begins the ids of its links. */
  readonly id: string;
  readonly align?: number;
  actionOf(click: ClickEvent): ScreenAction;
}

/** Lines whose hover and click events work. */
export function linkedLines(
  widgets: Widgets,
  lines: readonly TextLine[],
  x: number,
  y: number,
  options: LinesOptions,
): void {
  for (const [row, line] of lines.entries()) {
    const [left, top] = [x - Math.trunc((options.align ?? 0) * line.width), y + LINE_HEIGHT * row];
    widgets.painter.text(line, left, top, options);
    for (const [at, { text, click, hover, ...link }] of linksOf(line, widgets.assets.advancedTooltips).entries()) {
      const place: Place = [left + link.left, top, link.width, LINE_HEIGHT];
      const control = {
        id: `${options.id}.${row}.${at}`,
        label: text,
        place,
        action: click && options.actionOf(click),
      };
      if (widgets.control(control) && hover) widgets.hint(hover);
    }
  }
}
