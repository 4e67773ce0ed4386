import { parseId } from '../../../core/identifier.ts';
import { isJsonObject, type Json } from '../../../core/json.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import { type ClickEvent, clickEventOf } from '../../../core/text/events.ts';
import { numberOf } from '../../displays/fields.ts';
import { asList, dig } from '../../items/components.ts';
import type { ScreenAction, ScreenAssets } from '../screens/screen.ts';
import type { ScreenKind, Widgets } from '../screens/widgets.ts';
import { say, textOf } from '../tooltips/words.ts';
import { bodyRow, inputRows, type Row, typeOf, widthOf } from './dialog-rows.ts';
import { DIALOG_SAMPLES } from './dialog-samples.ts';
import { BAR_HEIGHT, CLOSE, heading, menuBackground, scrolling } from './parts.ts';

interface Button {
  readonly id: string;
  readonly label: TextComponent;
  readonly tooltip?: TextComponent;
  readonly width: number;
  readonly action: ScreenAction;
  readonly escapes?: boolean;
}

const GAP = 10;
const listOf = (value: Json | undefined): readonly Json[] =>
  Array.isArray(value) ? value : value === undefined ? [] : [value];

/** The dialogs that an id, a #tag, a dialog in its place or a list of those stands for. */
export function dialogsIn(link: Json | undefined, assets: Pick<ScreenAssets, 'entities' | 'dialogTags'>): Json[] {
  return listOf(link).flatMap((each) => {
    if (typeof each !== 'string') return isJsonObject(each) ? [each] : [];
    const ids = each.startsWith('#')
      ? asList(dig(assets.dialogTags, parseId(each.slice(1)) ?? ''))
      : [parseId(each) ?? ''];
    return ids.flatMap((id) => listOf(dig(assets.entities?.registries.dialog, String(id))));
  });
}

function clickOf(action: Json | undefined, answers: ReadonlyMap<string, string>): ClickEvent | undefined {
  if (typeOf(action) === 'dynamic/custom') return { action: 'custom', value: String(dig(action, 'id')) };
  if (typeOf(action) !== 'dynamic/run_command') return clickEventOf(action);
  const value = String(dig(action, 'template')).replace(/\$\((\w+)\)/g, (_, key: string) => answers.get(key) ?? '');
  return { action: 'run_command', value };
}

function buttonRow(widgets: Widgets, buttons: readonly Button[], gap: number): Row {
  function draw(x: number, y: number): void {
    let left = x;
    for (const { width, tooltip, ...control } of buttons) {
      if (widgets.button({ ...control, place: [left, y, width, 20] }) && tooltip)
        widgets.hint({ lines: [tooltip], wraps: true });
      left += width + gap;
    }
  }
  return { width: buttons.reduce((sum, { width }) => sum + width + gap, -gap), height: 20, draw };
}

function column(rows: readonly Row[], gap: number): Row {
  const width = rows.reduce((widest, row) => Math.max(widest, row.width), 0);
  function draw(x: number, y: number): void {
    let top = y;
    for (const row of rows) {
      row.draw(x + ((width - row.width) >> 1), top);
      top += row.height + gap;
    }
  }
  return {
    width,
    height: Math.max(
      0,
      rows.reduce((sum, { height }) => sum + height + gap, -gap),
    ),
    draw,
  };
}

/** Those of its list, and those of its footer, of which Esc presses the last. */
function buttonsOf(
  dialog: Json,
  assets: ScreenAssets,
): { readonly listed: readonly Json[]; readonly closing: readonly Json[] } {
  const type = typeOf(dialog);
  if (type === 'notice')
    return { listed: [], closing: [dig(dialog, 'action') ?? { label: say('gui.ok', 'OK') as Json }] };
  if (type === 'confirmation')
    return { listed: [], closing: ['yes', 'no'].flatMap((name) => listOf(dig(dialog, name))) };
  const links = dialogsIn(type === 'dialog_list' ? dig(dialog, 'dialogs') : [], assets).map((other) => ({
    label: dig(other, 'external_title') ?? dig(other, 'title') ?? '',
    width: widthOf(dialog, 150, 'button_width'),
    action: { type: 'show_dialog', dialog: other },
  }));
  return {
    listed: type === 'multi_action' ? asList(dig(dialog, 'actions')) : links,
    closing: listOf(dig(dialog, 'exit_action')),
  };
}

function drawHeader(widgets: Widgets, title: TextComponent): void {
  const { painter } = widgets;
  const { width } = painter.line(title);
  const left = (painter.width - width - GAP - 20) >> 1;
  const label = say('menu.custom_screen_info.tooltip', 'This screen comes from a data pack or a server.');
  const place = [Math.min(left + width + GAP, painter.width - 20), 6, 20, 20] as const;
  widgets.label(title, left, 12);
  if (widgets.spriteButton('dialog/warning_button', { id: 'warning', label, place }))
    widgets.hint({ lines: [label], wraps: true });
}

function drawWaiting(widgets: Widgets): void {
  const { centre, height } = widgets.painter;
  heading(widgets, say('gui.waitingForResponse.title', 'Waiting for the server'), 12);
  widgets.button({
    id: 'back',
    label: say('gui.back', 'Back'),
    place: [centre - 100, (height >> 1) - 10, 200, 20],
    action: CLOSE,
  });
}

/** State: `dialog` as a data pack writes it, and `input.<key>` for what is entered. */
function draw(widgets: Widgets): void {
  const { painter, screen, assets } = widgets;
  menuBackground(widgets);
  if (widgets.value('waiting', false)) return void drawWaiting(widgets);
  const [dialog = DIALOG_SAMPLES.notice] = dialogsIn(screen.state?.dialog, assets);
  const after = dig(dialog, 'after_action');
  const then: ScreenAction =
    after === 'none' ? {} : after === 'wait_for_response' ? { state: { waiting: true } } : CLOSE;
  const actionOf = (request?: ClickEvent): ScreenAction => ({ ...then, request });
  drawHeader(widgets, screen.title ?? textOf(dig(dialog, 'title')));

  const bodies = listOf(dig(dialog, 'body')).map((body, at) => bodyRow(widgets, body, `body${at}`, actionOf));
  const inputs = asList(dig(dialog, 'inputs')).flatMap((input) => inputRows(widgets, input));
  const answers = new Map(inputs.flatMap(({ answer }) => (answer ? [answer] : [])));
  const buttonOf = (button: Json, id: string): Button => ({
    id,
    label: textOf(dig(button, 'label')),
    tooltip: textOf(dig(button, 'tooltip')),
    width: widthOf(button, 150),
    action: actionOf(clickOf(dig(button, 'action'), answers)),
  });
  const { listed, closing } = buttonsOf(dialog, assets);
  const buttons = listed.map((button, at) => buttonOf(button, `action${at}`));
  const columns = Math.max(1, numberOf(dialog, 'columns', 2));
  const grid = Array.from({ length: Math.ceil(buttons.length / columns) }, (_, row) =>
    buttonRow(widgets, buttons.slice(row * columns, (row + 1) * columns), 2),
  );
  const body = column([...bodies, ...inputs, ...(grid.length > 0 ? [column(grid, 2)] : [])], GAP);
  const bottom = painter.height - (closing.length > 0 ? BAR_HEIGHT : 5);
  const top = Math.max(BAR_HEIGHT, Math.min(63, bottom - body.height));
  const left = (painter.width - body.width) >> 1;
  scrolling(widgets, [top, bottom], body.height, Math.min(left + body.width + 4, painter.width - 6), (y) =>
    body.draw(left, y),
  );

  const escapes = Boolean(dig(dialog, 'can_close_with_escape') ?? true);
  const exits = closing.map((button, at) => ({
    ...buttonOf(button, `exit${at}`),
    escapes: escapes && at === closing.length - 1,
  }));
  const footer = buttonRow(widgets, exits, 8);
  footer.draw((painter.width - footer.width) >> 1, bottom + 7);
}

const form = { dialog: DIALOG_SAMPLES.confirmation };

export const DIALOG: ScreenKind = {
  name: 'dialog',
  group: 'menus',
  states: {
    ...Object.fromEntries(Object.entries(DIALOG_SAMPLES).map(([type, dialog]) => [type, { state: { dialog } }])),
    typing: { state: { ...form, 'input.lined': false }, focus: 'input.name' },
    checked: { state: form, focus: 'input.lined' },
    unchecked: { state: { ...form, 'input.lined': false }, focus: 'input.lined' },
    warning: { focus: 'warning' },
  },
  draw,
};
