import { plainText } from '../../../core/text/runs.ts';
import { asList } from '../../items/components.ts';
import type { ScreenKind, Widgets } from '../screens/widgets.ts';
import { say, textOf } from '../tooltips/words.ts';
import { WOODS } from './names.ts';
import { doneButton, guiFile, heading } from './parts.ts';

const SAMPLE = ['', 'Mind the', 'threads', ''];
const BOARD = { y: 90, scale: 0.9765628, step: 10, widest: 90 };
const HANGING = { y: 125, scale: 1, step: 9, widest: 60 };

function drawBoard(widgets: Widgets, wood: string): void {
  const { painter } = widgets;
  const isOnWall = widgets.value('wall', false);
  painter.moved({ x: painter.centre, y: 117, scale: 3.9 }, () => {
    if (painter.rules.modelledSigns) {
      painter.sheet(guiFile(`signs/${wood}`), [-12, -13, 24, isOnWall ? 12 : 26], 0, 0, { nominal: [24, 26] });
      return;
    }
    // The model, from straight in front.
    const [file, nominal] = [`minecraft:textures/entity/signs/${wood}.png`, [64, 32]] as const;
    painter.sheet(file, [-12, -13, 24, 12], 2, 2, { nominal });
    if (!isOnWall) painter.sheet(file, [-1, -1, 2, 14], 2, 16, { nominal });
  });
}

/** State: `wood`, `wall`, `messages` as the sign has them, and `line0` to `line3` once they are typed in. */
function draw(widgets: Widgets, isHanging: boolean): void {
  const { painter, screen, assets } = widgets;
  const wood = widgets.value('wood', 'oak');
  const { y, scale, step, widest } = isHanging ? HANGING : BOARD;
  widgets.shade();
  heading(
    widgets,
    isHanging ? say('hanging_sign.edit', 'Write on the hanging sign') : say('sign.edit', 'Write on the sign'),
    40,
  );
  if (isHanging)
    painter.sheet(guiFile(`hanging_signs/${wood}`), [painter.centre - 36, 76, 72, 72], 0, 0, { cut: [256, 256] });
  else drawBoard(widgets, wood);
  const messages = asList(screen.state?.messages ?? SAMPLE);
  for (const row of [0, 1, 2, 3]) {
    const [id, top] = [`line${row}`, (row - 2) * step];
    const value = widgets.value(
      id,
      plainText(textOf(messages[row], assets.resourceFormat), () => undefined),
    );
    const label = say('restitch.menu.sign_line', 'Line %s', row + 1);
    const place = [painter.centre - widest / 2, y + top, widest, step] as const;
    widgets.control({ id, label, field: id, isLine: true, value, place });
    const [line] = painter.layout(value, widest);
    painter.moved({ x: painter.centre, y, scale }, () => {
      const left = -Math.trunc(line.width / 2);
      painter.text(line, left, top, { color: 0, shadow: false });
      if (screen.focus === id) painter.text(painter.verbatim('_'), left + line.width, top, { color: 0, shadow: false });
    });
  }
  doneButton(widgets, (painter.height >> 2) + 144);
}

const EACH_WOOD = Object.fromEntries(WOODS.map((wood) => [wood, { state: { wood } }]));

export const SIGNS: readonly ScreenKind[] = [
  {
    name: 'sign',
    group: 'menus',
    states: { ...EACH_WOOD, wall: { state: { wall: true } } },
    draw: (widgets) => draw(widgets, false),
  },
  { name: 'hanging_sign', group: 'menus', states: EACH_WOOD, draw: (widgets) => draw(widgets, true) },
];
