import { blockOf, getValue, withValue } from '../../core/blocks/registry.ts';
import type { MenuName } from '../../core/menus/menus.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { REACH } from '../../world/pick.ts';
import { halvesOf } from '../block-actions.ts';
import { containerAt } from '../block-entities.ts';
import { setAndUpdate } from '../block-updates.ts';
import { distance, type Game } from '../game.ts';
import { plainFields } from '../nbt/for-client.ts';
import { EMPTY } from '../nbt/tags.ts';
import type { Player } from '../player.ts';
import { bench, customName, type MenuSource } from './source.ts';

/** From the feet to a block's corner. */
export const MENU_REACH = REACH + 4;
const CHEST_SLOTS = 27;

/** A block's menu, with the key of its title if that is not the menu's own. */
const MENU_OF: readonly (readonly [blocks: RegExp, name: MenuName, title?: string])[] = [
  [/^ender_chest$/, 'generic_9x3', 'container.enderchest'],
  [/chest$/, 'generic_9x3'],
  [/^barrel$/, 'generic_9x3', 'container.barrel'],
  [/shulker_box$/, 'shulker_box'],
  [/^dispenser$/, 'generic_3x3'],
  [/^dropper$/, 'generic_3x3', 'container.dropper'],
  [/^crafter$/, 'crafter_3x3'],
  [/^crafting_table$/, 'crafting'],
  [/^enchanting_table$/, 'enchantment'],
  [/^smithing_table$/, 'smithing'],
  [/anvil$/, 'anvil'],
  ...(['hopper', 'furnace', 'blast_furnace', 'smoker', 'brewing_stand', 'grindstone'] as const).map(same),
  ...(['stonecutter', 'loom', 'cartography_table', 'beacon'] as const).map(same),
];

function same(name: MenuName): readonly [RegExp, MenuName] {
  return [new RegExp(`^${name}$`), name];
}

function enderChest(player: Player): Pick<MenuSource, 'item' | 'setItem'> {
  const items = () => player.record.enderItems ?? Array(CHEST_SLOTS).fill(null);
  return {
    item: (index) => items()[index],
    setItem: (index, stack) => player.change({ enderItems: items().with(index, stack) }),
  };
}

/** What the block's data says of its work, which only commands set. */
function stateAt({ level }: Game, block: Vec3): ReturnType<Required<MenuSource>['state']> {
  const data = plainFields(level.blockEntities.get(block.join()) ?? EMPTY, 'Items');
  const share = (part: string, whole: string | number): number =>
    Number(data[part] ?? 0) / (Number(data[whole] ?? whole) || 200);
  return {
    lit: share('lit_time_remaining', 'lit_total_time'),
    progress: data.BrewTime ? 1 - share('BrewTime', 400) : share('cooking_time_spent', 'cooking_total_time'),
    fuel: share('Fuel', 20),
    levels: data.Levels ?? 0,
    disabled: data.disabled_slots ?? [],
    powered: getValue(level.getState(...block), 'triggered') === 'true',
  };
}

/** Undefined if the block has no screen. */
export function blockSource(game: Game, player: Player, block: Vec3): MenuSource | undefined {
  const { level } = game;
  const type = blockOf(level.getState(...block));
  const [, name, key] = MENU_OF.find(([blocks]) => blocks.test(type.path)) ?? [];
  if (!name) return undefined;
  const halves = halvesOf(game, block);
  // The right half has the upper rows.
  if (getValue(level.getState(...block), 'type') === 'left') halves.reverse();
  const dataOf = (half: Vec3) => level.blockEntities.get(half.join());
  const holderOf = (index: number) => containerAt(game, halves[Math.floor(index / CHEST_SLOTS)]);
  const kept: Partial<MenuSource> = {
    blocks: halves.map((half) => half.join()),
    dimension: game.dimension,
    item: (index) => holderOf(index)?.slot(index % CHEST_SLOTS) ?? null,
    setItem: (index, stack) => holderOf(index)?.setSlot(index % CHEST_SLOTS, stack),
  };
  const [x, y, z] = block;
  return {
    ...bench(halves.length > 1 ? 'generic_9x6' : name, player),
    ...(containerAt(game, block) && kept),
    ...(type.path === 'ender_chest' && enderChest(player)),
    isThere: () =>
      player.dimension === game.dimension &&
      distance(player.pose, { x, y, z }) <= MENU_REACH &&
      halves.every((half) => blockOf(level.getState(...half)) === type),
    inputs: () => [level.getState(...block), ...halves.map(dataOf)],
    title: () => halves.map(dataOf).map(customName).find(Boolean) ?? (key && { translate: key }),
    state: () => stateAt(game, block),
    setOpen(isOpen) {
      const action = { kind: isOpen ? 'open' : 'close', tick: game.save.settings.gameTime } as const;
      for (const half of halves.filter((each) => blockOf(level.getState(...each)) === type)) {
        if (/(chest|shulker_box)$/.test(type.path)) level.actions.set(half.join(), action);
        if (type.path === 'barrel') setAndUpdate(game, [[half, withValue(level.getState(...half), 'open', isOpen)]]);
      }
    },
  };
}
