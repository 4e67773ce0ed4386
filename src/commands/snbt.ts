import type { Json } from '../core/item-stack.ts';
import { isJsonObject } from '../core/json.ts';
import { STYLE_FLAGS, type TextComponent, textComponentFault } from '../core/text/component.ts';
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

/** NBT may spell a flag as `1b`. */
function withBooleanFlags(value: unknown): unknown {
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

export function textComponent(reader: Reader): TextComponent {
  const value = withBooleanFlags(jsonIn(reader, reader.token()));
  const fault = textComponentFault(value);
  if (fault !== undefined) throw reader.fault(`This is no text component: ${fault}`);
  return value as TextComponent;
}
