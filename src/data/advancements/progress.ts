import type { Id } from '../../core/identifier.ts';
import { type ItemStack, maxStackSize } from '../../core/item-stack.ts';
import type { LootContext } from '../loot/context.ts';
import { isInRange } from '../loot/numbers.ts';
import { testItem } from '../loot/run-tests.ts';
import { testCondition } from '../loot/test-condition.ts';
import type { Condition } from '../loot/types.ts';
import type { Advancement, Criterion } from './advancement.ts';

interface InventoryChanged {
  readonly trigger: 'inventory_changed';
  readonly slots: readonly (ItemStack | undefined)[];
  /** What the slot that changed now holds. */
  readonly changed: ItemStack | undefined;
}

/** For a placed block, the context has the new block, its position, and the item as the tool. */
export type AdvancementEvent = InventoryChanged | { readonly trigger: 'placed_block' };

export interface Advance {
  readonly id: Id;
  readonly advancement: Advancement;
  /** All that the player has now met. */
  readonly criteria: readonly string[];
  /** True once for each player: give the rewards and the notice. */
  readonly completed: boolean;
}

/** The advancements in which an event takes a player further. `earned` has the criteria that they had met. */
export function advance(
  event: AdvancementEvent,
  earned: ReadonlyMap<Id, readonly string[]>,
  context: LootContext,
): Advance[] {
  const { advancements } = context.data;
  return advancements.keys().flatMap((id) => {
    const advancement = advancements.get(id) as Advancement;
    const before = earned.get(id) ?? [];
    if (isComplete(advancement, before)) return [];
    const criteria = [...before];
    for (const [name, criterion] of advancement.criteria) {
      if (!before.includes(name) && isMet(criterion, event, context)) criteria.push(name);
    }
    if (criteria.length === before.length) return [];
    return { id, advancement, criteria, completed: isComplete(advancement, criteria) };
  });
}

export function isComplete({ requirements }: Advancement, criteria: readonly string[]): boolean {
  return requirements.every((anyOf) => anyOf.some((name) => criteria.includes(name)));
}

function isMet(criterion: Criterion, event: AdvancementEvent, context: LootContext): boolean {
  const { data, world, random, entity } = context;
  const isPlayer = (condition: Condition | undefined): boolean =>
    holds(condition, { data, world, random, entity, position: entity?.position ?? context.position });
  if (criterion.type === 'placed_block' && event.trigger === 'placed_block') {
    return holds(criterion.location, context) && isPlayer(criterion.player);
  }
  if (criterion.type === 'inventory_changed' && event.trigger === 'inventory_changed') {
    return fitsInventory(criterion, event, context) && isPlayer(criterion.player);
  }
  return false;
}

function holds(condition: Condition | undefined, context: LootContext): boolean {
  return !condition || testCondition(condition, context) === true;
}

function fitsInventory(
  { items, slots: counts }: Extract<Criterion, { type: 'inventory_changed' }>,
  { slots, changed }: InventoryChanged,
  { data }: LootContext,
): boolean {
  const seen = items.length === 1 ? [changed] : slots;
  if (!items.every((test) => seen.some((stack) => stack && testItem(test, stack, data.tags)))) return false;
  const held = slots.filter((stack) => stack !== undefined);
  return (
    isInRange(held.length, counts?.occupied) &&
    isInRange(slots.length - held.length, counts?.empty) &&
    isInRange(held.filter((stack) => stack.count >= maxStackSize(stack)).length, counts?.full)
  );
}
