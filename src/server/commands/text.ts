import { CommandSyntaxError, Reader } from '../../commands/reader.ts';
import { readSelector } from '../../commands/selector.ts';
import { isJsonObject } from '../../core/json.ts';
import type { TextComponent } from '../../core/text/component.ts';
import { MAX_CHAT_LENGTH } from '../../protocol/messages.ts';
import type { Entity } from '../entity.ts';
import type { Context } from './context.ts';
import { select } from './select.ts';

/** None if the text is no selector that is run here. */
function selected(text: string, context: Context): Entity[] {
  try {
    const reader = new Reader(text);
    const selector = readSelector(reader);
    return reader.remarks.length > 0 ? [] : select(selector, context);
  } catch (error) {
    if (error instanceof CommandSyntaxError) return [];
    throw error;
  }
}

const namesOf = (selector: string, context: Context): string =>
  selected(selector, context)
    .map(({ name }) => name)
    .join(', ');

function scoreText({ name, objective }: Readonly<Record<string, unknown>>, context: Context, reader: Entity): string {
  const written = String(name);
  const holder =
    written === '*' ? reader.holder : written.startsWith('@') ? selected(written, context)[0]?.holder : written;
  return String((holder && context.game.scoreboard.get(holder, String(objective))) ?? '');
}

/** Fills in scores and selectors for one reader. A part that shows NBT is left empty. */
export function resolveText(text: TextComponent, context: Context, reader: Entity): TextComponent {
  function resolve(part: unknown): unknown {
    if (Array.isArray(part)) return part.map(resolve);
    if (!isJsonObject(part)) return part;
    const { score, selector, nbt, ...rest } = part;
    const nested = ['extra', 'with'].filter((key) => key in rest).map((key) => [key, resolve(rest[key])]);
    const resolved = { ...rest, ...Object.fromEntries(nested) };
    if ('text' in rest || 'translate' in rest) return resolved;
    if (isJsonObject(score)) return { ...resolved, text: scoreText(score, context, reader) };
    if (typeof selector === 'string') return { ...resolved, text: namesOf(selector, context) };
    return score === undefined && nbt === undefined ? resolved : { ...resolved, text: '' };
  }
  return resolve(text) as TextComponent;
}

/** The message of `/say`, with names in place of its selectors. */
export function resolveMessage(message: string, context: Context): string {
  return message.replace(/@[sapren](\[[^\]]*\]|\b)/g, (selector) => namesOf(selector, context));
}

/** One short line in no style, so that no player can seem to speak as another. */
export function asChat(message: string): string {
  return message.slice(0, MAX_CHAT_LENGTH).replace(/[\p{Cc}\u2028\u2029§]/gu, '');
}
