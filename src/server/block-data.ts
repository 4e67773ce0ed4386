import { blockOf, type StateId } from '../core/blocks/registry.ts';
import { type Id, pathOf } from '../core/identifier.ts';
import { type ItemStack, stackOf } from '../core/item-stack.ts';
import { isItem } from '../core/items.ts';
import { blockDrops } from '../data/loot/roll.ts';
import { type NbtCompound, nbtToJson } from '../formats/nbt/nbt.ts';
import type { Vec3 } from '../world/coordinates.ts';
import type { Entity } from './entity.ts';
import type { Game } from './game.ts';
import { EMPTY, jsonToNbt } from './nbt/tags.ts';

/** What an item and the block that it places call the same thing. */
const CARRIED_OVER = [
  { component: 'minecraft:banner_patterns', key: 'patterns', blocks: /_banner$/ },
  { component: 'minecraft:pot_decorations', key: 'sherds', blocks: /^decorated_pot$/ },
  {
    component: 'minecraft:custom_name',
    key: 'CustomName',
    blocks:
      /(?<!ender_)(chest|barrel|shulker_box|dispenser|dropper|hopper|crafter|furnace|smoker|brewing_stand|enchanting_table)$/,
  },
  { component: 'minecraft:profile', key: 'profile', blocks: /^player_(wall_)?head$/ },
];

/** The items that place a block of another name. */
const BLOCKS_BY_ITEM: ReadonlyMap<Id, Id> = new Map(
  Object.entries({
    water_bucket: 'water',
    lava_bucket: 'lava',
    powder_snow_bucket: 'powder_snow',
    redstone: 'redstone_wire',
    string: 'tripwire',
    wheat_seeds: 'wheat',
    beetroot_seeds: 'beetroots',
    carrot: 'carrots',
    potato: 'potatoes',
    sweet_berries: 'sweet_berry_bush',
    glow_berries: 'cave_vines',
    cocoa_beans: 'cocoa',
  }).map(([item, block]) => [`minecraft:${item}`, `minecraft:${block}`]),
);

export function blockPlacedBy({ id }: ItemStack): Id {
  return BLOCKS_BY_ITEM.get(id) ?? id;
}

/** The data of the block that a stack places, if it has any. */
export function blockDataOf({ id, components }: ItemStack): NbtCompound | undefined {
  const carried = CARRIED_OVER.filter(({ component, blocks }) => component in components && blocks.test(pathOf(id)));
  return carried.length > 0
    ? new Map(carried.map(({ key, component }) => [key, jsonToNbt(components[component])]))
    : undefined;
}

function withBlockData(stack: ItemStack, data = EMPTY): ItemStack {
  const carried = CARRIED_OVER.filter(({ key, blocks }) => data.has(key) && blocks.test(pathOf(stack.id)));
  const components = Object.fromEntries(
    carried.map(({ key, component }) => [component, nbtToJson(data.get(key) ?? '')]),
  );
  return { ...stack, components: { ...stack.components, ...components } };
}

/** The item that would place a block again. */
export function itemOfBlock({ level }: Game, position: Vec3): ItemStack {
  const { name } = blockOf(level.getState(...position));
  const standing = name.replace(/(:|_)wall_/, '$1');
  const id = [...BLOCKS_BY_ITEM].find(([, block]) => block === name)?.[0] ?? (isItem(standing) ? standing : name);
  return withBlockData(stackOf(id), level.blockEntities.get(position.join()));
}

/** What a block's loot table gives. The block must still be there. */
export function dropsAt(game: Game, position: Vec3, breaker?: Entity, tool?: ItemStack): ItemStack[] {
  const [x, y, z] = position.map((coordinate) => coordinate + 0.5);
  const state: StateId = game.level.getState(...position);
  const drops = blockDrops(state, { ...game.lootContext({ x, y, z }, breaker), tool });
  return drops.map((stack) => withBlockData(stack, game.level.blockEntities.get(position.join())));
}
