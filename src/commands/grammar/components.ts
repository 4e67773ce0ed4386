import { type Id, parseId, pathOf } from '../../core/identifier.ts';
import type { Json } from '../../core/item-stack.ts';
import { isJsonObject, type JsonObject } from '../../core/json.ts';
import { FaultError } from '../../core/problem.ts';
import type { Grammar, Remark } from '../reader.ts';
import { readStoredText } from './text.ts';

/** Gives the value in today's shape, or throws `wrong`. */
type Check = (value: Json, grammar: Grammar, remarks: Remark[]) => unknown;

class WrongValue extends Error {}

function wrong(expected: string): never {
  throw new WrongValue(expected);
}

const object = (value: unknown, expected = 'fields in { }'): JsonObject =>
  isJsonObject(value) ? value : wrong(expected);
const list = (value: unknown): readonly Json[] => (Array.isArray(value) ? value : wrong('a list in [ ]'));
const id = (value: unknown): Id => (typeof value === 'string' && parseId(value)) || wrong('an id');
const number = (value: unknown, least = -Infinity, most = Infinity): number =>
  typeof value === 'number' && value >= least && value <= most
    ? value
    : wrong(least === -Infinity ? 'a number' : `a number from ${least}${most < Infinity ? ` to ${most}` : ' up'}`);
const between =
  (least?: number, most?: number): Check =>
  (value) =>
    number(value, least, most);

/** Before 1.21.5 a value could be wrapped, with `show_in_tooltip` beside it. */
function unwrapped(value: Json, key: string, { rules }: Grammar): unknown {
  return !rules.nbtText && isJsonObject(value) && key in value ? value[key] : value;
}

function member(registry: string, value: unknown, grammar: Grammar): void {
  if (grammar.registry(registry)?.has(id(value)) === false) {
    wrong(`a ${registry} of ${grammar.version.id}, which has no ${id(value)}`);
  }
}

const enchantments: Check = (value, grammar, remarks) => {
  const levels = object(unwrapped(value, 'levels', grammar));
  for (const [name, level] of Object.entries(levels)) {
    if (typeof level !== 'number') wrong('a level for each enchantment, such as {sharpness:1}');
    member('enchantment', name, grammar);
    number(level, 0, 255);
    if (!grammar.registry('enchantment')) remarks.push({ kind: 'names', what: id(name), registry: 'enchantment' });
  }
  return levels;
};

const attributeModifiers: Check = (value, grammar) =>
  list(unwrapped(value, 'modifiers', grammar)).map((each) => {
    const modifier = object(each);
    member('attribute', modifier.type, grammar);
    const needed = ['amount', 'operation', ...(grammar.rules.modifierIds ? ['id'] : ['uuid', 'name'])];
    if (needed.some((key) => modifier[key] === undefined)) wrong(`modifiers with ${needed.join(', ')}`);
    return modifier;
  });

const customModelData: Check = (value, { rules, version }) => {
  if (!rules.itemDefinitions) return { floats: [number(value)] };
  const lists = object(value, `lists such as {floats:[7]} in ${version.id}`);
  for (const each of list(lists.floats ?? [])) number(each);
  for (const each of list(lists.strings ?? [])) if (typeof each !== 'string') wrong('text in "strings"');
  for (const key of ['flags', 'colors']) list(lists[key] ?? []);
  return lists;
};

const EQUIPMENT_SLOTS = ['mainhand', 'offhand', 'feet', 'legs', 'chest', 'head', 'body', 'saddle'];

const equippable: Check = (value, { rules, version }, remarks) => {
  const { model, asset_id, ...rest } = object(value);
  if (!EQUIPMENT_SLOTS.includes(String(rest.slot))) wrong(`a "slot": ${EQUIPMENT_SLOTS.join(', ')}`);
  const [read, ignored] = rules.equipmentFolder ? ['asset_id', 'model'] : ['model', 'asset_id'];
  const asset = rules.equipmentFolder ? asset_id : model;
  if (asset !== undefined) return { ...rest, asset_id: id(asset) };
  if (model ?? asset_id) remarks.push({ kind: 'ignored', what: `${version.id} ignores "${ignored}": write "${read}"` });
  return rest;
};

/** Of these, only the fields that may not be left out are checked. */
const needing =
  (...keys: readonly string[]): Check =>
  (value, _, remarks) => {
    if (keys.some((key) => object(value)[key] === undefined)) wrong(`the fields ${keys.join(' and ')}`);
    remarks.push({ kind: 'unchecked', what: 'the fields inside some components' });
    return object(value);
  };

/** Item stacks, as far as their ids. `key` is the field that holds each, if one does. */
const stacks =
  (key?: string): Check =>
  (value, grammar, remarks) => {
    for (const entry of list(value)) {
      const stack = key ? object(entry)[key] : entry;
      member('item', grammar.rules.bareResults && typeof stack === 'string' ? stack : object(stack).id, grammar);
    }
    remarks.push({ kind: 'unchecked', what: 'the fields inside some components' });
    return value;
  };

const idAsWritten: Check = (value) => id(value) && value;
const marker: Check = (value) => object(value, '{}');

/** The components whose values are checked. */
const CHECKS = new Map<string, Check>(
  Object.entries({
    attribute_modifiers: attributeModifiers,
    bundle_contents: stacks(),
    charged_projectiles: stacks(),
    consumable: needing(),
    container: stacks('item'),
    custom_data: (value) => object(value),
    custom_model_data: customModelData,
    custom_name: readStoredText,
    damage: between(0),
    dyed_color(value, grammar) {
      const color = unwrapped(value, 'rgb', grammar);
      return Array.isArray(color) && color.length === 3 ? color : number(color);
    },
    enchantment_glint_override: (value) =>
      typeof value === 'boolean' || typeof value === 'number' ? value : wrong('true or false'),
    enchantments,
    equippable,
    fire_resistant: marker,
    food: needing('nutrition', 'saturation'),
    glider: marker,
    hide_additional_tooltip: marker,
    hide_tooltip: marker,
    item_model: idAsWritten,
    item_name: readStoredText,
    lore: (value, grammar, remarks) => list(value).map((line) => readStoredText(line, grammar, remarks)),
    map_color: between(),
    map_id: between(),
    max_damage: between(1),
    max_stack_size: between(1, 99),
    note_block_sound: idAsWritten,
    ominous_bottle_amplifier: between(0, 4),
    rarity: (value) =>
      /^((un)?common|rare|epic)$/.test(String(value)) ? value : wrong('common, uncommon, rare or epic'),
    repair_cost: between(0),
    stored_enchantments: enchantments,
    tooltip_display(value, grammar) {
      for (const name of list(object(value).hidden_components ?? [])) member('data_component_type', name, grammar);
      return value;
    },
    tooltip_style: idAsWritten,
    trim: needing('material', 'pattern'),
    unbreakable: marker,
  } satisfies Record<string, Check>),
);

/** A version's value of an item's component, in today's shape. Throws a `FaultError`. */
export function readComponent(component: Id, value: Json, grammar: Grammar, remarks: Remark[]): Json {
  const check = CHECKS.get(pathOf(component));
  if (!check) remarks.push({ kind: 'unchecked', what: `the value of the component ${pathOf(component)}` });
  try {
    return check ? (check(value, grammar, remarks) as Json) : value;
  } catch (error) {
    if (!(error instanceof WrongValue)) throw error;
    throw new FaultError('function/syntax', `The component ${pathOf(component)} needs ${error.message}`);
  }
}
