import { type Id, pathOf } from '../../../core/identifier.ts';
import type { Json } from '../../../core/item-stack.ts';
import {
  isTextComponent,
  type TextComponent,
  type TextObject,
  withBooleanFlags,
} from '../../../core/text/component.ts';
import { textIn } from '../../displays/fields.ts';
import { spelledOut } from '../../items/names.ts';

type Argument = TextComponent | number;

/** A string of the game's, and our own words for a base that lacks it. */
export function say(translate: string, fallback: string, ...args: readonly Argument[]): TextObject {
  return { translate, fallback, with: args };
}

/** Parts in a style that their own overrides. */
export function styled(style: string | TextObject, ...extra: readonly TextComponent[]): TextObject {
  return { text: '', ...(typeof style === 'string' ? { color: style } : style), extra };
}

/** What the language calls an id of this kind, such as 'enchantment'. */
export function nameOfId(kind: string, id: Id): TextObject {
  return say(`${kind}.${id.replace(':', '.').replaceAll('/', '.')}`, spelledOut(pathOf(id)));
}

/** A field that should hold text. Older versions keep a string of JSON there. */
export function textOf(value: Json | undefined, resourceFormat = Infinity): TextComponent {
  if (typeof value === 'string') return textIn(value, resourceFormat);
  const text = withBooleanFlags(value);
  return isTextComponent(text) ? text : '';
}

const NUMERALS = 'I II III IV V VI VII VIII IX X'.split(' ');

/** Past ten the game has no string, and shows the key. */
export function numeral(key: string, number: number): TextObject {
  return say(key, NUMERALS[number - 1] ?? key);
}
