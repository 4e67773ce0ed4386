import * as v from 'valibot';
import { COLLISION_RULES, GAME_MODES, TEAM_VISIBILITIES } from '../../commands/names.ts';
import { BAR_COLORS, BAR_STYLES } from '../../core/hud.ts';
import type { Json } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';
import type { TextComponent, TextObject } from '../../core/text/component.ts';
import { WEATHERS } from '../../core/weather.ts';
import type { NbtCompound } from '../../formats/nbt/nbt.ts';
import { FULL_ID, POSE, STANCE } from '../../protocol/messages.ts';
import {
  CRAFTING_WIDTH,
  EQUIPMENT_SLOTS,
  HOTBAR_SLOTS,
  INVENTORY_SLOTS,
  PLAYER_MODELS,
} from '../../protocol/play-state.ts';
import { DIMENSIONS, type Dimension } from '../../world/dimensions.ts';
import { normalField, withNewEquipment } from '../entities/fields.ts';
import { stackTag } from '../nbt/stacks.ts';
import { jsonToNbt } from '../nbt/tags.ts';
import { type Body, NEW_BODY } from '../vitals/body.ts';
import { NO_EXPERIENCE } from '../vitals/experience.ts';
import { STORED_COMPOUND, storedNbt } from './stored-nbt.ts';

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

const text = v.custom<TextComponent>((value) => value !== undefined);

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const flag = v.optional(v.boolean());
/** Unset stands for the overworld. */
const dimension = v.optional(v.picklist(DIMENSIONS));

const BODY: v.GenericSchema<Body> = v.object({
  health: amount,
  absorption: amount,
  food: amount,
  air: ticks,
  frozen: ticks,
  fire: ticks,
  portal: ticks,
  effects: v.array(v.object({ id: FULL_ID, amplifier: ticks, ticks: whole, ambient: flag, hidden: flag })),
});

const SCORE_LOOK = {
  name: v.optional(text),
  format: v.optional(
    v.variant('type', [
      v.object({ type: v.literal('blank') }),
      v.object({ type: v.literal('fixed'), text }),
      v.object({ type: v.literal('styled'), style: v.custom<TextObject>(isJsonObject) }),
    ]),
  ),
};

const ENTITY = v.object({
  type: FULL_ID,
  pose: POSE,
  dimension,
  /** What was set, but for its place, UUID, tags and passengers. */
  nbt: STORED_COMPOUND,
  tags: names,
  /** A display's `start_interpolation`, and the game time at which that was last set. */
  interpolation: v.optional(v.object({ delay: whole, setAt: ticks })),
  /** The game time at which a dropped item vanishes. */
  until: v.optional(ticks),
});

/** Up to version 2, NBT was plain JSON, and an entity's items were kept beside it. */
const OLD_ENTITY = v.pipe(
  v.object({
    type: FULL_ID,
    pose: POSE,
    equipment: v.record(v.picklist(EQUIPMENT_SLOTS), stack),
    data: fields,
    tags: names,
    dropped: v.optional(v.object({ stack, until: ticks })),
  }),
  v.transform(({ type, pose, equipment, data, tags, dropped }): v.InferOutput<typeof ENTITY> => {
    const given = [...withNewEquipment(jsonToNbt(data) as NbtCompound)];
    const nbt = new Map(given.map(([key, value]) => [key, normalField(key, value) ?? value]));
    const worn = new Map(Object.entries(equipment).map(([slot, item]) => [slot, stackTag(item)]));
    if (worn.size > 0) nbt.set('equipment', worn);
    if (dropped) nbt.set('Item', stackTag(dropped.stack));
    return { type, pose, nbt, tags, ...(dropped && { until: dropped.until }) };
  }),
);

/** In a list of one, which tells it from the plain JSON of versions 1 and 2. */
const BLOCK_DATA = v.union([
  v.pipe(
    v.strictTuple([STORED_COMPOUND]),
    v.transform(([data]) => data),
  ),
  v.pipe(
    v.custom<Json>(isJsonObject),
    v.transform((data) => jsonToNbt(data) as NbtCompound),
  ),
]);

export const SETTINGS = v.object({
  seed: whole,
  /** Counts the days before this one too. */
  time: ticks,
  gameTime: ticks,
  rules: v.object({ advance_time: v.boolean() }),
  /** Clear unless set. It clears at the game time `until`. */
  weather: v.optional(v.object({ kind: v.picklist(WEATHERS), until: v.optional(ticks) })),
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
    dimension,
    slots: slots(INVENTORY_SLOTS),
    selected: v.pipe(ticks, v.ltValue(HOTBAR_SLOTS)),
    grid: slots(CRAFTING_WIDTH ** 2),
    /** On the pointer, while a screen is open. */
    carried: v.optional(stack),
    enderItems: v.optional(slots(27)),
    gameMode: v.picklist(GAME_MODES),
    model: v.picklist(PLAYER_MODELS),
    tags: names,
    body: v.optional(BODY, NEW_BODY),
    experience: v.optional(v.object({ level: ticks, progress: amount }), NO_EXPERIENCE),
  }),
  /** By name in lower case: the hash of the secret of the browser that it belongs to. */
  owners: v.string(),
  /** By player: each advancement with the criteria that were met. */
  advancements: v.record(v.string(), names),
  /** By UUID. */
  entities: v.union([ENTITY, OLD_ENTITY]),
  /** By a passenger's UUID. Those of one vehicle sit in their `order`. */
  riders: v.object({ vehicle: v.string(), order: ticks }),
  /** By 'x,y,z'. */
  blockEntities: BLOCK_DATA,
  netherBlockEntities: BLOCK_DATA,
  endBlockEntities: BLOCK_DATA,
  /** By id. */
  storage: STORED_COMPOUND,
  /** By name. */
  teams: v.object({
    displayName: text,
    color: v.optional(v.string()),
    prefix: text,
    suffix: text,
    friendlyFire: v.boolean(),
    seeFriendlyInvisibles: v.boolean(),
    nametagVisibility: v.picklist(TEAM_VISIBILITIES),
    deathMessageVisibility: v.picklist(TEAM_VISIBILITIES),
    collisionRule: v.picklist(COLLISION_RULES),
  }),
  /** By score holder: its team. */
  members: v.string(),
  /** By id. */
  bossbars: v.object({
    value: whole,
    max: whole,
    name: v.optional(text),
    color: v.optional(v.picklist(BAR_COLORS), 'white'),
    style: v.optional(v.picklist(BAR_STYLES), 'progress'),
    visible: v.optional(v.boolean(), true),
    players: v.optional(names, []),
  }),
  /** By name: its criterion. */
  objectives: v.string(),
  /** By 'objective holder'. */
  scores: whole,
  /** By the same keys as the two before. */
  objectiveLooks: v.object({
    ...SCORE_LOOK,
    renderType: v.optional(v.picklist(['integer', 'hearts'])),
    autoUpdates: flag,
  }),
  scoreLooks: v.object(SCORE_LOOK),
  /** By slot, such as `sidebar`: its objective. */
  displays: v.string(),
  /** By function or #tag: the game times at which it is due. */
  schedule: list(ticks),
  waypoints: v.object({ x: v.number(), y: v.number(), z: v.number(), dimension, style: FULL_ID, color: whole }),
};

export type TableName = keyof typeof TABLES;
export type Row<Name extends TableName> = v.InferOutput<(typeof TABLES)[Name]>;

export const BLOCK_TABLES = {
  'minecraft:overworld': 'blockEntities',
  'minecraft:the_nether': 'netherBlockEntities',
  'minecraft:the_end': 'endBlockEntities',
} as const satisfies Record<Dimension, TableName>;

const storedBlockData = (data: NbtCompound): unknown => [storedNbt(data)];

const WRITERS: { readonly [Name in TableName]?: (row: Row<Name>) => unknown } = {
  entities: (row) => ({ ...row, nbt: storedNbt(row.nbt) }),
  blockEntities: storedBlockData,
  netherBlockEntities: storedBlockData,
  endBlockEntities: storedBlockData,
  storage: storedNbt,
};

/** The JSON that `TABLES` reads a row back from. */
export function recordOf<Name extends TableName>(table: Name, row: Row<Name>): unknown {
  return WRITERS[table]?.(row) ?? row;
}
