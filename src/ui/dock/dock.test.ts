import { expect, test, vi } from 'vitest';
import { createStore } from '../../core/store.ts';
import { EMPTY_HOTBAR } from '../hotbar.ts';
import { createKeyboard } from '../input/keyboard.ts';
import { DEFAULT_OPTIONS } from '../options.ts';
import { createShell } from '../shell.ts';
import { followPanels, hasRoomToDock, panelWidthIn } from './dock.ts';

function page(canDock) {
  const shell = { ...createShell(), options: createStore(DEFAULT_OPTIONS), hotbar: createStore(EMPTY_HOTBAR) };
  shell.canDock.set(canDock);
  shell.panelNames.set(new Set(['inspector', 'packs']));
  shell.screenKeys.set({ inspect: 'inspector', packs: 'packs', blocks: 'game' });
  followPanels(shell);
  const move = vi.fn();
  const keyboard = createKeyboard(shell, vi.fn(), () => ({ move }));
  /** Gives the open panel, and what has the keys. */
  function tap(code) {
    keyboard.press({ code, repeat: false, shift: false, shortcut: false, claimed: false, time: 0 });
    keyboard.release(code);
    return [shell.panel.get(), shell.screen.get()];
  }
  return { shell, tap, hasWalked: () => move.mock.calls.some(([{ forward }]) => forward === 1) };
}

test('a docked panel stays open while the player walks and opens a screen', () => {
  const { tap, hasWalked } = page(true);
  expect(tap('KeyI')).toEqual(['inspector', 'inspector']);
  expect([tap('KeyW'), hasWalked()]).toEqual([['inspector', undefined], true]);
  expect([tap('F6'), tap('F6')]).toEqual([
    ['inspector', 'inspector'],
    ['inspector', undefined],
  ]);
  expect(tap('KeyE')).toEqual(['inspector', 'game']);
  expect(tap('KeyP')).toEqual(['packs', 'game']);
  expect(tap('KeyP')).toEqual([undefined, 'game']);
});

test('a panel that covers the world keeps the keys, and closes when it loses them', () => {
  const { shell, tap, hasWalked } = page(false);
  tap('KeyI');
  expect([tap('KeyW'), tap('F6'), hasWalked()]).toEqual([
    ['inspector', 'inspector'],
    ['inspector', 'inspector'],
    false,
  ]);
  shell.screen.set(undefined);
  expect(shell.panel.get()).toBeUndefined();
});

test('a window that shrinks keeps only a panel that is in use', () => {
  const [used, left] = [page(true), page(true)];
  used.tap('KeyI');
  for (const code of ['KeyI', 'F6']) left.tap(code);
  for (const { shell } of [used, left]) shell.canDock.set(false);
  expect([used.shell.panel.get(), left.shell.panel.get()]).toEqual(['inspector', undefined]);
});

test('whatever width was stored, both the panel and the world have room', () => {
  expect([undefined, 0, 600, 5000].map((chosen) => panelWidthIn(1280, chosen))).toEqual([538, 420, 600, 820]);
  expect([hasRoomToDock(960, 1000), hasRoomToDock(800, 600), hasRoomToDock(1280, 400)]).toEqual([true, false, false]);
});
