import { createStore, type Store } from '../core/store.ts';
import type { KeyAction } from './options.ts';
export interface Crash {
  readonly cause: 'reload' | 'no_webgl2' | 'unexpected';
  readonly report: string;
}

/** A pack that the page's address asks for, waiting for the user's word. */
export interface UrlConsent {
  readonly url: string;
  /** It is a link that was clicked in the game's text, and no pack. */
  readonly isLink?: boolean;
  answer(agreed: boolean): void;
}

/** What is in front of the world, and so where the keys and the mouse go. */
export interface Shell {
  /** 'chat', 'command', or the name of a `UiScreen`, such as 'packs'. */
  readonly screen: Store<string | undefined>;
  /** The workbench's open tab. It has the keys only while `screen` names it too. */
  readonly panel: Store<string | undefined>;
  readonly panelNames: Store<ReadonlySet<string>>;
  /** The window has room for a panel beside the world. */
  readonly canDock: Store<boolean>;
  /** The screen that each key opens and closes. */
  readonly screenKeys: Store<Readonly<Partial<Record<KeyAction, string>>>>;
  readonly crash: Store<Crash | undefined>;
  readonly urlConsent: Store<UrlConsent | undefined>;
  /** What clicked text has put in the chat's line. */
  readonly chatDraft: Store<{ readonly text: string } | undefined>;
  readonly atTitle: Store<boolean>;
  readonly debugShown: Store<boolean>;
  readonly hudHidden: Store<boolean>;
  readonly pointerLocked: Store<boolean>;
  /** The bound keys that are down, outside text fields. */
  readonly heldActions: Store<ReadonlySet<KeyAction>>;
}

export function createShell(): Shell {
  return {
    screen: createStore(),
    panel: createStore(),
    panelNames: createStore<ReadonlySet<string>>(new Set()),
    canDock: createStore(false),
    screenKeys: createStore<Partial<Record<KeyAction, string>>>({ chat: 'chat', command: 'command' }),
    crash: createStore(),
    urlConsent: createStore(),
    chatDraft: createStore(),
    atTitle: createStore(false),
    debugShown: createStore(false),
    hudHidden: createStore(false),
    pointerLocked: createStore(false),
    heldActions: createStore<ReadonlySet<KeyAction>>(new Set()),
  };
}

/** No screen or question stands between the player and the world. */
export function isPlaying({ screen, urlConsent, crash, atTitle }: Shell): boolean {
  return !(screen.get() || urlConsent.get() || crash.get() || atTitle.get());
}

/** F3+T. */
export type Reload = (options: { readonly cold: boolean }) => void;
