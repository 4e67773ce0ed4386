import type { Json } from '../core/item-stack.ts';
import { isJsonObject } from '../core/json.ts';
import { FaultError } from '../core/problem.ts';
import { type TextComponent, type TextObject, textComponentFault, withBooleanFlags } from '../core/text/component.ts';
import { parseJsonText } from '../formats/json/parse.ts';
import { isCompound, type Nbt, type NbtCompound, nbtToJson } from '../formats/nbt/nbt.ts';
import { parseSnbt } from '../formats/nbt/parse-snbt.ts';
import type { Reader } from './reader.ts';

export type JsonFields = Readonly<Record<string, Json>>;

export function tagIn(reader: Reader, text: string): Nbt {
  return reader.blaming(() => parseSnbt(text, reader.scope.grammar?.rules.richSnbt === false));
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

/** Text is SNBT from 1.21.5 on, and strict JSON before. */
function textIn(reader: Reader, text: string): unknown {
  const { grammar } = reader.scope;
  if (!grammar || grammar.rules.nbtText) return withBooleanFlags(jsonIn(reader, text));
  try {
    return parseJsonText(text, 'strict').value;
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    throw reader.expected(`text as strict JSON, such as {"text":"a"}, in ${grammar.version.id}`, text);
  }
}

function checkedText(reader: Reader, value: unknown): TextComponent {
  const { grammar } = reader.scope;
  if (grammar) return reader.blaming(() => grammar.text(value, reader.remarks));
  const fault = textComponentFault(value);
  if (fault !== undefined) throw reader.fault(`This is no text component: ${fault}`);
  return value as TextComponent;
}

export function textComponent(reader: Reader): TextComponent {
  return checkedText(reader, textIn(reader, reader.token()));
}

/** The fields of a text component that are not its content. */
export function textStyle(reader: Reader): TextObject {
  const token = reader.token();
  const fields = textIn(reader, token);
  if (!isJsonObject(fields)) throw reader.expected('a style in { }', token);
  const { text, extra, ...style } = checkedText(reader, { ...fields, text: '' }) as TextObject;
  return style;
}
