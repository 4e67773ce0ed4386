import type { PlayerControls } from '../../world/controls.ts';
import { isPlaying, type Reload } from '../shell.ts';
import { createKeyboard, type InputState } from './keyboard.ts';
import { attachPointer } from './pointer.ts';

/** `controls` gives whoever has them at that moment. */
export function attachInput(
  canvas: HTMLCanvasElement,
  shell: InputState,
  reload: Reload,
  controls: () => PlayerControls,
): void {
  const keyboard = createKeyboard(shell, reload, controls);
  const pointer = attachPointer(canvas, shell, controls);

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

  let playing = isPlaying(shell);
  function followScreens(): void {
    if (playing === isPlaying(shell)) return;
    playing = !playing;
    keyboard.releaseAll();
    if (playing) pointer.resume();
    else pointer.suspend();
  }
  for (const store of [shell.screen, shell.urlConsent, shell.crash, shell.atTitle]) store.subscribe(followScreens);
}

function isClaimed({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || /^F\d+$/.test(key)) return false;
  if (target.matches('input, textarea, select')) return true;
  return target.matches('button') && (key === ' ' || key === 'Enter');
}
