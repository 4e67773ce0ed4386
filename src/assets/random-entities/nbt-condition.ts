import type { Json } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';
import { fieldOf } from '../entities/data-fields.ts';
import { isInRanges, passesText } from '../optifine/conditions.ts';
import type { Keys } from '../optifine/keys.ts';
import { parseRange, readTextFilter } from '../optifine/read-conditions.ts';
import type { Condition } from './facts.ts';

/** A step is a field's name, a place in a list, '*' for any, or 'count' for a list's length. */
function valuesAt(value: Json | undefined, [step, ...rest]: readonly string[]): Json[] {
  if (value === undefined) return [];
  if (step === undefined) return [value];
  if (step === '*')
    return isJsonObject(value) || Array.isArray(value)
      ? Object.values(value as object).flatMap((each) => valuesAt(each, rest))
      : [];
  if (!Array.isArray(value)) return valuesAt(fieldOf(value, step), rest);
  return valuesAt(step === 'count' ? value.length : value[Number(step)], rest);
}

/** The client's copy has lost the numbers' types, so 1 stands for 1b too. */
function spellingsOf(value: Json): string[] {
  if (typeof value === 'object') return [JSON.stringify(value)];
  if (typeof value === 'string') return [value, JSON.stringify(value)];
  const number = Number(value);
  const plain = Number.isInteger(number) ? [`${number}`, `${number}.0`] : [`${number}`];
  const typed = plain.flatMap((text) => ['', 'b', 's', 'L', 'f', 'd'].map((type) => text + type));
  return number === 0 || number === 1 ? [...typed, String(number === 1)] : typed;
}

/** For a key such as 'nbt.2.Tags.*', of which `path` is the end. */
export function readNbtCondition(keys: Keys, key: string, path: string): Condition | undefined {
  const text = keys.text(key);
  if (text === undefined) return undefined;
  const isNegated = text.startsWith('!');
  const test = readTest(keys, key, text.slice(Number(isNegated)).replace(/^raw:/, ''));
  const steps = path.split('.');
  return ({ data }) => test(valuesAt(data, steps)) !== isNegated;
}

function readTest(keys: Keys, key: string, text: string): (values: readonly Json[]) => boolean {
  if (/^exists:(true|false)$/.test(text)) return (values) => values.length > 0 === text.endsWith('true');
  if (text.startsWith('range:')) {
    const parsed = text
      .slice('range:'.length)
      .trim()
      .split(/[\s,]+/)
      .map(parseRange);
    const ranges = parsed.filter((range) => range !== undefined);
    if (ranges.length < parsed.length) keys.warn(key, 'has a range that is left out. Write it like range:1-3.');
    return (values) => values.some((value) => typeof value === 'number' && isInRanges(ranges, value));
  }
  const filter = readTextFilter(keys, key, text);
  return (values) => filter !== undefined && values.flatMap(spellingsOf).some((each) => passesText(filter, each));
}
