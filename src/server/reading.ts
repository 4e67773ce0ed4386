import { blockOf, getValue } from '../core/blocks/registry.ts';
import { componentIn, type ItemStack } from '../core/item-stack.ts';
import type { Json } from '../core/json.ts';
import type { ActionOf } from '../protocol/messages.ts';
import type { JsonObject } from '../protocol/play-state.ts';
import type { Vec3 } from '../world/coordinates.ts';
import type { Game } from './game.ts';
import { plainFields } from './nbt/for-client.ts';
import { EMPTY, jsonToNbt } from './nbt/tags.ts';
import type { Player } from './player.ts';

const SIGN = /^(.*?)(_wall)?(_hanging)?_sign$/;
/** Each is a quarter turn on from the last. */
const FACINGS = ['south', 'west', 'north', 'east'];
const MAP_SIDE = 128;

const fieldsOf = (value: Json | undefined): JsonObject => Object(value);
const dataAt = ({ level }: Game, block: Vec3): JsonObject =>
  plainFields(level.blockEntities.get(block.join()) ?? EMPTY);
const sideName = (back: boolean): string => (back ? 'back_text' : 'front_text');

function openBook(player: Player, stack: ItemStack, page: Json = 0): boolean {
  const content =
    componentIn(stack, 'minecraft:written_book_content') ?? componentIn(stack, 'minecraft:writable_book_content');
  if (content === undefined && stack.id !== 'minecraft:written_book') return false;
  player.send({ type: 'screen', name: 'book', state: { pages: fieldsOf(content).pages ?? [], page } });
  return true;
}

/** The map is that of the square in which the player stands, at the smallest scale. */
function openMap(player: Player, stack: ItemStack): boolean {
  const marks = componentIn(stack, 'minecraft:map_decorations');
  if (marks === undefined && stack.id !== 'minecraft:map') return false;
  const { x, z, yaw } = player.pose;
  const [centreX, centreZ] = [x, z].map((along) => MAP_SIDE * Math.round(along / MAP_SIDE));
  const decorations = [...Object.values(fieldsOf(marks)).map(fieldsOf), { type: 'player', x, z, rotation: yaw }]
    .map((mark) => ({
      type: String(mark.type),
      x: Math.round(2 * (Number(mark.x) - centreX)),
      y: Math.round(2 * (Number(mark.z) - centreZ)),
      rotation: Math.round(Number(mark.rotation ?? 0) / 22.5) || 0,
    }))
    .filter((mark) => Math.abs(mark.x) <= MAP_SIDE && Math.abs(mark.y) <= MAP_SIDE);
  player.send({ type: 'screen', name: 'map', state: { filled: marks !== undefined, decorations } });
  return true;
}

/** Opens the book or the map in the player's hand. */
export function useHeldItem(player: Player): boolean {
  const held = player.equipment.mainhand;
  return held !== undefined && (openBook(player, held) || openMap(player, held));
}

function isEditable(game: Game, player: Player, block: Vec3): boolean {
  const isSign = SIGN.test(blockOf(game.level.getState(...block)).path);
  return isSign && player.record.gameMode !== 'adventure' && !dataAt(game, block).is_waxed;
}

/** Opens a lectern's book, or the side of a sign that faces the player. False for any other block. */
export function readBlock(game: Game, player: Player, block: Vec3): boolean {
  const state = game.level.getState(...block);
  const { path } = blockOf(state);
  if (path === 'lectern') {
    const { Book, Page } = dataAt(game, block);
    return fieldsOf(Book).components !== undefined && openBook(player, Book as unknown as ItemStack, Page);
  }
  if (!isEditable(game, player, block)) return false;
  const [, wood, wall, hanging] = SIGN.exec(path) ?? [];
  const turns = wall
    ? FACINGS.indexOf(String(getValue(state, 'facing'))) / 4
    : Number(getValue(state, 'rotation')) / 16;
  const [aheadX, aheadZ] = [-Math.sin(2 * Math.PI * turns), Math.cos(2 * Math.PI * turns)];
  // A wall sign's board lies at the back of its block.
  const board = wall && !hanging ? -7 / 16 : 0;
  const back = (player.pose.x - block[0] - 0.5) * aheadX + (player.pose.z - block[2] - 0.5) * aheadZ < board;
  const { messages = [] } = fieldsOf(dataAt(game, block)[sideName(back)]);
  player.send({
    type: 'screen',
    name: hanging ? 'hanging_sign' : 'sign',
    state: { wood, wall: Boolean(wall), messages, block, back },
  });
  return true;
}

/** The sign's other lines, and all else of it, stay as they are. */
export function editSign({ block, back, line, text }: ActionOf<'edit_sign'>, game: Game, player: Player): boolean {
  if (!isEditable(game, player, block)) return false;
  const side = fieldsOf(dataAt(game, block)[sideName(back)]);
  const messages = [0, 1, 2, 3].map((at) =>
    at === line ? text.replace(/§.?|\p{Cc}/gsu, '') : (fieldsOf(side.messages)[at] ?? ''),
  );
  const data = game.level.blockEntities.get(block.join()) ?? EMPTY;
  game.level.blockEntities.set(block.join(), new Map([...data, [sideName(back), jsonToNbt({ ...side, messages })]]));
  return true;
}
