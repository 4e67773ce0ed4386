import type { Store } from '../../core/store.ts';
import type { PlayerControls } from '../../world/controls.ts';
import { closePanel, openPanel, panelHasKeys } from '../dock/dock.ts';
import { type Hotbar, selectSlot } from '../hotbar.ts';
import { KEY_ACTIONS, type KeyAction, type Options } from '../options.ts';
import { isPlaying, type Reload, type Shell } from '../shell.ts';

export interface InputState extends Shell {
  readonly options: Store<Options>;
  readonly hotbar: Store<Hotbar>;
}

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
/** Moves between the parts of a window, here as in other programs. */
const SWITCH_KEY = 'F6';
const WALKING: readonly KeyAction[] = ['forward', 'back', 'left', 'right'];
const DOUBLE_TAP_MS = 350;

export function createKeyboard(shell: InputState, reload: Reload, controls: () => PlayerControls): Keyboard {
  const held = new Map<string, readonly KeyAction[]>();
  let debugKey: 'up' | 'down' | 'chorded' = 'up';
  let lastJumpAt = -Infinity;

  function publishHeld(): void {
    const down = new Set([...held.values()].flat());
    const is = (action: KeyAction): boolean => down.has(action) && isPlaying(shell);
    shell.heldActions.set(down);
    controls().move({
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
    if (twice) controls().toggleFlying();
  }

  function perform(action: KeyAction, time: number): void {
    if (action === 'jump') tapJump(time);
    const screen = shell.screenKeys.get()[action];
    if (screen !== undefined) shell.screen.set(screen);
    else if (action === 'hideHud') shell.hudHidden.update((hidden) => !hidden);
    else if (action.startsWith('slot')) shell.hotbar.update((bar) => selectSlot(bar, Number(action.at(-1)) - 1));
  }

  function handle(key: KeyPress): boolean {
    const { keys } = shell.options.get();
    if (key.code === keys.reload && debugKey !== 'up') {
      debugKey = 'chorded';
      if (!key.repeat) reload({ cold: key.shift });
      return true;
    }
    if (key.code === 'KeyH' && debugKey !== 'up') {
      debugKey = 'chorded';
      if (!key.repeat) shell.options.update((old) => ({ ...old, advancedTooltips: !old.advancedTooltips }));
      return true;
    }
    if (key.claimed) return false;
    if (key.code === keys.debug) {
      if (!key.repeat) debugKey = 'down';
      return true;
    }
    const bound = KEY_ACTIONS.filter((action) => action !== 'reload' && keys[action] === key.code);
    if (shell.canDock.get() && shell.panel.get() !== undefined && !key.repeat) {
      if (key.code === SWITCH_KEY && bound.length === 0) {
        if (panelHasKeys(shell)) shell.screen.set(undefined);
        else shell.screen.update((open) => open ?? shell.panel.get());
        return true;
      }
      if (panelHasKeys(shell) && bound.some((action) => WALKING.includes(action))) shell.screen.set(undefined);
    }
    const playing = isPlaying(shell);
    if (bound.length > 0 && !key.repeat) {
      held.set(key.code, bound);
      publishHeld();
    }
    if (playing) {
      if (!key.repeat) for (const action of bound) perform(action, key.time);
      return bound.length > 0;
    }
    const act = bound.map(actionOverScreen).find(Boolean);
    if (!key.repeat) act?.();
    return act !== undefined;
  }

  /** A screen's key closes it, and a panel's opens it beside whatever is open. */
  function actionOverScreen(action: KeyAction): (() => void) | undefined {
    const [name, open] = [shell.screenKeys.get()[action], shell.screen.get()];
    if (name === undefined || open === undefined) return undefined;
    if (name === shell.panel.get()) return () => closePanel(shell);
    if (name === open) return () => shell.screen.set(undefined);
    return shell.canDock.get() && shell.panelNames.get().has(name) ? () => openPanel(shell, name) : undefined;
  }

  return {
    press: (key) => !key.shortcut && shell.crash.get() === undefined && (handle(key) || BROWSER_KEYS.has(key.code)),
    release(code) {
      if (held.delete(code)) publishHeld();
      if (code !== shell.options.get().keys.debug) return;
      if (debugKey === 'down') shell.debugShown.update((shown) => !shown);
      debugKey = 'up';
    },
    releaseAll() {
      debugKey = 'up';
      held.clear();
      publishHeld();
    },
  };
}
