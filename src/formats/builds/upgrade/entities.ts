import { type Id, parseId } from '../../../core/identifier.ts';
import type { Json } from '../../../core/item-stack.ts';
import type { Plain } from '../../nbt/plain-nbt.ts';
import type { Fields } from '../build.ts';
import { SINCE } from '../data-versions.ts';
import { namedState } from '../states.ts';
import { change, type Draft, fieldsIn, finished, itemsIn, move } from './fields.ts';
import { todaysStack } from './items.ts';
import { todaysText } from './text.ts';

const CATS = 'tabby black red siamese british_shorthair calico persian ragdoll white jellie all_black'.split(' ');
const BLOCK_STATES = ['block_state', 'BlockState', 'DisplayState', 'carriedBlockState'];
const STACKS = ['item', 'Item', 'FireworksItem'];
const SLOT_LISTS = { HandItems: ['mainhand', 'offhand'], ArmorItems: ['feet', 'legs', 'chest', 'head'] };
const SLOT_FIELDS = { ArmorItem: 'body', DecorItem: 'body', body_armor_item: 'body', SaddleItem: 'saddle' };
const INVISIBILITY = 14;

function todaysType(type: Id, draft: Draft, version: number): Id {
  if (version < SINCE.zombifiedPiglins && type === 'minecraft:zombie_pigman') return 'minecraft:zombified_piglin';
  // Thrown potions were one type until 1.21.5.
  if (type === 'minecraft:potion') return 'minecraft:splash_potion';
  const boat = version < SINCE.boatTypes && /^minecraft:(chest_)?boat$/.exec(type);
  if (!boat) return type;
  const wood = typeof draft.Type === 'string' && /^[a-z_]+$/.test(draft.Type) ? draft.Type : 'oak';
  return `minecraft:${wood}_${boat[1] ?? ''}${wood === 'bamboo' ? 'raft' : 'boat'}`;
}

function todaysEquipment(draft: Draft, version: number): Fields {
  const worn = { ...fieldsIn(draft.equipment) };
  if (version < SINCE.equipment) {
    for (const [key, slots] of Object.entries(SLOT_LISTS)) {
      for (const [at, slot] of slots.entries()) worn[slot] ??= itemsIn(draft[key])[at];
      draft[key] = undefined;
    }
    for (const [key, slot] of Object.entries(SLOT_FIELDS)) {
      worn[slot] ??= draft[key];
      draft[key] = undefined;
    }
    if (draft.Saddle) worn.saddle ??= { id: 'saddle' };
  }
  change(worn, Object.keys(worn), (stack) => todaysStack(stack, version));
  return finished(worn);
}

function todaysAttributes(attributes: Json): Json {
  return itemsIn(attributes).map((each) => finished({ id: fieldsIn(each).Name, base: fieldsIn(each).Base }));
}

/** An entity's NBT in today's form, with its `id` and its `equipment`. Undefined if it has no type. */
export function todaysEntity(given: Draft, version: number): (Fields & { readonly id: Id }) | undefined {
  const draft = { ...given };
  const type = typeof draft.id === 'string' && draft.id !== '' ? parseId(draft.id) : undefined;
  if (type === undefined) return undefined;
  if (version < SINCE.catVariants && type === 'minecraft:cat') {
    move(draft, 'CatType', 'variant', (number) => `minecraft:${CATS[number as number] ?? CATS[0]}`);
  }
  if (version < SINCE.paintingVariants && type === 'minecraft:painting') {
    move(draft, 'Motive', 'variant');
    move(draft, 'Facing', 'facing');
  }
  move(draft, 'Attributes', 'attributes', todaysAttributes);
  move(draft, 'ActiveEffects', 'active_effects', (effects) =>
    itemsIn(effects).some((effect) => fieldsIn(effect).Id === INVISIBILITY) ? [{ id: 'minecraft:invisibility' }] : [],
  );
  change(draft, ['CustomName'], (text) => todaysText(text, version));
  if (type === 'minecraft:text_display') change(draft, ['text'], (text) => todaysText(text, version));
  change(draft, STACKS, (stack) => todaysStack(stack, version));
  change(draft, BLOCK_STATES, (state) => {
    const named = namedState(state as Plain, version);
    return named && { ...named };
  });
  draft.equipment = todaysEquipment(draft, version);
  return { ...finished(draft), id: todaysType(type, given, version) };
}
