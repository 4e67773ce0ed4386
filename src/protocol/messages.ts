import * as v from 'valibot';
import { DIRECTIONS } from '../core/direction.ts';
import { parseId } from '../core/identifier.ts';
import type { Json } from '../core/item-stack.ts';
import { CLICK_WAYS } from '../core/menus/clicks.ts';
import { MOST_MENU_SLOTS } from '../core/menus/menus.ts';
import type { Biome } from '../world/biomes.ts';
import { type Vec3, WORLD_RADIUS } from '../world/coordinates.ts';
import type { Pose } from '../world/pose.ts';
import type { PlayMessage } from './play-messages.ts';
import { HOTBAR_SLOTS, INVENTORY_SLOTS, PLAYER_MODELS } from './play-state.ts';
import type { PackResponse, PushMessage } from './pushed-messages.ts';
import type { PackedSections } from './sections.ts';

export const MAX_VIEW_DISTANCE = 32;
export const MAX_COMMAND_LENGTH = 32_500;
export const MAX_CHAT_LENGTH = 256;
export const MAX_SIGN_LINE_LENGTH = 384;

const coordinate = v.pipe(v.number(), v.minValue(-WORLD_RADIUS - 1), v.maxValue(WORLD_RADIUS + 1));
const blockCoordinate = v.pipe(coordinate, v.integer());
const angle = v.pipe(v.number(), v.finite());
const block = v.pipe(v.tuple([blockCoordinate, blockCoordinate, blockCoordinate]), v.readonly());
const point = v.pipe(v.tuple([coordinate, coordinate, coordinate]), v.readonly());
const viewDistance = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_VIEW_DISTANCE));

const below = (limit: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(limit - 1));
export const FULL_ID = v.pipe(
  v.string(),
  v.check((text) => parseId(text) === text),
);

const MOST_JSON_DEPTH = 32;
function isJson(value: unknown, depth = 0): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean';
  return value === null || (depth < MOST_JSON_DEPTH && Object.values(value).every((item) => isJson(item, depth + 1)));
}
const JSON_VALUE = v.custom<Json>((value) => isJson(value));

const STACK = v.object({
  id: FULL_ID,
  count: v.pipe(below(100), v.minValue(1)),
  components: v.pipe(
    v.record(v.string(), JSON_VALUE),
    v.check((components) => JSON.stringify(components).length <= MAX_COMMAND_LENGTH),
  ),
});

export const POSE = v.object({ x: coordinate, y: coordinate, z: coordinate, yaw: angle, pitch: angle });
export const STANCE = v.object({
  pose: POSE,
  flying: v.boolean(),
  sneaking: v.optional(v.boolean()),
});

/** Where a player is, and whether in flight. */
export interface Stance {
  readonly pose: Pose;
  readonly flying: boolean;
  readonly sneaking?: boolean;
}

const ACTION = v.variant('kind', [
  v.object({ kind: v.literal('break'), block }),
  /** Uses the block that was hit, or else places the one that is held. Sneaking always places. */
  v.object({
    kind: v.literal('use'),
    hit: v.object({ block, face: v.picklist(DIRECTIONS), point }),
    sneaking: v.boolean(),
  }),
  v.object({ kind: v.literal('command'), text: v.pipe(v.string(), v.maxLength(MAX_COMMAND_LENGTH)) }),
  v.object({ kind: v.literal('chat'), text: v.pipe(v.string(), v.maxLength(MAX_CHAT_LENGTH)) }),
  v.object({ kind: v.literal('select'), slot: below(HOTBAR_SLOTS) }),
  /** In creative mode: any stack into any slot, or without a slot onto the pointer. */
  v.object({ kind: v.literal('set_slot'), slot: v.optional(below(INVENTORY_SLOTS)), stack: v.nullable(STACK) }),
  /** Takes a block's item in hand: from the inventory, or in creative mode out of nothing. */
  v.object({ kind: v.literal('pick'), block }),
  v.object({ kind: v.literal('use_entity'), id: v.string() }),
  v.object({ kind: v.literal('open_menu'), name: v.picklist(['inventory', 'crafting']) }),
  /** Nothing happens if another has been opened since. */
  v.object({ kind: v.literal('close_menu'), id: v.number() }),
  /** By the open menu's numbers. */
  v.object({
    kind: v.literal('click_slot'),
    slot: below(MOST_MENU_SLOTS),
    way: v.picklist(CLICK_WAYS),
    with: v.optional(below(INVENTORY_SLOTS)),
  }),
  /** From now on, for as long as the menu is open. */
  v.object({ kind: v.literal('list_recipes') }),
  v.object({ kind: v.literal('place_recipe'), id: FULL_ID }),
  /** Reads the book or the map in the main hand. */
  v.object({ kind: v.literal('use_item') }),
  v.object({
    kind: v.literal('edit_sign'),
    block,
    back: v.boolean(),
    line: below(4),
    text: v.pipe(v.string(), v.maxLength(MAX_SIGN_LINE_LENGTH)),
  }),
  v.object({ kind: v.literal('model'), model: v.picklist(PLAYER_MODELS) }),
  v.object({ kind: v.literal('save') }),
]);
export type Action = v.InferOutput<typeof ACTION>;
export type ActionOf<Kind extends Action['kind']> = Extract<Action, { kind: Kind }>;

/** A server trusts no client, so these have a schema. */
export const CLIENT_MESSAGE = v.variant('type', [
  /** The first of these starts the chunks coming. */
  v.object({ type: v.literal('view'), viewDistance }),
  /** `teleports` counts the `stance` messages seen, so that a move from before the last one is ignored. */
  v.object({ type: v.literal('move'), stance: STANCE, teleports: v.number() }),
  /** Earns one `reply`, which follows all the messages that carry its effects. */
  v.object({ type: v.literal('request'), id: v.number(), action: ACTION }),
]);
export type ClientMessage = v.InferOutput<typeof CLIENT_MESSAGE> | PackResponse;

export interface Outcome {
  readonly ok: boolean;
  readonly output: string[];
}

export type ServerMessage =
  | PlayMessage
  | PushMessage
  | { readonly type: 'biomes'; readonly biomes: readonly Biome[] }
  | { readonly type: 'stance'; readonly stance: Stance }
  | { readonly type: 'time'; readonly time: number; readonly advancing: boolean }
  | {
      readonly type: 'chunk';
      readonly x: number;
      readonly z: number;
      readonly biomes: Uint8Array;
      readonly packed: PackedSections;
    }
  | { readonly type: 'unload'; readonly x: number; readonly z: number }
  /** All the sections that one edit changed, by section coordinates. */
  | { readonly type: 'sections'; readonly places: readonly Vec3[]; readonly packed: PackedSections }
  | { readonly type: 'reply'; readonly id: number; readonly outcome: Outcome }
  /** Something that the player should know, such as that the world cannot be saved. */
  | { readonly type: 'notice'; readonly text: string };

export type MessageOf<Type extends ServerMessage['type']> = Extract<ServerMessage, { type: Type }>;

/** A client's end of its line to a server. */
export interface ServerLink {
  send(message: ClientMessage): void;
  close(): void;
}
