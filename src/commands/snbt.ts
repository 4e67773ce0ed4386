import type { Json } from '../core/item-stack.ts';
import { type TextComponent, type TextObject, textComponentFault, withBooleanFlags } from '../core/text/component.ts';
import { isCompound, type Nbt, type NbtCompound, nbtToJson } from '../formats/nbt/nbt.ts';
import { parseSnbt } from '../formats/nbt/parse-snbt.ts';
import type { Reader } from './reader.ts';

export type JsonFields = Readonly<Record<string, Json>>;

export function tagIn(reader: Reader, text: string): Nbt {
  return reader.blaming(() => parseSnbt(text));
}

export function jsonIn(reader: Reader, text: string): Json {
  return nbtToJson(tagIn(reader, text));
}

export function compoundIn(reader: Reader, text: string): NbtCompound {
  const nbt = text.startsWith('{') ? tagIn(reader, text) : undefined;
  if (!isCompound(nbt)) throw reader.expected('data in { }', text);
  return nbt;
}

/** A string, with or without quotes. */
export function stringIn(reader: Reader, text: string): string {
  if (/^["']/.test(text)) return String(jsonIn(reader, text));
  if (!/^[\w.+-]*$/.test(text)) throw reader.expected('a word, or text in quotes', text);
  return text;
}

/** Splits `name{data}` before its brace. */
export function withData(reader: Reader, text: string): [name: string, data: NbtCompound | undefined] {
  const brace = text.indexOf('{');
  return brace < 0 ? [text, undefined] : [text.slice(0, brace), compoundIn(reader, text.slice(brace))];
}

export function textComponent(reader: Reader): TextComponent {
  const value = withBooleanFlags(jsonIn(reader, reader.token()));
  const fault = textComponentFault(value);
  if (fault !== undefined) throw reader.fault(`This is no text component: ${fault}`);
  return value as TextComponent;
}

/** The fields of a text component that are not its content. */
export function textStyle(reader: Reader): TextObject {
  const { text, extra, ...style } = withBooleanFlags(nbtToJson(compoundIn(reader, reader.token()))) as TextObject;
  const fault = textComponentFault({ ...style, text: '' });
  if (fault !== undefined) throw reader.fault(`This is no style: ${fault}`);
  return style;
}
