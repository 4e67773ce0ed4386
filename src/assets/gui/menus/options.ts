import type { TextComponent } from '../../../core/text/component.ts';
import type { Place } from '../screens/screen.ts';
import type { ScreenKind, Widgets } from '../screens/widgets.ts';
import { say } from '../tooltips/words.ts';
import {
  BAR_HEIGHT,
  doneButton,
  guiFile,
  heading,
  menuBackground,
  menuFile,
  scrolling,
  slider,
  stepOf,
  tile,
} from './parts.ts';

/** Restitch's name for it, the game's string, and a slider's least and greatest value. */
type Row = readonly [name: string, key: string, range?: readonly [number, number]];

const ROWS: readonly Row[] = [
  ['fieldOfView', 'options.fov', [30, 110]],
  ['viewDistance', 'options.renderDistance', [2, 16]],
  ['brightness', 'options.gamma', [0, 100]],
  ['biomeBlend', 'options.biomeBlendRadius', [0, 7]],
  ['mouseSensitivity', 'options.sensitivity', [10, 300]],
  ['volume', 'soundCategory.master', [0, 100]],
  ['clouds', 'options.renderClouds'],
  ['subtitles', 'options.showSubtitles'],
  ['uniformFont', 'options.forceUnicodeFont'],
  ['japaneseGlyphs', 'options.japaneseGlyphVariants'],
  ['darkLoadingBackground', 'options.darkMojangStudiosBackgroundColor'],
  ['advancedTooltips', 'restitch.option.advancedTooltips'],
  ['watchFolders', 'restitch.option.watchFolders'],
];
const STEP = 25;

/** The options that a state of this screen has changed. A slider's state counts from its least value. */
export function optionsIn(state: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const changed = ROWS.filter(([name]) => state[name] !== undefined);
  return Object.fromEntries(
    changed.map(([name, , range]) => [name, range ? Number(state[name]) + range[0] : state[name]]),
  );
}

function drawRow(widgets: Widgets, [id, key, range]: Row, place: Place): void {
  const current = widgets.assets.options?.[id];
  const words = id
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/./, (letter) => letter.toUpperCase());
  const labelOf = (shown: TextComponent | number): TextComponent =>
    say('options.generic_value', '%s: %s', say(key, words), shown);
  if (range) {
    const most = range[1] - range[0];
    const value = stepOf(widgets, id, most, Number(current ?? range[0]) - range[0]);
    slider(widgets, { id, label: labelOf(value + range[0]), place, value, range: { key: id, most } });
    return;
  }
  const isOn = widgets.value(id, current === true);
  const label = labelOf(isOn ? say('options.on', 'On') : say('options.off', 'Off'));
  widgets.button({ id, label, place, action: { state: { [id]: !isOn } } });
}

export function drawListBackground(widgets: Widgets, top: number, bottom: number): void {
  const { painter } = widgets;
  const place: Place = [0, top, painter.width, bottom - top];
  if (!painter.rules.menuBlur) return void tile(widgets, guiFile('options_background'), place, 32, 0x202020);
  tile(widgets, menuFile(widgets, 'menu_list_background'), place);
  for (const [name, y] of [
    ['header', top - 2],
    ['footer', bottom],
  ] as const) {
    painter.sheet(menuFile(widgets, `${name}_separator`), [0, y, painter.width, 2], 0, 0, { nominal: [32, 2] });
  }
}

function draw(widgets: Widgets): void {
  const { centre, height } = widgets.painter;
  const bottom = height - BAR_HEIGHT;
  // Sliders lie in pairs. The switches' labels are longer, so each has a row.
  const sliders = ROWS.filter(([, , range]) => range).length;
  menuBackground(widgets);
  drawListBackground(widgets, BAR_HEIGHT, bottom);
  heading(widgets, say('options.title', 'Options'), 12);
  scrolling(widgets, [BAR_HEIGHT, bottom], STEP * (ROWS.length - sliders / 2) + 4, centre + 163, (top) => {
    for (const [at, row] of ROWS.entries()) {
      const y = top + 4 + STEP * (at < sliders ? at >> 1 : at - sliders / 2);
      drawRow(widgets, row, at < sliders ? [centre - 155 + 160 * (at % 2), y, 150, 20] : [centre - 155, y, 310, 20]);
    }
  });
  doneButton(widgets, bottom + 7);
}

export const OPTIONS: ScreenKind = {
  name: 'options',
  group: 'menus',
  states: { in_world: {}, slider: { focus: 'brightness' }, at_title: { state: { inWorld: false } } },
  draw,
};
