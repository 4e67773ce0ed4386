import * as v from 'valibot';

/** Each action's key, as a `KeyboardEvent.code`. */
export const DEFAULT_KEYS = {
  forward: 'KeyW',
  back: 'KeyS',
  left: 'KeyA',
  right: 'KeyD',
  jump: 'Space',
  sneak: 'ShiftLeft',
  sprint: 'KeyR',
  blocks: 'KeyE',
  chat: 'KeyT',
  command: 'Slash',
  packs: 'KeyP',
  options: 'KeyO',
  craft: 'KeyB',
  inspect: 'KeyI',
  gallery: 'KeyG',
  worlds: 'KeyM',
  advancements: 'KeyL',
  pause: 'KeyU',
  /** Acts for as long as it is held. */
  compare: 'KeyC',
  perspective: 'F5',
  hideHud: 'F1',
  screenshot: 'F2',
  debug: 'F3',
  /** Counts only while `debug` is held. */
  reload: 'KeyT',
  slot1: 'Digit1',
  slot2: 'Digit2',
  slot3: 'Digit3',
  slot4: 'Digit4',
  slot5: 'Digit5',
  slot6: 'Digit6',
  slot7: 'Digit7',
  slot8: 'Digit8',
  slot9: 'Digit9',
} as const;

export type KeyAction = keyof typeof DEFAULT_KEYS;
export type KeyBindings = Readonly<Record<KeyAction, string>>;
export const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as readonly KeyAction[];

export const OPTION_RANGES = {
  viewDistance: { min: 2, max: 16 },
  mipLevels: { min: 0, max: 4 },
  fieldOfView: { min: 30, max: 110 },
  brightness: { min: 0, max: 100 },
  biomeBlend: { min: 0, max: 7 },
  mouseSensitivity: { min: 10, max: 300 },
  guiScale: { min: 0, max: 6 },
  volume: { min: 0, max: 100 },
} as const;

/** Esc belongs to pointer lock and Tab to focus; Ctrl, Alt and Meta make the browser's shortcuts, such as Ctrl+W. */
export function isBindable(code: string): boolean {
  return !/^(Escape$|Tab$|Control|Alt|Meta|Unidentified$|$)/.test(code);
}

function ranged(name: keyof typeof OPTION_RANGES): v.GenericSchema<number> {
  const { min, max } = OPTION_RANGES[name];
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

const NAME = v.pipe(v.string(), v.nonEmpty());
const KEY = v.pipe(NAME, v.check(isBindable));
const KEYS = v.object(
  Object.fromEntries(KEY_ACTIONS.map((action) => [action, v.fallback(KEY, DEFAULT_KEYS[action])])) as Record<
    KeyAction,
    v.SchemaWithFallback<typeof KEY, string>
  >,
);

const OPTIONS = v.object({
  keys: v.fallback(KEYS, DEFAULT_KEYS),
  /** In chunks. Unset means the default, which depends on the renderer. */
  viewDistance: v.fallback(v.optional(ranged('viewDistance')), undefined),
  mipLevels: v.fallback(ranged('mipLevels'), 4),
  darkLoadingBackground: v.fallback(v.boolean(), false),
  /** A manual reload shows a thin bar in place of the full overlay. */
  thinReloadBar: v.fallback(v.boolean(), false),
  /** Each save brings up its scene. */
  followSaves: v.fallback(v.boolean(), false),
  watchFolders: v.fallback(v.boolean(), true),
  language: v.fallback(NAME, 'en_us'),
  /** Vertical, in degrees. */
  fieldOfView: v.fallback(ranged('fieldOfView'), 70),
  /** In percent. */
  brightness: v.fallback(ranged('brightness'), 50),
  /** Over how many columns to each side a biome's tint is averaged. */
  biomeBlend: v.fallback(ranged('biomeBlend'), 2),
  /** In percent. */
  mouseSensitivity: v.fallback(ranged('mouseSensitivity'), 100),
  /** 0 picks the largest that fits. */
  guiScale: v.fallback(ranged('guiScale'), 0),
  /** In percent. */
  volume: v.fallback(ranged('volume'), 100),
  subtitles: v.fallback(v.boolean(), false),
  /** What a font's `uniform` and `jp` filters ask about. */
  uniformFont: v.fallback(v.boolean(), false),
  japaneseGlyphs: v.fallback(v.boolean(), false),
  clouds: v.fallback(v.boolean(), true),
  /** Connected, emissive and random textures are shown where a pack has them. */
  modTextures: v.fallback(v.boolean(), true),
  /** F3+H. */
  advancedTooltips: v.fallback(v.boolean(), false),
  /** Of a docked panel, in CSS pixels. Unset means a share of the window. */
  panelWidth: v.fallback(v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))), undefined),
  hintSeen: v.fallback(v.boolean(), false),
});

export type Options = Readonly<v.InferOutput<typeof OPTIONS>>;
export const DEFAULT_OPTIONS: Options = v.parse(OPTIONS, {});

/** Never fails: a missing or damaged field takes its default, and the others are kept. */
export function parseOptions(stored: unknown): Options {
  return v.parse(v.fallback(OPTIONS, DEFAULT_OPTIONS), stored);
}

/** The other actions on the same key. `reload` is a chord, so it clashes only with the key that starts the chord. */
export function conflictsOf(keys: KeyBindings, action: KeyAction): KeyAction[] {
  return KEY_ACTIONS.filter((other) => {
    const pair = [action, other];
    return other !== action && keys[other] === keys[action] && (!pair.includes('reload') || pair.includes('debug'));
  });
}
