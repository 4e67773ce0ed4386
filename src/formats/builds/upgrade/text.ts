import type { Json } from '../../../core/item-stack.ts';
import { isJsonObject } from '../../../core/json.ts';
import { isTextComponent, withBooleanFlags } from '../../../core/text/component.ts';
import { textOfJson } from '../../nbt/item-tag.ts';
import { SINCE } from '../data-versions.ts';

/** Text as '' or an object: an older base would take any other string for JSON. */
export function todaysText(value: Json, version: number): Json {
  const isJson = version < SINCE.nbtText && typeof value === 'string';
  const text = isJson ? (value === 'null' ? '' : (textOfJson(value) ?? value)) : withBooleanFlags(value);
  if (typeof text === 'string') return text === '' ? '' : { text };
  const isBlank = isJsonObject(text) && text.text === '' && Object.keys(text).length === 1;
  return !isBlank && isTextComponent(text) ? (text as Json) : '';
}
