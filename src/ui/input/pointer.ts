import type { PlayerControls } from '../../world/controls.ts';
import { selectSlot } from '../hotbar.ts';
import { isPlaying } from '../shell.ts';
import type { InputState } from './keyboard.ts';

export interface Pointer {
  /** Frees the pointer for a screen. */
  suspend(): void;
  /** Locks it again, if it was locked before the screen. */
  resume(): void;
  releaseButtons(): void;
}

const DEGREES_PER_PIXEL = 0.15;
/** A mouse wheel's notch is more than this; a touchpad sends many smaller steps. */
const WHEEL_PIXELS_PER_SLOT = 40;
const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];

export function attachPointer(canvas: HTMLCanvasElement, shell: InputState, controls: () => PlayerControls): Pointer {
  const isLocked = (): boolean => document.pointerLockElement === canvas;
  let lockedBeforeScreen = false;
  /** Dragging looks around where the lock is refused. */
  let dragging = false;
  let wheelPixels = 0;

  async function lock(): Promise<void> {
    try {
      await canvas.requestPointerLock();
    } catch {
      // Browsers refuse for a moment after Esc. The prompt to click stays up, and the next click asks again.
    }
  }

  function releaseButtons(): void {
    dragging = false;
    controls().setBreaking(false);
    controls().setPlacing(false);
  }

  function setButton(button: number, held: boolean): void {
    if (button === LEFT) controls().setBreaking(held);
    if (button === RIGHT) controls().setPlacing(held);
    if (button === MIDDLE && held) controls().pick();
  }

  function onWheel(event: WheelEvent): void {
    if (event.ctrlKey || !isPlaying(shell)) return;
    event.preventDefault();
    // Shift, which sneaks, turns the wheel sideways.
    wheelPixels += event.deltaY || event.deltaX;
    if (Math.abs(wheelPixels) < WHEEL_PIXELS_PER_SLOT) return;
    shell.hotbar.update((hotbar) => selectSlot(hotbar, hotbar.selected + Math.sign(wheelPixels)));
    wheelPixels = 0;
  }

  canvas.addEventListener('mousedown', (event) => {
    if (isLocked()) {
      event.preventDefault();
      setButton(event.button, true);
      return;
    }
    if (shell.screen.get() !== undefined) shell.screen.set(undefined);
    dragging = true;
    void lock();
  });
  window.addEventListener('mouseup', (event) => {
    dragging = false;
    setButton(event.button, false);
  });
  window.addEventListener('mousemove', ({ movementX, movementY }) => {
    const degrees = (DEGREES_PER_PIXEL * shell.options.get().mouseSensitivity) / 100;
    if (isLocked() || dragging) controls().look(movementX * degrees, movementY * degrees);
  });
  canvas.addEventListener('wheel', onWheel, { passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  document.addEventListener('pointerlockchange', () => {
    // A screen may have opened while the lock was being granted.
    if (isLocked() && !isPlaying(shell)) document.exitPointerLock();
    shell.pointerLocked.set(isLocked());
    if (!isLocked()) releaseButtons();
  });

  return {
    suspend() {
      lockedBeforeScreen = isLocked();
      if (lockedBeforeScreen) document.exitPointerLock();
      releaseButtons();
    },
    resume() {
      if (lockedBeforeScreen) void lock();
    },
    releaseButtons,
  };
}
