import type { Json } from '../../../core/json.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import type { ClickEvent } from '../../../core/text/events.ts';
import { clamp, numberOf, stackIn } from '../../displays/fields.ts';
import { LINE_HEIGHT } from '../../fonts/layout.ts';
import { asList, dig, withoutNamespace } from '../../items/components.ts';
import type { Place, ScreenAction } from '../screens/screen.ts';
import type { Widgets } from '../screens/widgets.ts';
import { drawStack } from '../stacks.ts';
import { say, textOf } from '../tooltips/words.ts';
import { linkedLines, slider, stepOf } from './parts.ts';

/** One part of a dialog's column. */
export interface Row {
  readonly width: number;
  readonly height: number;
  /** An input's key, and what it puts into a command's template. */
  readonly answer?: readonly [key: string, value: string];
  draw(x: number, y: number): void;
}

const PADDING = 4;
const BOX = 17;
/** Of a slider that has no step of its own. */
const FINE_STEPS = 100;

export const typeOf = (part: Json | undefined): string => withoutNamespace(String(dig(part, 'type')));
export const widthOf = (part: Json | undefined, usual: number, field = 'width'): number =>
  clamp(numberOf(part, field, usual), 1, 1024);
const flagOf = (part: Json, name: string, usual: boolean): boolean => Boolean(dig(part, name) ?? usual);

type ActionOf = (click: ClickEvent) => ScreenAction;

function message(widgets: Widgets, body: Json, id: string, actionOf: ActionOf): Row {
  const text = textOf(dig(body, 'contents') ?? body);
  const width = widthOf(body, 200);
  const lines = widgets.painter.layout(text, width - 2 * PADDING);
  widgets.said.push(text);
  const draw: Row['draw'] = (x, y) =>
    linkedLines(widgets, lines, x + (width >> 1), y + PADDING, { id, align: 0.5, actionOf });
  return { width, height: lines.length * LINE_HEIGHT + 2 * PADDING, draw };
}

export function bodyRow(widgets: Widgets, body: Json, id: string, actionOf: ActionOf): Row {
  const stack = typeOf(body) === 'item' && stackIn(dig(body, 'item'));
  if (!stack) return message(widgets, body, id, actionOf);
  const [width, own] = [widthOf(body, 16), widthOf(body, 16, 'height')];
  const written = dig(body, 'description');
  const description = written === undefined ? undefined : message(widgets, written, id, actionOf);
  const height = Math.max(own, description?.height ?? 0);
  function draw(x: number, y: number): void {
    if (!stack) return;
    const top = y + ((height - own) >> 1);
    if (flagOf(body, 'show_decorations', true)) drawStack(widgets.painter, stack, x, top);
    else widgets.painter.item(stack, x, top);
    const isPointedAt = widgets.control({ id, label: widgets.assets.nameOf(stack), place: [x, top, width, own] });
    if (isPointedAt && flagOf(body, 'show_tooltip', true)) widgets.hint({ stack });
    description?.draw(x + width + 2, y + ((height - description.height) >> 1));
  }
  return { width: width + (description ? 2 + description.width : 0), height, draw };
}

/** `id` is also the key of the state that holds what was entered. */
type Input = (
  widgets: Widgets,
  input: Json,
  id: string,
  label: TextComponent,
) => Omit<Row, 'answer'> & { readonly value: string };

const textInput: Input = (widgets, input, id, label) => {
  const { painter } = widgets;
  const value = widgets.value(id, String(dig(input, 'initial') ?? '')).slice(0, numberOf(input, 'max_length', 32));
  const [width, multiline] = [widthOf(input, 200), dig(input, 'multiline')];
  const own = multiline
    ? clamp(numberOf(multiline, 'height', LINE_HEIGHT * numberOf(multiline, 'max_lines', 4) + 8), 1, 512)
    : 20;
  const above = flagOf(input, 'label_visible', true) ? LINE_HEIGHT + PADDING : 0;
  function draw(x: number, y: number): void {
    const place: Place = [x, y + above, width, own];
    const isFocused = widgets.screen.focus === id;
    if (above) widgets.label(label, x, y);
    widgets.control({ id, label, place, field: id, value });
    widgets.fieldFrame(place, isFocused);
    const shown = isFocused ? `${value}_` : value;
    const lines = multiline ? painter.layout(shown, width - 8) : [painter.verbatim(shown)];
    painter.clipped([x + 1, y + above + 1, width - 2, own - 2], () => {
      for (const [at, line] of lines.entries()) {
        const top = y + above + (multiline ? PADDING + LINE_HEIGHT * at : 6);
        painter.text(line, x + PADDING - Math.max(0, line.width - width + 8), top, { color: 0xe0e0e0 });
      }
    });
  }
  return { width, height: above + own, value: value.replace(/["'\\]/g, '\\$&').replaceAll('\n', '\\n'), draw };
};

const booleanInput: Input = (widgets, input, id, label) => {
  const selected = widgets.value(id, flagOf(input, 'initial', false));
  const width = BOX + PADDING + widgets.painter.line(label).width;
  function draw(x: number, y: number): void {
    const isPointedAt = widgets.control({
      id,
      label,
      selected,
      place: [x, y, width, BOX],
      action: { state: { [id]: !selected } },
    });
    widgets.sprite(`widget/checkbox${selected ? '_selected' : ''}${isPointedAt ? '_highlighted' : ''}`, [
      x,
      y,
      BOX,
      BOX,
    ]);
    widgets.label(label, x + BOX + PADDING, y + 4, { color: 0xe0e0e0 });
  }
  return { width, height: BOX, value: String(dig(input, `on_${selected}`) ?? selected), draw };
};

const optionInput: Input = (widgets, input, id, name) => {
  const options = asList(dig(input, 'options'));
  const initial = options.findIndex((option) => dig(option, 'initial'));
  const chosen = stepOf(widgets, id, options.length - 1, initial);
  const value = String(dig(options[chosen], 'id') ?? options[chosen]);
  const shown = textOf(dig(options[chosen], 'display') ?? value);
  const label = flagOf(input, 'label_visible', true) ? say('options.generic_value', '%s: %s', name, shown) : shown;
  const [width, action] = [widthOf(input, 200), { state: { [id]: (chosen + 1) % options.length } }];
  return {
    width,
    height: 20,
    value,
    draw: (x, y) => void widgets.button({ id, label, place: [x, y, width, 20], action }),
  };
};

/** Its steps are counted from the initial value, as in the game. */
const rangeInput: Input = (widgets, input, id, name) => {
  const [start, end] = [numberOf(input, 'start'), numberOf(input, 'end')];
  const initial = numberOf(input, 'initial', (start + end) / 2);
  const step = Math.sign(end - start) * numberOf(input, 'step', Math.abs(end - start) / FINE_STEPS) || 1;
  const [before, after] = [initial - start, end - initial].map((span) => Math.max(0, Math.floor(span / step + 1e-6)));
  const steps = stepOf(widgets, id, before + after, before);
  const value = String(Number((initial + (steps - before) * step).toPrecision(7)));
  const format = String(dig(input, 'label_format') ?? 'options.generic_value');
  const label = say(format, format === 'options.generic_value' ? '%s: %s' : format, name, value);
  const [width, range] = [widthOf(input, 200), { key: id, most: before + after }];
  return {
    width,
    height: 20,
    value,
    draw: (x, y) => slider(widgets, { id, label, place: [x, y, width, 20], value: steps, range }),
  };
};

const INPUTS = new Map(
  Object.entries({ text: textInput, boolean: booleanInput, single_option: optionInput, number_range: rangeInput }),
);

export function inputRows(widgets: Widgets, input: Json): Row[] {
  const key = String(dig(input, 'key'));
  const row = INPUTS.get(typeOf(input))?.(widgets, input, `input.${key}`, textOf(dig(input, 'label')));
  return row ? [{ ...row, answer: [key, row.value] }] : [];
}
