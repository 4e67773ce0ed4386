import type { Json } from '../../../core/json.ts';
import { type ClickEvent, clickEventOf } from '../../../core/text/events.ts';
import { stackIn } from '../../displays/fields.ts';
import type { TextLine } from '../../fonts/layout.ts';
import { asId, dig } from '../../items/components.ts';
import type { TooltipContent } from './tooltip.ts';
import { nameOfId, say, textOf } from './words.ts';

/** A stretch of a line that can be clicked or pointed at. */
export interface Link {
  readonly text: string;
  readonly left: number;
  readonly width: number;
  readonly click?: ClickEvent;
  readonly hover?: TooltipContent;
}

/** As any version writes it. An entity is shown only with advanced tooltips. */
function hoverOf(event: Json | undefined, isAdvanced: boolean): TooltipContent | undefined {
  const action = dig(event, 'action');
  const contents = dig(event, 'contents') ?? dig(event, 'value');
  if (action === 'show_text') return { lines: [textOf(contents)], wraps: true };
  const fields = contents ?? event;
  const stack = action === 'show_item' && stackIn(fields);
  if (stack) return { stack };
  if (action !== 'show_entity' || !isAdvanced) return undefined;
  const [type, uuid] = (contents ? ['type', 'id'] : ['id', 'uuid']).map((name) => dig(fields, name));
  const kind = say('gui.entity_tooltip.type', 'Type: %s', nameOfId('entity', asId(type) ?? 'minecraft:unknown'));
  return { lines: [textOf(dig(fields, 'name')) || [], [kind], String(uuid)].flat() };
}

export function linksOf({ glyphs }: TextLine, isAdvanced = false): Link[] {
  const starts = [...glyphs.keys()].filter((at) => {
    const [before, { style }] = [glyphs[at - 1]?.style, glyphs[at]];
    return !before || before.click !== style.click || before.hover !== style.hover;
  });
  return starts.flatMap((start, index) => {
    const stretch = glyphs.slice(start, starts[index + 1]);
    const { style } = stretch[0];
    const [click, hover] = [clickEventOf(style.click), hoverOf(style.hover as Json | undefined, isAdvanced)];
    if (!click && !hover) return [];
    const edges = stretch.flatMap(({ x, advance }) => [x, x + advance]);
    const [left, right] = [Math.min, Math.max].map((pick) => edges.reduce((a, b) => pick(a, b)));
    const text = [...new Set(stretch.map((glyph) => glyph.style))].map((run) => run.text).join('');
    return Number.isFinite(right - left) ? { text, left, width: right - left, click, hover } : [];
  });
}
