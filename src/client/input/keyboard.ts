import { selectSlot } from '../../ui/hotbar.ts';
import type { UiActions, UiModel } from '../../ui/model.ts';
import { KEY_ACTIONS, type KeyAction } from '../../ui/options.ts';
import type { PlayerControls } from './controls.ts';

export interface KeyPress {
  readonly code: string;
  readonly repeat: boolean;
  readonly shift: boolean;
  /** Ctrl, Alt or Meta is down, which makes the key a shortcut of the browser's. */
  readonly shortcut: boolean;
  /** The focused control has its own use for the key, as a text field has for a letter. */
  readonly claimed: boolean;
  /** In milliseconds. */
  readonly time: number;
}

export interface Keyboard {
  /** True if the key is ours, so that the browser must not act on it. */
  press(key: KeyPress): boolean;
  release(code: string): void;
  /** For when releases will go unseen. */
  releaseAll(): void;
}

/** Help, Find and Refresh. */
const BROWSER_KEYS = new Set(['F1', 'F3', 'F5']);
const DOUBLE_TAP_MS = 350;

/** No screen or question stands between the player and the world. */
export function isPlaying({ screen, urlConsent, crash, atTitle }: UiModel): boolean {
  return !(screen.get() || urlConsent.get() || crash.get() || atTitle.get());
}

export function createKeyboard(
  model: UiModel,
  actions: Pick<UiActions, 'reload'>,
  controls: Pick<PlayerControls, 'move' | 'toggleFlying'>,
): Keyboard {
  const held = new Map<string, readonly KeyAction[]>();
  let debugKey: 'up' | 'down' | 'chorded' = 'up';
  let lastJumpAt = -Infinity;

  function publishHeld(): void {
    const down = new Set([...held.values()].flat());
    const is = (action: KeyAction): boolean => down.has(action) && isPlaying(model);
    model.heldActions.set(down);
    controls.move({
      forward: Number(is('forward')) - Number(is('back')),
      right: Number(is('right')) - Number(is('left')),
      jump: is('jump'),
      sneak: is('sneak'),
      sprint: is('sprint'),
    });
  }

  function tapJump(time: number): void {
    const twice = time - lastJumpAt <= DOUBLE_TAP_MS;
    lastJumpAt = twice ? -Infinity : time;
    if (twice) controls.toggleFlying();
  }

  function perform(action: KeyAction, time: number): void {
    if (action === 'jump') tapJump(time);
    const screen = model.screenKeys.get()[action];
    if (screen !== undefined) model.screen.set(screen);
    else if (action === 'hideHud') model.hudHidden.update((hidden) => !hidden);
    else if (action.startsWith('slot')) model.hotbar.update((bar) => selectSlot(bar, Number(action.at(-1)) - 1));
  }

  function handle(key: KeyPress): boolean {
    const { keys } = model.options.get();
    if (key.code === keys.reload && debugKey !== 'up') {
      debugKey = 'chorded';
      if (!key.repeat) actions.reload({ cold: key.shift });
      return true;
    }
    if (key.claimed) return false;
    if (key.code === keys.debug) {
      if (!key.repeat) debugKey = 'down';
      return true;
    }
    const bound = KEY_ACTIONS.filter((action) => action !== 'reload' && keys[action] === key.code);
    const playing = isPlaying(model);
    if (bound.length > 0 && !key.repeat) {
      held.set(key.code, bound);
      publishHeld();
    }
    if (playing) {
      if (!key.repeat) for (const action of bound) perform(action, key.time);
      return bound.length > 0;
    }
    const open = model.screen.get();
    const closes = open !== undefined && bound.some((action) => model.screenKeys.get()[action] === open);
    if (closes && !key.repeat) model.screen.set(undefined);
    return closes;
  }

  return {
    press: (key) => !key.shortcut && model.crash.get() === undefined && (handle(key) || BROWSER_KEYS.has(key.code)),
    release(code) {
      if (held.delete(code)) publishHeld();
      if (code !== model.options.get().keys.debug) return;
      if (debugKey === 'down') model.debugShown.update((shown) => !shown);
      debugKey = 'up';
    },
    releaseAll() {
      debugKey = 'up';
      held.clear();
      publishHeld();
    },
  };
}
