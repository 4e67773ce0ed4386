import type { Id } from '../../core/identifier.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';
import { type TextComponent, textComponentFault } from '../../core/text/component.ts';
import { type DataCursor, type NotRun, namesIn } from '../data-cursor.ts';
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

const OTHER_TRIGGERS = namesIn(`allay_drop_item_on_block any_block_use avoid_vibration bee_nest_destroyed bred_animals
  brewed_potion changed_dimension channeled_lightning construct_beacon consume_item crafter_recipe_crafted
  cured_zombie_villager default_block_use effects_changed enchanted_item enter_block entity_hurt_player
  entity_killed_player fall_after_explosion fall_from_height filled_bucket fishing_rod_hooked hero_of_the_village
  item_durability_changed item_used_on_block kill_mob_near_sculk_catalyst killed_by_arrow levitation lightning_strike
  location nether_travel player_generates_container_loot player_hurt_entity player_interacted_with_entity
  player_killed_entity player_sheared_equipment recipe_crafted recipe_unlocked ride_entity_in_lava shot_crossbow
  slept_in_bed slide_down_block spear_mobs started_riding summoned_entity tame_animal target_hit
  thrown_item_picked_up_by_entity thrown_item_picked_up_by_player tick used_ender_eye used_totem using_item
  villager_trade voluntary_exile`);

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
  const type = field.at('trigger').typeName();
  if (type === 'impossible') return { type };
  const given = <Value>(key: string, read: (field: DataCursor) => Value): Value | undefined =>
    field.given('conditions')?.given(key)?.read(read);
  if (type === 'placed_block') {
    return { type, player: given('player', readPlayer), location: given('location', readCondition) };
  }
  if (type !== 'inventory_changed') return field.at('trigger').otherType('trigger', OTHER_TRIGGERS);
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
  if (!isJsonObject(value) || value.condition) return readCondition(field);
  if (typeof value.type === 'string' && !/^#|^(minecraft:)?player$/.test(value.type)) return readCondition(field);
  return { type: 'entity_properties', test: readEntityTest(field.old('"player" is now a condition')) };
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
    field.old('a root now needs a "background", and no other may have one');
  return {
    icon: readStack(field.at('icon')),
    title: readText(field.at('title')),
    description: readText(field.at('description')),
    frame: field.given('frame')?.oneOf(['task', 'goal', 'challenge']) ?? 'task',
    showToast: field.given('show_toast')?.boolean() ?? true,
    announceToChat: field.given('announce_to_chat')?.boolean() ?? true,
    background: field.given('background')?.id(),
    hidden: field.given('hidden')?.boolean() ?? false,
  };
}

function readText(field: DataCursor): TextComponent {
  const fault = textComponentFault(field.value);
  if (fault !== undefined) throw field.fault(`is no valid text: ${fault}.`);
  return field.value as TextComponent;
}

function readRewards(field: DataCursor): Rewards {
  return {
    experience: field.given('experience')?.integer() ?? 0,
    loot: field.given('loot')?.list((id) => id.reference('loot_table')) ?? [],
    recipes: field.given('recipes')?.list((id) => id.id()) ?? [],
    function: field.given('function')?.reference('function'),
  };
}
