import type { Json } from '../../../core/item-stack.ts';
import { fieldOf } from '../data-fields.ts';
import { defaultOf, valuesOf } from '../table/table.ts';
import type { Choice, Choices, Kind, Option } from '../table/types.ts';
import { bareName, numberAt, OPTION_RULES, type Setting, type Subject } from './rules.ts';

/** Our own NBT: states that the game does not save, and the ways to show a mob off. */
export const PREVIEW = 'preview';

function choiceIn(value: Json | undefined, values: readonly Choice[]): Choice | undefined {
  if (value === undefined) return undefined;
  if (typeof values[0] === 'boolean') return Boolean(value);
  return values.find((each) => each === value || each === bareName(value));
}

function valueAt(data: Json | undefined, path: string): Json | undefined {
  return path.split('.').reduce(fieldOf, data);
}

function read(option: Option, subject: Subject): Choice | undefined {
  const { field, index, shift = 0, rule = '' } = option;
  const values = valuesOf(option);
  if (field) return choiceIn(valueAt(subject.data, field), values);
  if (index) return values[(numberAt(subject.data, index, -1) >> shift) & 255];
  return OPTION_RULES[rule]?.read(subject, values);
}

/** A value for each of a kind's options. What the NBT gives wrongly is the default. */
export function choicesOf({ options = {} }: Kind, subject: Subject): Choices {
  const preview = fieldOf(subject.data, PREVIEW);
  return Object.fromEntries(
    Object.entries(options).map(([name, option]) => [
      name,
      choiceIn(fieldOf(preview, name), valuesOf(option)) ?? read(option, subject) ?? defaultOf(option),
    ]),
  );
}

function nested(path: string, value: Json): Setting['data'] {
  return path.split('.').reduceRight<Json>((inner, key) => ({ [key]: inner }), value) as Setting['data'];
}

/** The inverse of `choicesOf`: the NBT and equipment that give these choices. */
export function settingOf({ options = {} }: Kind, choices: Choices): Required<Setting> {
  const data: Record<string, Json> = {};
  const equipment = {};
  for (const [name, option] of Object.entries(options)) {
    const value = choices[name] ?? defaultOf(option);
    const { field, index, shift = 0, rule = '' } = option;
    const at = valuesOf(option).indexOf(value);
    if (value === (read(option, { type: '', data, equipment }) ?? defaultOf(option))) continue;
    const setting: Setting = field
      ? { data: nested(field, value) }
      : index
        ? { data: { [index]: numberAt(data, index) | (at << shift) } }
        : (OPTION_RULES[rule]?.write?.(value, at) ?? { data: { [PREVIEW]: { [name]: value } } });
    Object.assign(equipment, setting.equipment);
    for (const [key, given] of Object.entries(setting.data ?? {})) {
      data[key] = typeof data[key] === 'object' ? Object.assign({}, data[key], given) : given;
    }
  }
  return { data, equipment };
}
