import type { VersionRules } from '../../core/version-rules.ts';
import { isCompound, isList, type Nbt, type NbtCompound } from '../../formats/nbt/nbt.ts';
import { ITEM_FIELDS } from './stacks.ts';
import { compoundOf, EMPTY, fieldIn, numberIn, numberTag, withField } from './tags.ts';

const ARMOR = ['feet', 'legs', 'chest', 'head'];
/** Where a player's `Inventory` held what is worn. */
const WORN_SLOTS = Object.entries({ feet: 100, legs: 101, chest: 102, head: 103, offhand: -106 });
const STACK_FIELDS = [...ITEM_FIELDS, 'SelectedItem', 'Items', 'Inventory', 'HandItems', 'ArmorItems'];

/** An item from before 1.20.5 keeps its whole `tag` as custom data. */
function withTag(stack: Nbt): Nbt {
  if (isList(stack)) return stack.map(withTag);
  if (!isCompound(stack) || !stack.has('id')) return stack;
  const [Slot, tag] = [stack.get('Slot'), fieldIn(stack.get('components'), 'minecraft:custom_data')];
  const Count = numberTag('byte', numberIn(stack.get('count')) ?? 1);
  return compoundOf({ ...(Slot && { Slot }), id: stack.get('id') as Nbt, Count, ...(tag && { tag }) });
}

/** An entity's or a block's NBT as the commands of an older version read it. Written back, it is understood too. */
export function inOlderForm(data: NbtCompound, rules: VersionRules, wears = false): NbtCompound {
  if (rules.equipmentNbt) return data;
  const older = new Map(data);
  const worn = (slot: string): Nbt | undefined => fieldIn(data.get('equipment'), slot);
  const inventory = data.get('Inventory');
  if (data.has('playerGameType') && isList(inventory)) {
    const stacks = WORN_SLOTS.flatMap(([name, slot]) => {
      const stack = worn(name);
      return isCompound(stack) ? [withField(stack, 'Slot', numberTag('byte', slot))] : [];
    });
    older.set('Inventory', [...inventory, ...stacks]);
  } else if (wears) {
    older.set(
      'HandItems',
      ['mainhand', 'offhand'].map((slot) => worn(slot) ?? EMPTY),
    );
    older.set(
      'ArmorItems',
      ARMOR.map((slot) => worn(slot) ?? EMPTY),
    );
  }
  for (const key of rules.itemComponents ? [] : STACK_FIELDS) {
    const value = older.get(key);
    if (value !== undefined) older.set(key, withTag(value));
  }
  return older;
}
