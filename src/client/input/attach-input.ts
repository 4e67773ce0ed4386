import type { UiActions, UiModel } from '../../ui/model.ts';
import type { PlayerControls } from './controls.ts';
import { createKeyboard, isPlaying } from './keyboard.ts';
import { attachPointer } from './pointer.ts';

export function attachInput(
  canvas: HTMLCanvasElement,
  model: UiModel,
  actions: UiActions,
  controls: PlayerControls,
): void {
  const keyboard = createKeyboard(model, actions, controls);
  const pointer = attachPointer(canvas, model, controls);

  window.addEventListener('keydown', (event) => {
    // macOS reports no release for a key that goes up while Meta is down.
    if (event.metaKey) keyboard.releaseAll();
    const ours = keyboard.press({
      code: event.code,
      repeat: event.repeat,
      shift: event.shiftKey,
      shortcut: event.ctrlKey || event.altKey || event.metaKey,
      claimed: isClaimed(event),
      time: event.timeStamp,
    });
    if (ours) event.preventDefault();
  });
  window.addEventListener('keyup', (event) => keyboard.release(event.code));
  window.addEventListener('blur', () => {
    keyboard.releaseAll();
    pointer.releaseButtons();
  });

  let playing = isPlaying(model);
  function followScreens(): void {
    if (playing === isPlaying(model)) return;
    playing = !playing;
    keyboard.releaseAll();
    if (playing) pointer.resume();
    else pointer.suspend();
  }
  for (const store of [model.screen, model.urlConsent, model.crash, model.atTitle]) store.subscribe(followScreens);
}

function isClaimed({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || /^F\d+$/.test(key)) return false;
  if (target.matches('input, textarea, select')) return true;
  return target.matches('button') && (key === ' ' || key === 'Enter');
}
