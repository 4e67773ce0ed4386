import { parseId } from '../identifier.ts';
import { isJsonObject } from '../json.ts';
import { parseColor } from './colors.ts';

/** Formatted text as packs and servers write it. In a list, the first element passes its style on to the rest. */
export type TextComponent = string | TextObject | readonly TextComponent[];

export const STYLE_FLAGS = ['bold', 'italic', 'underlined', 'strikethrough', 'obfuscated'] as const;
export type StyleFlag = (typeof STYLE_FLAGS)[number];

export interface TextObject extends Readonly<Partial<Record<StyleFlag, boolean>>> {
  readonly text?: string;
  readonly translate?: string;
  readonly fallback?: string;
  readonly with?: readonly (TextComponent | number | boolean)[];
  readonly keybind?: string;
  readonly selector?: string;
  /** With `atlas`, a sprite as one glyph. */
  readonly sprite?: string;
  readonly atlas?: string;
  /** A name or a profile, whose face is one glyph. */
  readonly player?: unknown;
  readonly hat?: boolean | number;
  /** Before 1.21.5 these two are `clickEvent` and `hoverEvent`. */
  readonly click_event?: unknown;
  readonly hover_event?: unknown;
  readonly clickEvent?: unknown;
  readonly hoverEvent?: unknown;
  readonly color?: string;
  readonly font?: string;
  /** 0xAARRGGBB, or red, green, blue and alpha from 0 to 1. */
  readonly shadow_color?: number | readonly number[];
  readonly extra?: readonly TextComponent[];
}

const STRING_CONTENTS = ['text', 'translate', 'keybind', 'selector', 'nbt', 'sprite'];
const OTHER_CONTENTS = ['score', 'player'];

/** Why the game would refuse a parsed JSON value as a text component, or undefined if it takes it. */
export function textComponentFault(value: unknown): string | undefined {
  if (typeof value === 'string') return undefined;
  if (Array.isArray(value)) return value.length === 0 ? 'a list of text must not be empty' : firstFault(value);
  if (typeof value !== 'object' || value === null) {
    return `expected a string, an object or a list, but found ${JSON.stringify(value) ?? 'nothing'}`;
  }
  const fields = new Map<string, unknown>(Object.entries(value).filter(([, field]) => field !== null));
  return contentFault(fields) ?? styleFault(fields) ?? extraFault(fields.get('extra'));
}

export function isTextComponent(value: unknown): value is TextComponent {
  return textComponentFault(value) === undefined;
}

/** NBT may spell a flag as `1b`. */
export function withBooleanFlags(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withBooleanFlags);
  if (!isJsonObject(value)) return value;
  const isFlag = (key: string): boolean => STYLE_FLAGS.some((flag) => flag === key);
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [
      key,
      isFlag(key) && typeof field === 'number' ? field !== 0 : withBooleanFlags(field),
    ]),
  );
}

function firstFault(values: readonly unknown[]): string | undefined {
  return values.map(textComponentFault).find((fault) => fault !== undefined);
}

function contentFault(fields: ReadonlyMap<string, unknown>): string | undefined {
  const content =
    STRING_CONTENTS.find((name) => typeof fields.get(name) === 'string') ??
    OTHER_CONTENTS.find((name) => fields.has(name));
  if (content === undefined) return 'an object needs a string in "text" or "translate" (which may be "")';
  if (content !== 'translate' || !fields.has('with')) return undefined;
  const args = fields.get('with');
  if (!Array.isArray(args)) return '"with" must be a list';
  return firstFault(args.filter((arg) => typeof arg !== 'number' && typeof arg !== 'boolean'));
}

function styleFault(fields: ReadonlyMap<string, unknown>): string | undefined {
  const color = fields.get('color');
  if (color !== undefined && (typeof color !== 'string' || parseColor(color) === undefined)) {
    return `${JSON.stringify(color)} is no colour: use a name such as "gold", or "#rrggbb"`;
  }
  const font = fields.get('font');
  if (font !== undefined && (typeof font !== 'string' || parseId(font) === undefined)) {
    return `${JSON.stringify(font)} is no font id: use one such as "minecraft:default"`;
  }
  const flag = STYLE_FLAGS.find((name) => fields.has(name) && typeof fields.get(name) !== 'boolean');
  return flag === undefined ? undefined : `"${flag}" must be true or false, without quotes`;
}

function extraFault(extra: unknown): string | undefined {
  if (extra === undefined) return undefined;
  return Array.isArray(extra) && extra.length > 0 ? firstFault(extra) : '"extra" must be a list that is not empty';
}
