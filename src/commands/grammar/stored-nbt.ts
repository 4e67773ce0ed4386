import { isJsonObject } from '../../core/json.ts';
import type { Grammar, Remark } from '../reader.ts';
import { isQuotedJson } from './text.ts';

/** The game takes any NBT for an entity or a block. These are the fields that it then ignores or garbles. */
export function remarksOnNbt(nbt: unknown, { version, rules }: Grammar): Remark[] {
  const mends = new Set<string>();
  const judgeText = (key: string, text: unknown): void => {
    if (rules.nbtText && isQuotedJson(text)) {
      mends.add(`${version.id} shows the JSON in ${key} as it is written: take the quotes off it`);
    } else if (!rules.nbtText && isJsonObject(text)) {
      mends.add(`${version.id} reads ${key} only as a string of JSON, such as '{"text":"a"}'`);
    }
  };
  const pending = [nbt];
  for (const value of pending) {
    if (Array.isArray(value)) for (const item of value) pending.push(item);
    if (!isJsonObject(value)) continue;
    judgeText('CustomName', value.CustomName);
    if (value === nbt) judgeText('text', value.text);
    if (Array.isArray(value.messages)) for (const line of value.messages) judgeText('messages', line);
    if ('id' in value && rules.itemComponents) {
      if ('tag' in value) mends.add(`${version.id} ignores an item's "tag": write "components"`);
      if ('Count' in value && value.Count !== 1) mends.add(`${version.id} ignores an item's "Count": write "count"`);
    } else if ('id' in value && ('count' in value || 'components' in value)) {
      mends.add(`${version.id} ignores an item's "count" and "components": write "Count" and "tag"`);
    }
    for (const [key, child] of Object.entries(value)) if (!OWN_DATA.has(key)) pending.push(child);
  }
  return [...mends].map((what) => ({ kind: 'ignored', what }));
}

/** These may hold whatever a pack likes. */
const OWN_DATA = new Set(['data', 'tag', 'components']);
