import { type Id, parseId } from '../identifier.ts';
import { COLORS_BY_CODE, parseColor } from './colors.ts';
import { isTextComponent, STYLE_FLAGS, type StyleFlag, type TextComponent, type TextObject } from './component.ts';
import { fillTemplate, type TranslationLookup } from './translation.ts';

export interface TextStyle extends Readonly<Partial<Record<StyleFlag, boolean>>> {
  /** '#rrggbb'; without one, the colour of the surrounding text. */
  readonly color?: string;
  readonly font?: Id;
  /** 0xAARRGGBB; without one, a quarter of the text's colour. */
  readonly shadowColor?: number;
  /** As written. */
  readonly click?: unknown;
  readonly hover?: unknown;
}

/** A picture in a line of text. */
export type TextPicture = { readonly atlas: Id; readonly sprite: Id } | { readonly skin?: Id; readonly hat: boolean };

export interface TextRun extends TextStyle {
  readonly text: string;
  /** Drawn in place of the text, which then only describes it. */
  readonly picture?: TextPicture;
}

const FLAGS_BY_CODE = new Map<string, StyleFlag>([
  ['k', 'obfuscated'],
  ['l', 'bold'],
  ['m', 'strikethrough'],
  ['n', 'underlined'],
  ['o', 'italic'],
]);

/** Nested translations that repeat their argument grow exponentially, so flattening stops after this many parts. */
const MOST_PARTS = 4096;

/** A valid component as styled runs in reading order, translated, with its `§` codes applied. */
export function flattenText(component: TextComponent, lookup: TranslationLookup): TextRun[] {
  const runs: TextRun[] = [];
  let parts = 0;

  /** Returns the style that the component hands on to what is appended to it. */
  function visit(part: TextComponent, inherited: TextStyle): TextStyle {
    if (++parts > MOST_PARTS) return inherited;
    if (typeof part === 'string') {
      appendCoded(runs, part, inherited);
      return inherited;
    }
    if (isList(part)) {
      const style = visit(part[0], inherited);
      for (const sibling of part.slice(1)) visit(sibling, style);
      return style;
    }
    const style = styleOf(part, inherited);
    const pictured = pictureOf(part);
    if (pictured) {
      const { fallback } = part;
      const text = isTextComponent(fallback) ? plainText(fallback, lookup) : `[${pictured.name}]`;
      runs.push({ ...style, text, picture: pictured.picture });
    }
    for (const child of [...contentOf(part, lookup), ...(part.extra ?? [])]) visit(child, style);
    return style;
  }

  visit(component, {});
  return runs;
}

export function plainText(component: TextComponent, lookup: TranslationLookup): string {
  return flattenText(component, lookup)
    .map((run) => run.text)
    .join('');
}

function isList(component: TextComponent): component is readonly TextComponent[] {
  return Array.isArray(component);
}

function contentOf(object: TextObject, lookup: TranslationLookup): readonly TextComponent[] {
  if (typeof object.text === 'string') return [object.text];
  if (typeof object.translate === 'string') {
    const fallback = typeof object.fallback === 'string' ? object.fallback : object.translate;
    const args = (object.with ?? []).map((arg) => (typeof arg === 'object' ? arg : String(arg)));
    return fillTemplate(lookup(object.translate) ?? fallback, args);
  }
  if (typeof object.keybind === 'string') return [lookup(object.keybind) ?? object.keybind];
  return typeof object.selector === 'string' ? [object.selector] : [];
}

function pictureOf(object: TextObject): { readonly name: string; readonly picture: TextPicture } | undefined {
  const { sprite, atlas = 'blocks', player, hat = true } = object;
  if ((object.text ?? object.translate ?? object.keybind ?? object.selector) !== undefined) return undefined;
  const idOf = (text: unknown): Id => parseId(String(text)) ?? 'minecraft:missingno';
  if (typeof sprite === 'string') return { name: sprite, picture: { atlas: idOf(atlas), sprite: idOf(sprite) } };
  if (player === undefined) return undefined;
  const { name = 'unknown player', texture } = typeof player === 'string' ? { name: player } : Object(player);
  return { name: `${name} head`, picture: { skin: texture && idOf(texture), hat: Boolean(hat) } };
}

function styleOf(object: TextObject, inherited: TextStyle): TextStyle {
  let style = typeof object.color === 'string' ? { ...inherited, color: parseColor(object.color) } : inherited;
  if (typeof object.font === 'string') style = { ...style, font: parseId(object.font) };
  const shadowColor = argbOf(object.shadow_color);
  if (shadowColor !== undefined) style = { ...style, shadowColor };
  const [click, hover] = [object.click_event ?? object.clickEvent, object.hover_event ?? object.hoverEvent];
  if (click) style = { ...style, click };
  if (hover) style = { ...style, hover };
  for (const flag of STYLE_FLAGS) {
    if (typeof object[flag] === 'boolean') style = { ...style, [flag]: object[flag] };
  }
  return style;
}

function argbOf(color: TextObject['shadow_color']): number | undefined {
  if (typeof color === 'number') return color >>> 0;
  if (!Array.isArray(color) || color.length !== 4) return undefined;
  return [3, 0, 1, 2].reduce((argb, channel) => ((argb << 8) | ((color[channel] * 255) & 255)) >>> 0, 0);
}

/** A code lasts to the end of its string. A colour clears the flags, and `§r` goes back to the component's style. */
function appendCoded(runs: TextRun[], coded: string, base: TextStyle): void {
  let style = base;
  const { bold, italic, underlined, strikethrough, obfuscated, ...unflagged } = base;
  for (const [piece] of coded.matchAll(/§.?|[^§]+/gs)) {
    if (!piece.startsWith('§')) {
      runs.push({ ...style, text: piece });
      continue;
    }
    const code = piece.slice(1).toLowerCase();
    const color = COLORS_BY_CODE.get(code);
    const flag = FLAGS_BY_CODE.get(code);
    if (color !== undefined) style = { ...unflagged, color };
    else if (flag !== undefined) style = { ...style, [flag]: true };
    else if (code === 'r') style = base;
  }
}
