import { expect, test } from 'vitest';
import { stackOf } from '../../../core/item-stack.ts';
import { drawChat } from '../chat.tsx';
import { drawHotbar } from '../hotbar-view.tsx';
import { drawToasts } from './game-toasts.tsx';
import { drawLocator } from './locator-bar.tsx';
import { Painter } from './painter.ts';
import { guiScaleOf } from './scale.ts';
import { NO_TITLES } from './state.ts';
import { drawTitles } from './titles.tsx';
import { drawTooltip } from './tooltip.tsx';

/** Every glyph is 5 by 8 and advances by 6, except that '∞' never comes back. */
const glyphOf = (_, codePoint) => {
  const name = String.fromCodePoint(codePoint);
  return { advance: name === '∞' ? Infinity : 6, offset: 1, ink: { left: 0, top: 0, width: 5, height: 8, name } };
};
const SURFACE = {
  gui: { glyphOf, sprite: (id) => ({ frameAt: () => ({ name: id.replace('minecraft:', '') }) }) },
  items: { icon: ({ id }, size) => ({ id, width: id === 'big' ? 3 * size : size }) },
  lookup: () => undefined,
  scale: 2,
  width: 401,
  height: 240,
};

function painted(draw, now = 0) {
  const painter = new Painter(SURFACE, now);
  draw(painter);
  return painter;
}

const outline = ({ strokes }) =>
  strokes.map(
    ({ picture, icon, fill, x, y, width, height }) =>
      `${picture?.name ?? icon?.id ?? fill} ${x},${y} ${width}×${height}`,
  );
const text = (component, options?) => painted((painter) => painter.text(painter.line(component), 0, 0, options));

test('the scale is the chosen one, as far as it fits', () => {
  expect([0, 2, 6].map((chosen) => guiScaleOf(chosen, 1920, 1080))).toEqual([4, 2, 4]);
  expect(guiScaleOf(0, 300, 100)).toBe(1);
});

test('shadows go first, at a quarter of the colour or in their own', () => {
  const { strokes } = text(['§6a', { text: 'b', shadow_color: 0 }, { text: 'c', shadow_color: [1, 0, 0, 1] }]);
  expect(strokes.map(({ x, y, tint }) => `${x},${y} ${tint.toString(16)}`)).toEqual([
    '1,1 3f2a00',
    '13,1 ff0000',
    '0,0 ffaa00',
    '6,0 ffffff',
    '12,0 ffffff',
  ]);
});

test('bold draws twice, an underline runs on, and nothing follows an infinite advance', () => {
  expect(outline(text('§l§na§r∞b', { shadow: false }))).toEqual([
    'a 0,0 5×8',
    'a 1,0 5×8',
    '#ffffff -1,8 8×1',
    '∞ 7,0 5×8',
  ]);
});

test('only scrambled text asks for the time', () => {
  expect(['a', '§ka'].map((each) => text(each).timed)).toEqual([false, true]);
});

test('the hotbar and the locator bar lie where the game has them', () => {
  const hotbar = { slots: [undefined, stackOf('apple')], selected: 2 };
  const marks = [{ offset: 10, sprite: 'dot', color: 0, arrow: 'up' }];
  expect(outline(painted((painter) => [drawHotbar(painter, hotbar), drawLocator(painter, marks)]))).toEqual([
    'hud/hotbar 109,218 182×22',
    'hud/hotbar_selection 148,217 24×23',
    'apple 132,221 16×16',
    'hud/locator_bar_background 109,211 182×5',
    'dot 206,209 9×9',
    'hud/locator_bar_arrow_up 207,205 7×5',
  ]);
});

test('a tooltip takes its style, steps 12 and then 10, and turns at the edge', () => {
  const at = (x) => painted((painter) => drawTooltip(painter, { lines: ['a', 'b', 'c'], style: 'my:s', x, y: 50 }));
  expect(outline(at(20)).slice(0, 2)).toEqual([
    'my:tooltip/s_background 20,26 30×54',
    'my:tooltip/s_frame 20,26 30×54',
  ]);
  expect(
    at(20)
      .strokes.filter(({ x }) => x === 32)
      .map(({ y }) => y),
  ).toEqual([38, 50, 60]);
  expect(at(395).strokes[0].x).toBe(365);
});

test('a title fades in and out, and then stops the clock', () => {
  const titles = { ...NO_TITLES, title: { text: 'a', since: 0 } };
  const at = (ticks) => painted((painter) => drawTitles(painter, titles), ticks * 50);
  expect([5, 40, 95].map((ticks) => at(ticks).strokes[0].alpha)).toEqual([0.5, 1, 0.25]);
  expect(at(100)).toMatchObject({ strokes: [], timed: false });
});

test('toasts stack at the top right', () => {
  const toast = { title: 'a', message: 'b\nc', since: 0 };
  const strokes = outline(painted((painter) => drawToasts(painter, [toast, { ...toast, icon: stackOf('apple') }])));
  expect(strokes.filter((each) => each.startsWith('toast'))).toEqual([
    'toast/system 241,0 160×44',
    'toast/advancement 241,44 160×32',
  ]);
});

test('old chat shows only while chat is open', () => {
  const lines = [0, 9000].map((since) => ({ text: '', since }));
  expect(
    [false, true].map((open) => painted((painter) => drawChat(painter, lines, open), 11_000).strokes.length),
  ).toEqual([1, 2]);
});

test('an oversized icon is centred on its slot', () => {
  expect(outline(painted((painter) => painter.icon(stackOf('big'), 20, 30)))).toEqual(['big 4,14 48×48']);
});
