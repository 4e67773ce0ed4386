import type { Json } from '../../../core/json.ts';
import type { ClickEvent } from '../../../core/text/events.ts';
import { asList, dig } from '../../items/components.ts';
import type { ScreenAction } from '../screens/screen.ts';
import type { ScreenKind, Widgets } from '../screens/widgets.ts';
import { say, textOf } from '../tooltips/words.ts';
import { CLOSE, doneButton, guiFile, linkedLines, stepOf } from './parts.ts';

const WRAP = 114;
const MOST_LINES = 14;
const INK = { color: 0, shadow: false };

const SAMPLE: readonly Json[] = [
  [
    '',
    { text: 'Mending Notes\n\n', bold: true },
    'A page holds fourteen lines, and each is cut at a space.\n\n',
    {
      text: 'Turn to the end',
      color: 'dark_blue',
      underlined: true,
      click_event: { action: 'change_page', page: 3 },
      hover_event: { action: 'show_text', value: 'Page 3' },
    },
  ],
  [
    'A face ',
    { player: 'Tailor', color: 'white' },
    ' and a block ',
    { sprite: 'block/bricks', color: 'white' },
    ' are one glyph each.',
  ],
  'The end.',
];

/** State: `pages`, as a written book has them, and `page`, from 0. */
function draw(widgets: Widgets): void {
  const { painter, screen, assets } = widgets;
  const pages = asList(screen.state?.pages ?? SAMPLE);
  const last = Math.max(0, pages.length - 1);
  const page = stepOf(widgets, 'page', last);
  const text = textOf(dig(pages[page], 'raw') ?? pages[page], assets.resourceFormat);
  const actionOf = (click: ClickEvent): ScreenAction => {
    if (click.action === 'change_page') return { state: { page: Number(click.value) - 1 } };
    return { ...(click.action === 'run_command' && CLOSE), request: click };
  };
  widgets.shade();
  widgets.at((painter.width - 192) >> 1, 2, () => {
    painter.sheet(guiFile('book'), [0, 0, 192, 192]);
    widgets.label(say('book.pageIndicator', 'Page %s/%s', page + 1, last + 1), 148, 16, { ...INK, align: 1 });
    widgets.said.push(text);
    linkedLines(widgets, painter.layout(text, WRAP).slice(0, MOST_LINES), 36, 30, { ...INK, id: 'link', actionOf });
    const turn = (id: string, label: ReturnType<typeof say>, x: number, to: number): boolean =>
      widgets.spriteButton(`widget/page_${id}`, {
        id,
        label,
        place: [x, 157, 23, 13],
        action: { state: { page: to } },
      });
    if (page > 0) turn('backward', say('book.page_button.previous', 'Page before'), 43, page - 1);
    if (page < last) turn('forward', say('book.page_button.next', 'Page after'), 116, page + 1);
  });
  doneButton(widgets, 196);
}

export const BOOK: ScreenKind = {
  name: 'book',
  group: 'menus',
  states: {
    first: {},
    link: { focus: 'link.5.0' },
    forward: { state: { page: 1 }, focus: 'forward' },
    backward: { state: { page: 1 }, focus: 'backward' },
  },
  draw,
};
