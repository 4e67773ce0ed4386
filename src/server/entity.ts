import type { SlotName } from '../commands/items.ts';
import type { Id } from '../core/identifier.ts';
import type { TextComponent } from '../core/text/component.ts';
import { plainText } from '../core/text/runs.ts';
import type { Nbt } from '../formats/nbt/nbt.ts';
import type { EntityState, Equipment, Slot } from '../protocol/play-state.ts';
import type { Dimension } from '../world/dimensions.ts';
import type { Pose } from '../world/pose.ts';

/** An entity or a block that holds items. */
export interface Container {
  /** Undefined if it has no such slot. */
  slot(name: SlotName): Slot | undefined;
  setSlot(name: SlotName, stack: Slot): void;
}

/** What a selector finds: a player, or something summoned. */
export interface Entity extends Container {
  readonly id: string;
  readonly type: Id;
  readonly name: string;
  /** Its name on the scoreboard. */
  readonly holder: string;
  readonly pose: Pose;
  readonly dimension: Dimension;
  readonly equipment: Equipment;
  /** As clients see it, but for its vehicle and team. */
  readonly state: EntityState;
  /** How far above it its passengers are. */
  readonly seatHeight: number;
  tags: readonly string[];
  /** A copy of its NBT, but for its place, UUID, tags and passengers. */
  fields(): Map<string, Nbt>;
  /** Moves it alone: `Riding.move` brings the passengers. */
  teleport(pose: Pose, dimension?: Dimension): void;
}

export const MOST_TAGS = 1024;

export function plain(text: TextComponent): string {
  return plainText(text, () => undefined);
}
