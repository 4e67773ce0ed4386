import { ENTITY_TYPES } from '../commands/names.ts';
import { blockByName } from '../core/blocks/registry.ts';
import { stateName } from '../core/blocks/state-names.ts';
import { collisionOf } from '../core/blocks/traits.ts';
import type { ItemStack } from '../core/item-stack.ts';
import type { ActionOf } from '../protocol/messages.ts';
import type { BlockEdit } from '../world/chunk.ts';
import { overlap, shifted } from '../world/collision.ts';
import { connected } from '../world/connections.ts';
import { isInWorld, stepped, type Vec3 } from '../world/coordinates.ts';
import { boxAround } from '../world/physics.ts';
import { REACH } from '../world/pick.ts';
import { breaking, using } from '../world/placement/interact.ts';
import { placing } from '../world/placement/place.ts';
import { trigger } from './advancements.ts';
import { ring } from './block-actions.ts';
import { blockDataOf, blockPlacedBy, dropsAt } from './block-data.ts';
import { announce, blockTagsOf, setAndUpdate } from './block-updates.ts';
import { summon } from './entities/entity-nbt.ts';
import { distance, type Game } from './game.ts';
import { withOneLess } from './inventory.ts';
import { itemsAt, openBlock } from './menus/menus.ts';
import { compoundOf, numberList } from './nbt/tags.ts';
import type { Player } from './player.ts';
import { readBlock, useHeldItem } from './reading.ts';

type Hit = ActionOf<'use'>['hit'];

/** From the feet to a block's corner, where reach runs from the eye to its surface. */
const ARMS_LENGTH = REACH + 4;

export function reaches({ pose, record }: Player, [x, y, z]: Vec3): boolean {
  return record.gameMode !== 'spectator' && distance(pose, { x, y, z }) <= ARMS_LENGTH;
}

/** Whether anything changed. Outside creative mode, the loot of what loses its support goes to the player. */
function build(game: Game, player: Player, edits: readonly BlockEdit[]): boolean {
  const { changed, fallen } = setAndUpdate(game, edits);
  if (player.record.gameMode !== 'creative')
    game.give(
      player,
      fallen.flatMap(({ drops }) => drops),
    );
  return changed > 0;
}

/** In survival mode, what the loot tables give goes straight to the player. */
export function breakBlock({ block }: ActionOf<'break'>, game: Game, player: Player): boolean {
  const { gameMode } = player.record;
  if (!reaches(player, block) || gameMode === 'adventure') return false;
  const state = stateName(game.level.getState(...block));
  const edits = breaking(game.level, block);
  const tool = player.equipment.mainhand;
  const drops = gameMode === 'survival' ? edits.flatMap(([at]) => dropsAt(game, at, player, tool)) : [];
  const spilled = itemsAt(game, block);
  if (!build(game, player, edits)) return false;
  game.drop(spilled, { x: block[0] + 0.5, y: block[1], z: block[2] + 0.5 });
  game.broadcastHere({ type: 'block_event', event: 'break', block, state });
  game.give(player, drops);
  return true;
}

function placeBlock(game: Game, player: Player, held: ItemStack, { hit, sneaking }: ActionOf<'use'>): boolean {
  const { level } = game;
  const block = blockByName(blockPlacedBy(held));
  const edits = block ? placing(level, block, hit, { ...player.pose, sneaking }, blockTagsOf(game)) : [];
  const boxes = edits.flatMap(([at, state]) => collisionOf(connected(level, at, state)).map((box) => shifted(box, at)));
  const bodies = game.playersHere
    .filter(({ record }) => record.gameMode !== 'spectator')
    .map(({ pose }) => boxAround([pose.x, pose.y, pose.z]));
  if (boxes.some((box) => bodies.some((body) => overlap(box, body))) || !build(game, player, edits)) return false;
  const [[position]] = edits;
  game.level.blockEntities.set(position.join(), blockDataOf(held));
  announce(game, 'place', position);
  spendOne(player);
  const [x, y, z] = position.map((coordinate) => coordinate + 0.5);
  const context = { ...game.lootContext({ x, y, z }, player), block: level.getState(...position), tool: held };
  trigger(game, player, { trigger: 'placed_block' }, context);
  return true;
}

/** An armour stand or a spawn egg's mob, facing the player. */
function placeEntity(game: Game, player: Player, { id }: ItemStack, hit: Hit): boolean {
  const type = id === 'minecraft:armor_stand' ? id : id.match(/^(.*)_spawn_egg$/)?.[1];
  if (
    !type ||
    !ENTITY_TYPES.has(type) ||
    ['minecraft:player', 'minecraft:item'].includes(type) ||
    game.entities.room === 0
  )
    return false;
  const [x, y, z] = stepped(hit.block, hit.face);
  if (!isInWorld([x, y, z])) return false;
  const rotation = numberList('float', [Math.round(player.pose.yaw / 45) * 45 + 180, 0]);
  summon(game, type, { x: x + 0.5, y, z: z + 0.5 }, compoundOf({ Rotation: rotation }));
  spendOne(player);
  return true;
}

function spendOne(player: Player): void {
  const { gameMode, slots, selected } = player.record;
  if (gameMode !== 'creative') player.change({ slots: withOneLess(slots, selected) });
}

/** Uses the block that was hit, or else places what is held. Sneaking always places. */
export function useBlock(action: ActionOf<'use'>, game: Game, player: Player): boolean {
  const { hit, sneaking } = action;
  if (!reaches(player, hit.block)) return false;
  const held = player.record.gameMode === 'adventure' ? undefined : player.equipment.mainhand;
  const placesOnly = sneaking && held;
  if (!placesOnly && (ring(game, hit.block, hit.face) || openBlock(game, player, hit.block))) return true;
  if (!placesOnly && readBlock(game, player, hit.block)) return true;
  const used = placesOnly ? [] : using(game.level, hit.block);
  if (used.length === 0 && useHeldItem(player)) return true;
  if (used.length === 0)
    return held !== undefined && (placeBlock(game, player, held, action) || placeEntity(game, player, held, hit));
  build(game, player, used);
  announce(game, 'use', hit.block);
  return true;
}
