import { parseId } from '../../core/identifier.ts';
import { type Components, componentKey, type ItemStack, jsonEquals, stackOf } from '../../core/item-stack.ts';
import { componentsOfTag } from '../../formats/nbt/item-tag.ts';
import { isCompound, isList, type Nbt, type NbtCompound, nbtToJson } from '../../formats/nbt/nbt.ts';
import type { Slot } from '../../protocol/play-state.ts';
import { compoundOf, EMPTY, fieldIn, jsonToNbt, numberIn, numberTag, withField } from './tags.ts';

/** The fields of entities and blocks that hold one item. */
export const ITEM_FIELDS: ReadonlySet<string> = new Set(['item', 'Item', 'Book', 'RecordItem']);

/** Of an item's `tag` from before 1.20.5. The custom data is the tag itself, with its types. */
function typedComponentsOf(tag: NbtCompound): [string, Nbt][] {
  const shown = Object.entries(componentsOfTag(nbtToJson(tag)));
  return shown.map(([name, value]) => [name, name === 'minecraft:custom_data' ? tag : jsonToNbt(value)]);
}

/** An item as the game would write it back: ids in full, and with a count. Undefined for none. */
export function normalStack(nbt: Nbt | undefined): NbtCompound | undefined {
  if (!isCompound(nbt)) return undefined;
  const [name, given, tag, slot] = ['id', 'components', 'tag', 'Slot'].map((key) => nbt.get(key));
  const id = typeof name === 'string' && name !== '' ? parseId(name) : undefined;
  if (id === undefined || id === 'minecraft:air') return undefined;
  const components = new Map<string, Nbt>();
  for (const [key, value] of isCompound(given) ? given : isCompound(tag) ? typedComponentsOf(tag) : []) {
    const component = componentKey(key);
    if (component !== undefined) components.set(component, value);
  }
  const count = numberIn(nbt.get('count') ?? nbt.get('Count')) ?? 1;
  return compoundOf({
    ...(slot !== undefined && { Slot: numberTag('byte', numberIn(slot) ?? 0) }),
    id,
    count: numberTag('int', Math.max(1, count)),
    ...(components.size > 0 && { components }),
  });
}

export function normalStacks(nbt: Nbt): Nbt {
  return isList(nbt) ? nbt.map(normalStack).filter((stack) => stack !== undefined) : [];
}

const stacks = new WeakMap<NbtCompound, ItemStack>();

/** The same object for as long as the tag stays. */
export function stackIn(nbt: Nbt | undefined): ItemStack | undefined {
  if (!isCompound(nbt)) return undefined;
  const normal = stacks.has(nbt) ? undefined : normalStack(nbt);
  if (normal) {
    const components = nbtToJson(normal.get('components') ?? EMPTY) as Components;
    stacks.set(nbt, stackOf(String(normal.get('id')), numberIn(normal.get('count')), components));
  }
  return stacks.get(nbt);
}

/** A stack is JSON, so the components that it shares with the tag that it `replaces` take their types from there. */
export function stackTag({ id, count, components }: ItemStack, replaces?: Nbt): NbtCompound {
  const typed = Object.entries(components).map(([name, value]): [string, Nbt] => {
    const before = fieldIn(fieldIn(replaces, 'components'), name);
    return [name, before !== undefined && jsonEquals(nbtToJson(before), value) ? before : jsonToNbt(value)];
  });
  return compoundOf({ id, count: numberTag('int', count), ...(typed.length > 0 && { components: new Map(typed) }) });
}

function itemsIn(data: NbtCompound): readonly Nbt[] {
  const items = data.get('Items');
  return isList(items) ? items : [];
}

const isIn = (slot: number, item: Nbt): boolean => (numberIn(fieldIn(item, 'Slot')) ?? 0) === slot;

/** A slot of a container's `Items`. */
export function itemAt(data: NbtCompound, slot: number): Slot {
  return stackIn(itemsIn(data).find((item) => isIn(slot, item))) ?? null;
}

export function withItemAt(data: NbtCompound, slot: number, stack: Slot): NbtCompound {
  const items = itemsIn(data);
  const replaced = items.find((item) => isIn(slot, item));
  const added = stack ? [withField(stackTag(stack, replaced), 'Slot', numberTag('byte', slot))] : [];
  const order = (item: Nbt): number => numberIn(fieldIn(item, 'Slot')) ?? 0;
  const others = items.filter((item) => !isIn(slot, item));
  return withField(
    data,
    'Items',
    [...others, ...added].sort((a, b) => order(a) - order(b)),
  );
}
