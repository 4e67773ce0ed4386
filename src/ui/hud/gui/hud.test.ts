import { expect, test } from 'vitest';
import { outline, painted } from '../../../assets/gui/testing/painted.ts';
import { stackOf } from '../../../core/item-stack.ts';
import { drawChat } from '../chat.tsx';
import { drawHotbar } from '../hotbar-view.tsx';
import { drawToasts } from './game-toasts.tsx';
import { drawLocator } from './locator-bar.tsx';
import { guiScaleOf } from './scale.ts';
import { NO_TITLES } from './state.ts';
import { drawTitles } from './titles.tsx';

test('the scale is the chosen one, as far as it fits', () => {
  expect([0, 2, 6].map((chosen) => guiScaleOf(chosen, 1920, 1080))).toEqual([4, 2, 4]);
  expect(guiScaleOf(0, 300, 100)).toBe(1);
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

test('a title fades in and out, and then stops the clock', () => {
  const titles = { ...NO_TITLES, title: { text: 'a', since: 0 } };
  const at = (ticks) => painted((painter) => drawTitles(painter, titles), { now: ticks * 50 });
  expect([5, 40, 95].map((ticks) => at(ticks).elements[0].quads[0].color >>> 24)).toEqual([127, 255, 63]);
  expect(at(100)).toMatchObject({ elements: [], timed: false });
});

test('toasts stack at the top right', () => {
  const toast = { title: 'a', message: 'b\nc', since: 0 };
  const drawn = outline(painted((painter) => drawToasts(painter, [toast, { ...toast, icon: stackOf('apple') }])));
  expect(drawn.filter((each) => each.startsWith('toast'))).toEqual([
    'toast/system 241,0 160×44',
    'toast/advancement 241,44 160×32',
  ]);
});

test('old chat shows only while chat is open', () => {
  const lines = [0, 9000].map((since) => ({ text: '', since }));
  expect(
    [false, true].map((open) => painted((painter) => drawChat(painter, lines, open), { now: 11_000 }).elements.length),
  ).toEqual([1, 2]);
});
