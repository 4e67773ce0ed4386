import type { Id } from '../core/identifier.ts';
import { type ItemStack, type Json, stackOf, withComponents } from '../core/item-stack.ts';
import { isItem } from '../core/items.ts';
import { componentsOfTag } from '../formats/nbt/item-tag.ts';
import { nbtToJson } from '../formats/nbt/nbt.ts';
import { type Reader, type Remark, splitOutside } from './reader.ts';
import { jsonIn, withData } from './snbt.ts';

export interface ItemTerm {
  readonly negated: boolean;
  /** `minecraft:count` counts as one. */
  readonly component: Id;
  /** Without it, the component need only be there. */
  readonly value?: Json;
  readonly partial: boolean;
}

export interface ItemTest {
  /** An id, a tag's with a '#' before it, or '*'. */
  readonly name: string;
  /** Each list needs one term that holds. */
  readonly terms: readonly (readonly ItemTerm[])[];
}

/** A number is a place in a player's inventory, or in a container. */
export type SlotName = 'mainhand' | 'offhand' | 'feet' | 'legs' | 'chest' | 'head' | 'body' | 'saddle' | number;

export const COUNT = 'minecraft:count';
const CUSTOM_DATA = 'minecraft:custom_data';

/** Before 1.20.5, an item has NBT in place of components. */
function split(reader: Reader): [name: string, parts: string[], tag?: Json] {
  const token = reader.token();
  const { grammar } = reader.scope;
  const where = grammar ? ` in ${grammar.version.id}` : '';
  if (grammar?.rules.itemComponents === false) {
    if (/^[^{]*\[|^\*/.test(token)) throw reader.expected(`an item such as stick{Damage:1}${where}`, token);
    const [name, tag] = withData(reader, token);
    return [name, [], tag && nbtToJson(tag)];
  }
  const [, name, inside = ''] = /^([^[{]*)(?:\[(.*)\])?$/s.exec(token) ?? [];
  if (name === undefined) throw reader.expected(`an item such as stick[damage=1]${where}`, token);
  return [name, splitOutside(inside, ',')];
}

function itemIdIn(reader: Reader, text: string): Id {
  const id = reader.member('item', text);
  if (!reader.scope.grammar && !isItem(id)) throw reader.fault(`Unknown item '${id}'`);
  return id;
}

function termIn(reader: Reader, text: string, isTest: boolean): ItemTerm {
  const [, not, name = '', sign, written] = /^(!?)\s*([^=~\s]*)\s*(?:([=~])(.*))?$/s.exec(text) ?? [];
  const { grammar } = reader.scope;
  const [component, partial] = [reader.id(name), sign === '~'];
  const isCount = isTest && component === COUNT;
  const isPredicate = partial && grammar?.registry('data_component_predicate_type')?.has(component);
  if (!isCount && !isPredicate) reader.member('data_component_type', name);
  const term = { negated: not === '!', component, partial };
  if (!sign) return term;
  const given = jsonIn(reader, written);
  const value = component === CUSTOM_DATA && typeof given === 'string' ? jsonIn(reader, given) : given;
  if (!grammar || partial || isCount) return { ...term, value };
  const remarks: Remark[] = [];
  const checked = reader.blaming(() => grammar.component(component, value, remarks));
  for (const remark of remarks) {
    if (remark.kind === 'names') reader.dataId(remark.registry, remark.what);
    else reader.remarks.push(remark);
  }
  return { ...term, value: checked };
}

export function itemInput(reader: Reader): ItemStack {
  const [name, parts, tag] = split(reader);
  const id = itemIdIn(reader, name);
  if (tag) return stackOf(id, 1, componentsOfTag(tag));
  const components = new Map<Id, Json>();
  for (const part of parts) {
    const { negated, component, value, partial } = termIn(reader, part, false);
    if (partial || negated !== (value === undefined)) throw reader.expected('component=value or !component', part);
    if (components.has(component)) throw reader.fault(`The component ${component} is given twice`);
    components.set(component, value ?? null);
  }
  return withComponents(stackOf(id), Object.fromEntries(components));
}

export function itemTest(reader: Reader): ItemTest {
  const [name, parts, tag] = split(reader);
  const terms = parts.map((part) => splitOutside(part, '|').map((term) => termIn(reader, term, true)));
  if (tag) terms.push([{ negated: false, component: CUSTOM_DATA, value: tag, partial: true }]);
  for (const { component, partial } of terms.flat()) {
    if (!partial || component === CUSTOM_DATA || component === COUNT) continue;
    reader.notRun(`the item test ${component}~`);
    reader.unchecked(`the fields of the item test ${component}~`);
  }
  if (name.startsWith('#')) return { name: `#${reader.dataId('tags/item', name.slice(1))}`, terms };
  return { name: name === '*' ? name : itemIdIn(reader, name), terms };
}

const numbered = (name: string, count: number, first: number): [string, SlotName][] =>
  Array.from({ length: count }, (_, index) => [`${name}.${index}`, first + index]);

export const SLOTS: ReadonlyMap<string, SlotName> = new Map([
  ...(['head', 'chest', 'legs', 'feet', 'body'] as const).map((part): [string, SlotName] => [`armor.${part}`, part]),
  ['saddle', 'saddle'],
  ['horse.saddle', 'saddle'],
  ['horse.armor', 'body'],
  ['contents', 0],
  ['weapon', 'mainhand'],
  ['weapon.mainhand', 'mainhand'],
  ['weapon.offhand', 'offhand'],
  ...numbered('hotbar', 9, 0),
  ...numbered('inventory', 27, 9),
  ...numbered('container', 54, 0),
]);

const OTHER_SLOT = /^(enderchest|horse|mob|player|villager)\.[\w.*]+$/;

function slotIn(reader: Reader, word: string): SlotName {
  const slot = SLOTS.get(word);
  if (slot !== undefined) return slot;
  if (!OTHER_SLOT.test(word)) throw reader.expected('a slot such as armor.head or hotbar.0', word);
  reader.notRun(`the slot ${word}`);
  return 0;
}

export function slotName(reader: Reader): SlotName {
  return slotIn(reader, reader.word());
}

/** One slot, or a group such as `armor.*`. */
export function slotRange(reader: Reader): SlotName[] {
  const word = reader.word();
  const group =
    word.endsWith('.*') && word !== 'horse.*' ? [...SLOTS].filter(([name]) => name.startsWith(word.slice(0, -1))) : [];
  return group.length > 0 ? group.map(([, slot]) => slot) : [slotIn(reader, word)];
}
