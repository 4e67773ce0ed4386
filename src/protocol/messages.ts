import * as v from 'valibot';
import { DIRECTIONS } from '../core/direction.ts';
import type { Biome } from '../world/biomes.ts';
import { type Vec3, WORLD_RADIUS } from '../world/coordinates.ts';
import type { Pose } from '../world/pose.ts';
import type { PackedSections } from './sections.ts';

export const MAX_VIEW_DISTANCE = 32;
export const MAX_COMMAND_LENGTH = 32_500;

const coordinate = v.pipe(v.number(), v.minValue(-WORLD_RADIUS - 1), v.maxValue(WORLD_RADIUS + 1));
const blockCoordinate = v.pipe(coordinate, v.integer());
const angle = v.pipe(v.number(), v.finite());
const block = v.pipe(v.tuple([blockCoordinate, blockCoordinate, blockCoordinate]), v.readonly());
const point = v.pipe(v.tuple([coordinate, coordinate, coordinate]), v.readonly());
const viewDistance = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_VIEW_DISTANCE));

export const STANCE = v.object({
  pose: v.object({ x: coordinate, y: coordinate, z: coordinate, yaw: angle, pitch: angle }),
  flying: v.boolean(),
});

/** Where a player is, and whether in flight. */
export interface Stance {
  readonly pose: Pose;
  readonly flying: boolean;
}

const ACTION = v.variant('kind', [
  v.object({ kind: v.literal('break'), block }),
  /** Uses the block that was hit, or else places the one that is held. Sneaking always places. */
  v.object({
    kind: v.literal('use'),
    hit: v.object({ block, face: v.picklist(DIRECTIONS), point }),
    held: v.optional(v.string()),
    sneaking: v.boolean(),
  }),
  v.object({ kind: v.literal('command'), text: v.pipe(v.string(), v.maxLength(MAX_COMMAND_LENGTH)) }),
  v.object({ kind: v.literal('save') }),
]);
export type Action = v.InferOutput<typeof ACTION>;

/** A server trusts no client, so these have a schema. */
export const CLIENT_MESSAGE = v.variant('type', [
  /** The first of these starts the chunks coming. */
  v.object({ type: v.literal('view'), viewDistance }),
  /** `teleports` counts the `stance` messages seen, so that a move from before the last one is ignored. */
  v.object({ type: v.literal('move'), stance: STANCE, teleports: v.number() }),
  /** Earns one `reply`, which follows all the messages that carry its effects. */
  v.object({ type: v.literal('request'), id: v.number(), action: ACTION }),
]);
export type ClientMessage = v.InferOutput<typeof CLIENT_MESSAGE>;

export interface Outcome {
  readonly ok: boolean;
  readonly output: string[];
}

export type ServerMessage =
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

/** A client's end of its line to a server. */
export interface ServerLink {
  send(message: ClientMessage): void;
  close(): void;
}
