import type { Id } from '../../core/identifier.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';
import type { TextComponent } from '../../core/text/component.ts';
import type { DataCursor, NotRun } from '../data-cursor.ts';
import { readCondition } from '../loot/read-condition.ts';
import { readRange } from '../loot/read-number.ts';
import { readEntityTest, readItemTest } from '../loot/read-tests.ts';
import type { Condition, ItemTest, Range } from '../loot/types.ts';
import { readStack } from '../read-stack.ts';

export type Criterion =
  | {
      readonly type: 'inventory_changed';
      readonly player?: Condition;
      readonly slots?: Readonly<Record<'occupied' | 'full' | 'empty', Range | undefined>>;
      readonly items: readonly ItemTest[];
    }
  | { readonly type: 'placed_block'; readonly player?: Condition; readonly location?: Condition }
  | { readonly type: 'impossible' }
  | NotRun;

export interface AdvancementDisplay {
  readonly icon: ItemStack;
  readonly title: TextComponent;
  readonly description: TextComponent;
  readonly frame: 'task' | 'goal' | 'challenge';
  readonly showToast: boolean;
  readonly announceToChat: boolean;
  readonly hidden: boolean;
  /** Of a root's tab. */
  readonly background?: Id;
}

/** To be given in this order. */
export interface Rewards {
  readonly experience: number;
  readonly loot: readonly Id[];
  readonly recipes: readonly Id[];
  /** Runs as and at the player. */
  readonly function?: Id;
}

export interface Advancement {
  readonly parent?: Id;
  readonly criteria: ReadonlyMap<string, Criterion>;
  /** Complete once each list has one criterion that was met. */
  readonly requirements: readonly (readonly string[])[];
  /** Without it, nobody is told. */
  readonly display?: AdvancementDisplay;
  readonly rewards: Rewards;
}

const NO_REWARDS: Rewards = { experience: 0, loot: [], recipes: [] };

export function readAdvancement(field: DataCursor): Advancement {
  const parent = field.given('parent')?.reference('advancement');
  const entries = field.at('criteria').filled().entries();
  const criteria = new Map(entries.map(([name, criterion]) => [name, readCriterion(criterion)]));
  const names = [...criteria.keys()];
  return {
    parent,
    criteria,
    requirements:
      field.given('requirements')?.read((lists) => readRequirements(lists, names)) ?? names.map((name) => [name]),
    display: field.given('display')?.read((display) => readDisplay(display, parent === undefined)),
    rewards: field.given('rewards')?.read(readRewards) ?? NO_REWARDS,
  };
}

function readCriterion(field: DataCursor): Criterion {
  const type = field.at('trigger').typeIn('trigger_type', 'trigger');
  if (type === 'impossible') return { type };
  const given = <Value>(key: string, read: (field: DataCursor) => Value): Value | undefined =>
    field.given('conditions')?.given(key)?.read(read);
  if (type === 'placed_block') {
    return { type, player: given('player', readPlayer), location: given('location', readCondition) };
  }
  if (type !== 'inventory_changed') {
    given('player', readPlayer);
    const hasMore = field
      .given('conditions')
      ?.keys()
      .some((key) => key !== 'player');
    return hasMore ? field.unread(`the trigger ${type}`) : field.notRun(`the trigger ${type}`);
  }
  return {
    type,
    player: given('player', readPlayer),
    items: given('items', (items) => items.list(readItemTest)) ?? [],
    slots: given('slots', (slots) => {
      const [occupied, full, empty] = ['occupied', 'full', 'empty'].map((key) => slots.given(key)?.read(readRange));
      return { occupied, full, empty };
    }),
  };
}

/** An old entity test may have a `type` too, but there it can only be the player's or a tag. */
function readPlayer(field: DataCursor): Condition {
  const { value } = field;
  if (isJsonObject(value) && !field.grammar.rules.typedLoot)
    return { type: 'entity_properties', test: readEntityTest(field) };
  if (!isJsonObject(value) || value.condition) return readCondition(field);
  if (typeof value.type === 'string' && !/^#|^(minecraft:)?player$/.test(value.type)) return readCondition(field);
  return {
    type: 'entity_properties',
    test: readEntityTest(field.before('typedLoot', 'write "player" as a condition')),
  };
}

function readRequirements(field: DataCursor, names: readonly string[]): string[][] {
  const known = new Set<unknown>(names);
  const readName = (name: DataCursor): string => (known.has(name.value) ? name.string() : name.oneOf(names));
  const lists = field.list((anyOf) => anyOf.filled().list(readName));
  const named = new Set(lists.flat());
  const unused = names.find((name) => !named.has(name));
  if (unused !== undefined) throw field.fault(`must name every criterion. Add "${unused}".`);
  return lists;
}

function readDisplay(field: DataCursor, isRoot: boolean): AdvancementDisplay {
  if (Boolean(field.given('background')) !== isRoot)
    field.before('typedLoot', 'give a root a "background", and no other');
  return {
    icon: readStack(field.at('icon')),
    title: field.at('title').text(),
    description: field.at('description').text(),
    frame: field.given('frame')?.oneOf(['task', 'goal', 'challenge']) ?? 'task',
    showToast: field.given('show_toast')?.boolean() ?? true,
    announceToChat: field.given('announce_to_chat')?.boolean() ?? true,
    background: field.given('background')?.id(),
    hidden: field.given('hidden')?.boolean() ?? false,
  };
}

function readRewards(field: DataCursor): Rewards {
  return {
    experience: field.given('experience')?.integer() ?? 0,
    loot: field.given('loot')?.list((id) => id.reference('loot_table')) ?? [],
    recipes: field.given('recipes')?.list((id) => id.id()) ?? [],
    function: field.given('function')?.reference('function'),
  };
}
