import * as v from 'valibot';
import { GAME_MODES } from '../../commands/names.ts';
import type { Json } from '../../core/item-stack.ts';
import { FULL_ID, POSE, STANCE } from '../../protocol/messages.ts';
import {
  CRAFTING_WIDTH,
  EQUIPMENT_SLOTS,
  HOTBAR_SLOTS,
  INVENTORY_SLOTS,
  PLAYER_MODELS,
} from '../../protocol/play-state.ts';

const list = <Item>(item: v.GenericSchema<Item>): v.GenericSchema<readonly Item[]> => v.array(item);
const whole = v.pipe(v.number(), v.safeInteger());
const ticks = v.pipe(whole, v.minValue(0));
const names = list(v.string());
/** All that a storage gives is JSON. */
const fields = v.record(
  v.string(),
  v.custom<Json>(() => true),
);
const stack = v.object({ id: FULL_ID, count: whole, components: fields });
const slots = (count: number): v.GenericSchema<readonly (v.InferOutput<typeof stack> | null)[]> =>
  v.pipe(v.array(v.nullable(stack)), v.length(count));

export const SETTINGS = v.object({
  seed: whole,
  /** Counts the days before this one too. */
  time: ticks,
  gameTime: ticks,
  rules: v.object({ advance_time: v.boolean() }),
  /** Unset until the world has been opened once. */
  packs: v.optional(v.object({ enabled: names, disabled: names, flags: names })),
  /** A flat world's preset, and what it last said, for when its pack is gone. */
  flat: v.optional(
    v.object({ preset: FULL_ID, biome: FULL_ID, layers: list(v.object({ state: v.string(), height: ticks })) }),
  ),
});
export type WorldSettings = v.InferOutput<typeof SETTINGS>;

/** The shape of each table's rows. */
export const TABLES = {
  /** By name. */
  players: v.object({
    id: v.string(),
    stance: STANCE,
    slots: slots(INVENTORY_SLOTS),
    selected: v.pipe(ticks, v.ltValue(HOTBAR_SLOTS)),
    grid: slots(CRAFTING_WIDTH ** 2),
    gameMode: v.picklist(GAME_MODES),
    model: v.picklist(PLAYER_MODELS),
    tags: names,
  }),
  /** By name in lower case: the hash of the secret of the browser that it belongs to. */
  owners: v.string(),
  /** By player: each advancement with the criteria that were met. */
  advancements: v.record(v.string(), names),
  /** By UUID. */
  entities: v.object({
    type: FULL_ID,
    pose: POSE,
    equipment: v.record(v.picklist(EQUIPMENT_SLOTS), stack),
    data: fields,
    tags: names,
    /** A dropped item, and the game time at which it vanishes. */
    dropped: v.optional(v.object({ stack, until: ticks })),
  }),
  /** By 'x,y,z'. */
  blockEntities: fields,
  /** By name: its criterion. */
  objectives: v.string(),
  /** By 'objective holder'. */
  scores: whole,
  /** By function or #tag: the game times at which it is due. */
  schedule: list(ticks),
  waypoints: v.object({ x: v.number(), y: v.number(), z: v.number(), style: FULL_ID, color: whole }),
};

export type TableName = keyof typeof TABLES;
export type Row<Name extends TableName> = v.InferOutput<(typeof TABLES)[Name]>;
