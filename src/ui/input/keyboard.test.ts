import { beforeEach, expect, test, vi } from 'vitest';
import { createStore } from '../../core/store.ts';
import { EMPTY_HOTBAR } from '../hotbar.ts';
import { DEFAULT_OPTIONS } from '../options.ts';
import { createShell } from '../shell.ts';
import { createKeyboard, type InputState, type Keyboard } from './keyboard.ts';

const reload = vi.fn();
const controls = { move: vi.fn(), toggleFlying: vi.fn() };
let model: InputState;
let keyboard: Keyboard;

beforeEach(() => {
  vi.clearAllMocks();
  model = { ...createShell(), options: createStore(DEFAULT_OPTIONS), hotbar: createStore(EMPTY_HOTBAR) };
  keyboard = createKeyboard(model, reload, () => controls);
});

function press(code, more = {}) {
  return keyboard.press({ code, repeat: false, shift: false, shortcut: false, claimed: false, time: 0, ...more });
}

test('F3 toggles the debug screen on release', () => {
  press('F3');
  expect(model.debugShown.get()).toBe(false);
  keyboard.release('F3');
  expect(model.debugShown.get()).toBe(true);
});

test('F3+T reloads once however long it is held, and opens neither chat nor the debug screen', () => {
  press('F3');
  press('KeyT');
  press('F3', { repeat: true });
  press('KeyT', { repeat: true });
  keyboard.release('F3');
  press('KeyT', { repeat: true });
  expect(reload.mock.calls).toEqual([[{ cold: false }]]);
  expect([model.screen.get(), model.debugShown.get()]).toEqual([undefined, false]);
});

test('F3+Shift+T is cold, and works from a text field', () => {
  model.screen.set('blocks');
  press('F3');
  expect(press('KeyT', { shift: true, claimed: true })).toBe(true);
  expect(reload.mock.calls).toEqual([[{ cold: true }]]);
});

test('keys follow their bindings, while F1, F3 and F5 stay withheld from the browser', () => {
  model.options.update((options) => ({ ...options, keys: { ...options.keys, debug: 'KeyJ', hideHud: 'KeyH' } }));
  expect(['F1', 'F3', 'F5', 'F12'].map((code) => press(code))).toEqual([true, true, true, false]);
  press('KeyJ');
  press('KeyT');
  expect(reload).toHaveBeenCalledOnce();
  expect(model.hudHidden.get()).toBe(false);
});

test("the browser's shortcuts pass through", () => {
  expect(press('KeyW', { shortcut: true })).toBe(false);
  expect(controls.move).not.toHaveBeenCalled();
});

test('losing the focus stops the player and forgets F3', () => {
  for (const code of ['KeyW', 'KeyA', 'F3']) press(code);
  expect(controls.move.mock.lastCall[0]).toMatchObject({ forward: 1, right: -1 });
  keyboard.releaseAll();
  expect(controls.move.mock.lastCall[0]).toMatchObject({ forward: 0, right: 0 });
  press('KeyT');
  expect(model.screen.get()).toBe('chat');
});

test('two quick jumps toggle flying; slow ones, a repeat and a third tap do not', () => {
  for (const time of [0, 1000]) press('Space', { time });
  press('Space', { time: 1050, repeat: true });
  expect(controls.toggleFlying).not.toHaveBeenCalled();
  for (const time of [1200, 1400]) press('Space', { time });
  expect(controls.toggleFlying).toHaveBeenCalledOnce();
});

test("a screen's key closes it unless it is being typed, and nothing moves meanwhile", () => {
  model.screenKeys.set({ packs: 'packs' });
  press('KeyP');
  expect([press('KeyW'), press('KeyP', { claimed: true }), model.screen.get()]).toEqual([false, false, 'packs']);
  expect(controls.move.mock.lastCall[0].forward).toBe(0);
  press('KeyP');
  expect(model.screen.get()).toBeUndefined();
});

test('held actions follow the keys, but not typing', () => {
  press('KeyC');
  press('KeyI', { claimed: true });
  expect([...model.heldActions.get()]).toEqual(['compare']);
  keyboard.release('KeyC');
  expect(model.heldActions.get().size).toBe(0);
});
