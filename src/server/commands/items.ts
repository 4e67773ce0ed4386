import type { Reference } from '../../commands/arguments.ts';
import type { Position } from '../../commands/coordinates.ts';
import type { Step } from '../../commands/forms.ts';
import { COUNT, type ItemTerm, type ItemTest, type SlotName } from '../../commands/items.ts';
import { isWithin } from '../../commands/numbers.ts';
import type { Selector } from '../../commands/selector.ts';
import { type ItemStack, jsonContains, jsonEquals, maxStackSize } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';
import { isInSet } from '../../data/id-set.ts';
import { Evaluation } from '../../data/loot/context.ts';
import { modify } from '../../data/loot/modify.ts';
import { rollLoot } from '../../data/loot/roll.ts';
import type { Slot } from '../../protocol/play-state.ts';
import { dropsAt } from '../block-data.ts';
import { containerAt } from '../block-entities.ts';
import { counted } from '../counted.ts';
import type { Container, Entity } from '../entity.ts';
import { fail } from '../failure.ts';
import type { Game } from '../game.ts';
import { withCount } from '../inventory.ts';
import { lookUp } from './compile.ts';
import { type Context, describeAll, type Reply, type Runners, resolveBlock, resolvePlace } from './context.ts';
import { someEntities, somePlayers } from './select.ts';
import { resolveText } from './text.ts';

const MOST_STACKS_GIVEN = 100;

function termHolds({ component, value, partial }: ItemTerm, stack: ItemStack): boolean {
  const present = component === COUNT ? stack.count : stack.components[component];
  if (present === undefined || value === undefined) return present !== undefined;
  if (component !== COUNT || !isJsonObject(value)) return (partial ? jsonContains : jsonEquals)(present, value);
  return isWithin(stack.count, { min: Number(value.min ?? 0), max: Number(value.max ?? Infinity) });
}

function itemMatches(stack: ItemStack, { name, terms }: ItemTest, { data }: Game): boolean {
  return (
    (name === '*' || isInSet(data.tags, 'item', [name], stack.id)) &&
    terms.every((anyOf) => anyOf.some((term) => termHolds(term, stack) !== term.negated))
  );
}

function clear({ players, itemTest, amount }: Step<'clear'>, context: Context): Reply {
  const chosen = somePlayers(players, context);
  let total = 0;
  for (const player of chosen) {
    let wanted = amount || Infinity;
    const without = (slots: readonly Slot[]): Slot[] =>
      slots.map((stack) => {
        if (!stack || wanted === 0 || (itemTest && !itemMatches(stack, itemTest, context.game))) return stack;
        const taken = Math.min(wanted, stack.count);
        wanted -= taken;
        total += taken;
        return withCount(stack, stack.count - taken);
      });
    const changes = { slots: without(player.record.slots), grid: without(player.record.grid) };
    if (amount !== 0 && total > 0) player.change(changes);
  }
  if (total === 0) fail(`No such items were found on ${describeAll(chosen)}`);
  return [total, `${amount === 0 ? 'Found' : 'Removed'} ${counted(total, 'item')} on ${describeAll(chosen)}`];
}

type Chosen = { readonly targets?: Selector; readonly pos?: Position };

function containersOf({ targets, pos }: Chosen, context: Context): readonly Container[] {
  if (targets) return someEntities(targets, context);
  return [containerAt(context.game, resolveBlock(pos, context)) ?? fail('That block holds no items')];
}

function changeSlots(
  chosen: Chosen & { readonly slot: SlotName },
  context: Context,
  change: (container: Container) => void,
): Reply {
  const containers = containersOf(chosen, context).filter((container) => container.slot(chosen.slot) !== undefined);
  if (containers.length === 0)
    fail(chosen.targets ? 'None of the targets has that slot' : 'The block has no such slot');
  containers.forEach(change);
  return [
    containers.length,
    `Changed the items of ${chosen.targets ? describeAll(containers as Entity[]) : 'the block'}`,
  ];
}

function modified(stack: Slot, reference: Reference | undefined, context: Context): Slot {
  if (!stack || reference === undefined) return stack;
  const { game, origin, entity } = context;
  const modifier = lookUp(reference, game.data.itemModifiers);
  const run = new Evaluation({
    ...game.lootContext(origin, entity),
    resolveText: (text) => resolveText(text, context),
  });
  return fitted(modify(stack, modifier, run));
}

/** For `execute if items`. */
export function countItems(test: Step<'if_items'>, context: Context): number {
  const stacks = containersOf(test, context).flatMap((container) =>
    test.slots.flatMap((slot) => container.slot(slot) ?? []),
  );
  return stacks.reduce((sum, stack) => sum + (itemMatches(stack, test.itemTest, context.game) ? stack.count : 0), 0);
}

function lootOf(
  { table, pos, tool }: Pick<Step<'loot_give'>, 'table' | 'pos' | 'tool'>,
  context: Context,
): ItemStack[] {
  const { game, origin, entity } = context;
  if (table === undefined) {
    return dropsAt(game, resolveBlock(pos, context), entity, typeof tool === 'string' ? entity?.equipment[tool] : tool);
  }
  const found = lookUp(table, game.data.lootTables) ?? fail(`Unknown loot table ${table}`);
  return rollLoot(found, game.lootContext(origin, entity));
}

function describeLoot(stacks: readonly ItemStack[]): string {
  return stacks.map(({ id, count }) => `${count} ${id}`).join(', ') || 'nothing';
}

const fitted = (stack: ItemStack): Slot => withCount(stack, Math.min(stack.count, maxStackSize(stack)));

export const ITEM_RUNNERS: Runners<
  'give' | 'clear' | 'item_replace' | 'item_copy' | 'item_modify' | 'loot_give' | 'loot_spawn' | 'loot_replace'
> = {
  give({ players, item, count = 1 }, context) {
    const most = maxStackSize(item) * MOST_STACKS_GIVEN;
    if (count > most) fail(`At most ${most} of ${item.id} can be given at once`);
    const chosen = somePlayers(players, context);
    for (const player of chosen) context.game.give(player, [{ ...item, count }]);
    return [chosen.length, `Gave ${count} ${item.id} to ${describeAll(chosen)}`];
  },
  clear,

  item_replace(step, context) {
    const { slot, item, count = 1 } = step;
    if (count > maxStackSize(item)) fail(`${item.id} stacks only up to ${maxStackSize(item)}`);
    return changeSlots(step, context, (container) => container.setSlot(slot, withCount(item, count)));
  },
  item_copy(step, context) {
    const [source] = containersOf({ targets: step.sourceEntity, pos: step.sourcePos }, context);
    const stack = source.slot(step.sourceSlot);
    if (stack === undefined) return fail('The source has no such slot');
    return changeSlots(step, context, (container) =>
      container.setSlot(step.slot, modified(stack, step.modifier, context)),
    );
  },
  item_modify: (step, context) =>
    changeSlots(step, context, (container) =>
      container.setSlot(step.slot, modified(container.slot(step.slot) ?? null, step.modifier, context)),
    ),

  loot_give(step, context) {
    const chosen = somePlayers(step.players, context);
    const loot = lootOf(step, context);
    for (const player of chosen) context.game.give(player, loot);
    return [loot.length, `Gave ${describeLoot(loot)} to ${describeAll(chosen)}`];
  },
  loot_spawn(step, context) {
    const loot = lootOf(step, context);
    context.game.drop(loot, resolvePlace(step.location, context));
    return [loot.length, `Dropped ${describeLoot(loot)}`];
  },
  loot_replace(step, context) {
    const { slot, amount } = step;
    const loot = lootOf(step, context);
    return changeSlots(step, context, (entity) => {
      for (let index = 0; index < (amount ?? loot.length); index++) {
        const name = typeof slot === 'number' ? slot + index : slot;
        if (entity.slot(name) === undefined || (name === slot && index > 0)) break;
        entity.setSlot(name, index < loot.length ? fitted(loot[index]) : null);
      }
    });
  },
};
