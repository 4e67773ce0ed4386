import { blockOf, propertyOf, type StateId, valueIndex } from '../../core/blocks/registry.ts';
import { type Id, parseId } from '../../core/identifier.ts';
import { type ItemStack, jsonContains, jsonEquals, stackOf } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';
import { isInSet } from '../id-set.ts';
import { CUSTOM_DATA } from '../read-stack.ts';
import type { Tags } from '../registry.ts';
import type { LootContext, LootEntity, Position } from './context.ts';
import { isInRange } from './numbers.ts';
import type { BlockTest, EntityTest, ItemTest, LocationTest, Range } from './types.ts';

/** Undefined when the answer hangs on something that is not run here. */
export type Verdict = boolean | undefined;

const EMPTY_HAND = stackOf('minecraft:air', 0);

/** Stops at the first that fails. */
export function allPass<Item>(items: readonly Item[], test: (item: Item) => Verdict): Verdict {
  let verdict: Verdict = true;
  for (const item of items) {
    const each = test(item);
    if (each === false) return false;
    verdict &&= each;
  }
  return verdict;
}

export function not(verdict: Verdict): Verdict {
  return verdict === undefined ? undefined : !verdict;
}

function verdictOf({ incomplete }: { readonly incomplete?: boolean }, parts: readonly Verdict[]): Verdict {
  return allPass([...parts, incomplete ? undefined : true], (part) => part);
}

export function testBlock(test: BlockTest, state: StateId, tags: Tags): Verdict {
  return verdictOf(test, [
    !test.blocks || isInSet(tags, 'block', test.blocks, blockOf(state).name),
    test.state.every(([name, values]) => hasValueIn(state, name, values)),
  ]);
}

function hasValueIn(state: StateId, name: string, { min, max }: Range<string>): boolean {
  const property = propertyOf(blockOf(state), name);
  if (!property) return false;
  // The table lists true before false, and the game orders them the other way.
  const order = property.values[0] === 'true' ? property.values.toReversed() : property.values;
  const least = min === undefined ? 0 : order.indexOf(min);
  const most = max === undefined ? order.length : order.indexOf(max);
  return (
    least >= 0 && isInRange(order.indexOf(property.values[valueIndex(state, property)]), { min: least, max: most })
  );
}

export function testItem(test: ItemTest, held: ItemStack | undefined, tags: Tags): Verdict {
  const stack = held ?? EMPTY_HAND;
  return verdictOf(test, [
    !test.items || isInSet(tags, 'item', test.items, stack.id),
    isInRange(stack.count, test.count),
    Object.entries(test.components ?? {}).every(([id, value]) => jsonEquals(stack.components[id] ?? null, value)),
    !test.customData || jsonContains(stack.components[CUSTOM_DATA] ?? {}, test.customData),
    (test.enchantments ?? []).every(({ enchantments, levels }) =>
      [...enchantmentsOf(stack)].some(
        ([id, level]) => (!enchantments || isInSet(tags, 'enchantment', enchantments, id)) && isInRange(level, levels),
      ),
    ),
  ]);
}

/** Levels by id. */
export function enchantmentsOf(stack: ItemStack | undefined): Map<Id, number> {
  const levels = stack?.components['minecraft:enchantments'];
  const entries = isJsonObject(levels) ? Object.entries(levels) : [];
  return new Map(entries.map(([id, level]) => [parseId(id) ?? id, Number(level) || 0]));
}

export function testLocation(test: LocationTest, at: Position, { world, data }: LootContext): Verdict {
  const [x, y, z] = [at.x, at.y, at.z].map(Math.floor);
  return verdictOf(test, [
    (['x', 'y', 'z'] as const).every((axis) => isInRange(at[axis], test.position?.[axis])),
    !test.dimension || test.dimension === world.dimension,
    !test.biomes || isInSet(data.tags, 'worldgen/biome', test.biomes, world.biomeAt(x, y, z)),
    !test.block || testBlock(test.block, world.blockAt(x, y, z), data.tags),
  ]);
}

export function testEntity(test: EntityTest, entity: LootEntity, context: LootContext): Verdict {
  const { tags } = context.data;
  return verdictOf(test, [
    !test.types || isInSet(tags, 'entity_type', test.types, entity.type),
    !test.gameModes || test.gameModes.includes(entity.gameMode ?? ''),
    (test.flags ?? []).every(([flag, value]) => (entity.flags?.[flag] === true) === value),
    allPass(test.equipment ?? [], ([slot, item]) => {
      const worn = Object.entries(entity.equipment ?? {}).find(([name]) => name === slot);
      return testItem(item, worn?.[1], tags);
    }),
    !test.location ||
      testLocation(test.location, entity.position, { ...context, world: entity.world ?? context.world }),
  ]);
}
