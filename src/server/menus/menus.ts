import type { ItemStack } from '../../core/item-stack.ts';
import type { Action } from '../../protocol/messages.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { containerAt } from '../block-entities.ts';
import type { Game } from '../game.ts';
import type { Player } from '../player.ts';
import { blockSource } from './block-sources.ts';
import { CONVERSION_KINDS } from './conversions.ts';
import { clearGrid, placeRecipe } from './crafting.ts';
import { entitySource } from './entity-sources.ts';
import { OpenMenu } from './open-menu.ts';
import { bench, type MenuSource } from './source.ts';

type MenuAction = Extract<
  Action,
  { kind: `${string}_menu` | 'use_entity' | 'click_slot' | 'list_recipes' | 'place_recipe' }
>;

const open = new WeakMap<Player, OpenMenu>();
let lastId = 0;

export const menuOf = (player: Player): OpenMenu | undefined => open.get(player);

/** What lay on the bench or hung on the pointer goes back, even if it was left there at an earlier visit. */
export function closeMenu(game: Game, player: Player): void {
  const source = open.get(player)?.source;
  open.delete(player);
  const isShared = (other: Player): boolean =>
    source?.blocks !== undefined &&
    open.get(other)?.source.dimension === source.dimension &&
    open.get(other)?.source.blocks?.[0] === source.blocks[0];
  if (source && ![...game.players].some(isShared)) source.setOpen?.(false);
  const { carried, grid } = player.record;
  if (grid.some(Boolean)) clearGrid(game, player);
  if (!carried) return;
  player.change({ carried: undefined });
  game.give(player, [carried]);
}

function openMenu(game: Game, player: Player, source: MenuSource | undefined): boolean {
  if (!source?.isThere()) return false;
  closeMenu(game, player);
  open.set(player, new OpenMenu(++lastId, source, game, player));
  source.setOpen?.(true);
  return true;
}

/** False if the block has no screen. */
export function openBlock(game: Game, player: Player, block: Vec3): boolean {
  return openMenu(game, player, blockSource(game, player, block));
}

/** What would be lost with the block. */
export function itemsAt(game: Game, block: Vec3): ItemStack[] {
  const container = containerAt(game, block);
  const items: ItemStack[] = [];
  for (let slot = 0, stack = container?.slot(0); stack !== undefined; stack = container?.slot(++slot)) {
    if (stack) items.push(stack);
  }
  return items;
}

export function actOnMenu(action: MenuAction, game: Game, player: Player): boolean {
  const menu = open.get(player);
  const { gameMode } = player.record;
  if (action.kind === 'open_menu') return openMenu(game, player, bench(action.name, player));
  if (action.kind === 'close_menu') {
    if (action.id === menu?.id) closeMenu(game, player);
    return true;
  }
  if (gameMode === 'spectator') return false;
  if (action.kind === 'use_entity') {
    const entity = game.entities.get(action.id);
    return openMenu(game, player, entity && entitySource(entity, player));
  }
  if (!menu?.source.isThere()) return false;
  if (action.kind === 'click_slot') return (action.way !== 'clone' || gameMode === 'creative') && menu.click(action);
  const width = menu.gridWidth;
  if (action.kind === 'place_recipe') return width !== undefined && placeRecipe(game, player, action.id, width);
  if (!width && !CONVERSION_KINDS[menu.source.name]) return false;
  menu.showsRecipes = true;
  return true;
}

/** Closes a menu whose block or entity is gone, and tells the player of what changed in an open one. */
export function keepMenuTold(game: Game, player: Player): void {
  if (!open.get(player)?.source.isThere()) closeMenu(game, player);
  const menu = open.get(player);
  const { slots, grid, carried, enderItems } = player.record;
  const inputs = menu ? [slots, grid, carried, enderItems, game.data, ...menu.source.inputs()] : [];
  player.keepTold('menu', [menu, ...inputs], () => ({ type: 'menu', menu: menu?.state() }));
  const listing = menu?.showsRecipes ? menu : undefined;
  player.keepTold('recipes', listing ? [listing, slots, grid, game.data] : [listing], () => ({
    type: 'recipes',
    recipes: listing?.recipes() ?? [],
  }));
}
