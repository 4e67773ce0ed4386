import ENGLISH from '../../packs/restitch/assets/restitch/lang/en_us.json' with { type: 'json' };
import type { ItemStack } from '../core/item-stack.ts';
import type { Problem } from '../core/problem.ts';
import type { TextComponent } from '../core/text/component.ts';
import { formatTemplate, type TranslationLookup } from '../core/text/translation.ts';
import type { Restore } from '../library/rollback.ts';
import { HOTBAR_SLOTS } from '../protocol/play-state.ts';
import type { ReloadReport } from '../reload/report.ts';
import { createGuiState, type GuiState } from './hud/gui/state.ts';
import { DEFAULT_OPTIONS, type KeyAction, type Options } from './options.ts';
import type { OverlayFrame } from './overlay/loading-overlay.ts';
import { createStore, type Store } from './store.ts';

export type StringKey = keyof typeof ENGLISH;
export type Translate = (key: StringKey, ...args: (string | number)[]) => string;

export interface PackEntry {
  readonly id: string;
  readonly title: TextComponent;
  readonly description: TextComponent;
  /** The URL of its `pack.png`; whoever made it revokes it. */
  readonly iconUrl?: string;
  readonly kind: 'archive' | 'folder' | 'url' | 'bundled';
  readonly compatibility: 'compatible' | 'too_old' | 'too_new' | 'unknown';
  /** Cannot be deselected. */
  readonly required: boolean;
  /** Cannot be moved. */
  readonly fixed: boolean;
  readonly deletable: boolean;
  /** The copy that its last update replaced is still kept. */
  readonly hasEarlier?: boolean;
  /** 'lapsed' is a folder whose permission must be asked for again. */
  readonly status: 'ready' | 'unread' | 'lapsed' | 'unavailable';
}

export interface PackLists {
  /** Every known pack, selected or not. */
  readonly all: readonly PackEntry[];
  /** Ids, bottom first, those out of reach included. */
  readonly selection: readonly string[];
}

export interface BaseInfo {
  /** '26.3' */
  readonly version: string;
  /** The client jar's file name; unset for the built-in art. */
  readonly jar?: string;
  readonly jarId?: string;
  /** All that can be the base. */
  readonly jars: readonly Jar[];
}

export interface Jar {
  readonly id: string;
  readonly name: string;
  readonly version?: string;
  readonly deletable: boolean;
}

export interface InstallProgress {
  readonly name: string;
  /** From 0 to 1; unset while it is not known. */
  readonly fraction?: number;
  cancel?(): void;
}

export interface LinkedFolder {
  readonly name: string;
  readonly lapsed: boolean;
}

export interface Toast {
  readonly kind: 'info' | 'success' | 'warning' | 'error';
  /** It takes the place of an earlier toast on the same subject. */
  readonly subject?: string;
  readonly title: string;
  readonly detail?: string;
  readonly actions?: readonly { readonly label: string; run(): Promise<unknown> }[];
}

export interface RollbackView {
  readonly culprit: Problem;
  /** "Restore without it" would select something else than "Restore all". */
  readonly canLeaveOut: boolean;
  /** Only the pack screen still offers it. */
  readonly dismissed: boolean;
}

export interface Crash {
  readonly cause: 'reload' | 'no_webgl2' | 'unexpected';
  readonly report: string;
}

/** A pack that the page's address asks for, waiting for the user's word. */
export interface UrlConsent {
  readonly url: string;
  answer(agreed: boolean): void;
}

export interface Hotbar {
  /** Nine; undefined is an empty slot. */
  readonly slots: readonly (ItemStack | undefined)[];
  readonly selected: number;
}

export interface Language {
  readonly code: string;
  /** 'Deutsch (Deutschland)' */
  readonly name: string;
}

export interface DebugFigures {
  readonly fps: number;
  readonly position: readonly [number, number, number];
  /** In degrees, as the game counts them: yaw 0 looks south and 90 west, pitch 90 looks down. */
  readonly yaw: number;
  readonly pitch: number;
  readonly biome?: string;
  /** The block state under the crosshair. */
  readonly target?: string;
  readonly renderer: string;
  /** Further rows, as a translated label and its value. */
  readonly rows: readonly (readonly [string, string | number])[];
}

/** 'chat', 'command', or the name of a `UiScreen`, such as 'packs'. */
export type Screen = string;

/** What the screens show. Each store wakes only the components that read it. */
export interface UiState extends GuiState {
  /** The screens change these; the client stores them and acts on them. */
  readonly options: Store<Options>;
  readonly hotbar: Store<Hotbar>;

  /** Set at each commit that changes the language's strings. */
  readonly strings: Store<TranslationLookup>;
  readonly languages: Store<readonly Language[]>;
  readonly defaultViewDistance: Store<number>;
  readonly packs: Store<PackLists>;
  readonly base: Store<BaseInfo>;
  readonly installs: Store<readonly InstallProgress[]>;
  readonly linkedFolder: Store<LinkedFolder | undefined>;
  readonly storageBytes: Store<number | undefined>;
  /** The last reload that ended: the source of the problem list, the counts and the timings. */
  readonly report: Store<ReloadReport | undefined>;
  /** Set each frame while a reload is drawn, and to undefined once it is removed. */
  readonly overlay: Store<OverlayFrame | undefined>;
  readonly rollback: Store<RollbackView | undefined>;
  /** Why the view is older than the files. */
  readonly stale: Store<Problem | undefined>;
  readonly crash: Store<Crash | undefined>;
  readonly atTitle: Store<boolean>;
  readonly urlConsent: Store<UrlConsent | undefined>;

  /** These belong to the screens and the input layer. */
  readonly screen: Store<Screen | undefined>;
  /** The screen that each key opens and closes. */
  readonly screenKeys: Store<Readonly<Partial<Record<KeyAction, Screen>>>>;
  /** The bound keys that are down, outside text fields. */
  readonly heldActions: Store<ReadonlySet<KeyAction>>;
  readonly debugShown: Store<boolean>;
  readonly hudHidden: Store<boolean>;
  readonly pointerLocked: Store<boolean>;
  readonly toasts: Store<readonly Toast[]>;
  readonly chat: Store<readonly ChatLine[]>;
}

export interface ChatLine {
  readonly text: TextComponent;
  readonly failed: boolean;
  /** On the clock of `performance.now()`. */
  readonly since: number;
}

/** Each suggestion replaces the typed text from `start` on. */
export interface Completion {
  readonly start: number;
  readonly suggestions: readonly string[];
  /** What is expected, where there is nothing to suggest. */
  readonly hint?: string;
}

export interface UiModel extends UiState {
  /** In the current language; before the first load, and for a key that it lacks, in our English. */
  readonly translate: Translate;
  toast(toast: Toast): void;
  /** What a toast said of this subject no longer holds. */
  withdrawToast(subject: string): void;
  addChat(text: TextComponent, failed?: boolean): void;
}

/** What the screens ask of the client. A rejected promise is shown to the user by its message. */
export interface UiActions {
  reload(options: { readonly cold: boolean }): void;
  /** Bottom first. */
  select(ids: readonly string[]): void;
  deletePack(id: string): Promise<void>;
  undoUpdate(id: string): Promise<void>;
  keepBoth(id: string): Promise<void>;
  forgetEarlier(id: string): Promise<void>;
  /** Called inside a click, as are `addFiles`, `addFolder` and `linkFolder`: each may open a prompt or a picker. */
  retry(id: string): Promise<void>;
  addFiles(): Promise<void>;
  addFolder(): Promise<void>;
  /** Links a `resourcepacks` folder, or asks again for a lapsed one. Unset where the browser has no folder handles. */
  readonly linkFolder?: () => Promise<void>;
  unlinkFolder(): Promise<void>;
  /** Resolves to whether it was installed. A refusal has been shown. */
  addUrl(url: string, cancel: AbortController): Promise<boolean>;
  /** With none, the built-in art is the base. */
  useJar(id: string | undefined): Promise<void>;
  deleteJar(id: string): Promise<void>;
  restore(which: Restore): Promise<void>;
  dismissRollback(): Promise<void>;
  /** Leaves the title screen for the world. */
  play(): void;
  /** A line of chat, or a command if it begins with a slash. */
  chat(text: string): Promise<{ readonly ok: boolean; readonly output: readonly string[] }>;
  complete(text: string): Completion;
  /** Polled a few times a second while the debug screen is shown. */
  debugFigures(): DebugFigures;
}

const MOST_CHAT_LINES = 100;
/** Of those with no subject. The others are one to a subject, and may be all that tells of a pack's failure. */
const MOST_TOASTS = 4;
/** Our own strings are bundled as well, so that the screens have words before the first load and after a crash. */
const FALLBACK_STRINGS: ReadonlyMap<string, string> = new Map(Object.entries(ENGLISH));

export function createUiModel(): UiModel {
  const strings = createStore<TranslationLookup>((key) => FALLBACK_STRINGS.get(key));
  const toasts = createStore<readonly Toast[]>([]);
  const chat = createStore<readonly ChatLine[]>([]);
  const toastsBut = (subject?: string): Toast[] =>
    toasts.get().filter((toast) => !subject || toast.subject !== subject);
  const unset = <T>(): Store<T | undefined> => createStore<T | undefined>(undefined);
  const empty = <T>(): Store<readonly T[]> => createStore<readonly T[]>([]);
  return {
    ...createGuiState(),
    options: createStore(DEFAULT_OPTIONS),
    hotbar: createStore<Hotbar>({ slots: Array(HOTBAR_SLOTS).fill(undefined), selected: 0 }),
    strings,
    languages: empty(),
    defaultViewDistance: createStore(8),
    packs: createStore<PackLists>({ all: [], selection: [] }),
    base: createStore<BaseInfo>({ version: '', jars: [] }),
    installs: empty(),
    linkedFolder: unset(),
    storageBytes: unset(),
    report: unset(),
    overlay: unset(),
    rollback: unset(),
    stale: unset(),
    crash: unset(),
    atTitle: createStore(false),
    urlConsent: unset(),
    screen: unset(),
    screenKeys: createStore<Partial<Record<KeyAction, Screen>>>({ chat: 'chat', command: 'command' }),
    heldActions: createStore<ReadonlySet<KeyAction>>(new Set()),
    debugShown: createStore(false),
    hudHidden: createStore(false),
    pointerLocked: createStore(false),
    toasts,
    chat,
    addChat: (text, failed = false) =>
      chat.update((lines) => [...lines, { text, failed, since: performance.now() }].slice(-MOST_CHAT_LINES)),
    translate: (key, ...args) => formatTemplate(strings.get()(key) ?? ENGLISH[key], args),
    toast(toast) {
      const all = [...toastsBut(toast.subject), toast];
      const surplus = all.filter(({ subject }) => !subject).slice(0, -MOST_TOASTS);
      toasts.set(all.filter((each) => !surplus.includes(each)));
    },
    withdrawToast: (subject) => toasts.set(toastsBut(subject)),
  };
}
