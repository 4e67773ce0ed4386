import type { SlotName } from '../commands/items.ts';
import { OVERWORLD } from '../core/environment.ts';
import type { Id } from '../core/identifier.ts';
import { stackOf } from '../core/item-stack.ts';
import type { Nbt } from '../formats/nbt/nbt.ts';
import type { ServerMessage, Stance } from '../protocol/messages.ts';
import {
  CARRIED_SLOTS,
  CRAFTING_WIDTH,
  type EntityState,
  type Equipment,
  equipmentOf,
  INVENTORY_SLOTS,
  type Slot,
  WORN_SLOTS,
} from '../protocol/play-state.ts';
import type { Dimension } from '../world/dimensions.ts';
import type { Pose } from '../world/pose.ts';
import { ChunkFeed } from './chunk-feed.ts';
import { playerFields } from './entities/player-nbt.ts';
import { newUuid } from './entities/uuid.ts';
import type { Entity } from './entity.ts';
import { FloodGuard } from './flood-guard.ts';
import type { Level } from './level.ts';
import type { Row } from './saves/records.ts';
import { fieldsOf } from './saves/undo-log.ts';
import type { WorldSave } from './saves/world-save.ts';
import { NEW_BODY } from './vitals/body.ts';
import { NO_EXPERIENCE } from './vitals/experience.ts';

/** The server's end of its line to a client. */
export interface Connection {
  /** What the player has is saved under this name. */
  readonly name: string;
  /** The browser that claims the name by joining, where names have owners. */
  readonly owner?: string;
  /** From 0, which may build and chat, to 4. Most commands need 2. */
  readonly permission: number;
  send(message: ServerMessage): void;
  /** While this is so, its chunks and the changes of entities wait for a later tick. */
  congested?(): boolean;
}

export type PlayerRecord = Row<'players'>;

const FIRST_HOTBAR = 'stone cobblestone oak_planks oak_log bricks glass oak_stairs oak_door torch'.split(' ');

function newcomer(spawn: Pose): PlayerRecord {
  const hotbar = FIRST_HOTBAR.map((path) => stackOf(`minecraft:${path}`));
  return {
    id: newUuid(),
    stance: { pose: spawn, flying: false },
    slots: Array.from({ length: INVENTORY_SLOTS }, (_, index) => hotbar[index] ?? null),
    selected: 0,
    grid: Array(CRAFTING_WIDTH ** 2).fill(null),
    gameMode: 'creative',
    model: 'wide',
    tags: [],
    body: NEW_BODY,
    experience: NO_EXPERIENCE,
  };
}

/** A connected player. */
export class Player implements Entity {
  readonly type = 'minecraft:player';
  /** Nothing can ride a player. */
  readonly seatHeight = 0;
  readonly id: string;
  readonly name: string;
  readonly holder: string;
  readonly connection: Connection;
  readonly chunks: ChunkFeed;
  readonly floodGuard = new FloodGuard();
  /** Not saved, so that an effect that does not work is gone at the next visit. */
  postEffects: readonly Id[] = [];
  /** The reward functions that are still to be run. */
  readonly rewards: Id[] = [];
  /** The inventory as advancements last saw it. */
  judgedSlots: readonly Slot[];
  readonly #save: WorldSave;
  readonly #levelOf: (dimension: Dimension) => Level;
  /** For each type of message, what the last one was made from. */
  readonly #told = new Map<string, readonly unknown[]>();
  #record: PlayerRecord;
  /** The same object while it is unchanged, which is how the news tells. */
  #equipped?: Pick<PlayerRecord, 'slots' | 'selected'> & { readonly equipment: Equipment };
  #teleports = 0;

  constructor(connection: Connection, levelOf: (dimension: Dimension) => Level, save: WorldSave, spawn: Pose) {
    this.connection = connection;
    this.name = connection.name;
    this.holder = connection.name;
    this.#levelOf = levelOf;
    this.#save = save;
    this.#record = save.tables.players.get(this.name) ?? newcomer(spawn);
    this.chunks = new ChunkFeed(levelOf(this.dimension), (message) => this.send(message));
    this.id = this.#record.id;
    this.judgedSlots = this.#record.slots;
    this.put(this.#record.stance);
  }

  get record(): PlayerRecord {
    return this.#record;
  }

  get pose(): Pose {
    return this.#record.stance.pose;
  }

  get dimension(): Dimension {
    return this.#record.dimension ?? OVERWORLD;
  }

  get equipment(): Equipment {
    const { slots, selected } = this.#record;
    if (this.#equipped?.slots !== slots || this.#equipped.selected !== selected) {
      this.#equipped = { slots, selected, equipment: equipmentOf(slots, selected) };
    }
    return this.#equipped.equipment;
  }

  get state(): EntityState {
    const { id, type, name, pose, equipment } = this;
    const { model, stance } = this.#record;
    return { id, type, pose, equipment, data: {}, player: { name, model, sneaking: stance.sneaking ?? false } };
  }

  fields(): Map<string, Nbt> {
    return new Map(playerFields(this.#record));
  }

  get tags(): readonly string[] {
    return this.#record.tags;
  }

  set tags(tags: readonly string[]) {
    this.change({ tags });
  }

  change(changes: Partial<PlayerRecord>): void {
    const before = fieldsOf(this.#record, changes);
    this.#save.undoLog.note(() => {
      this.change(before);
      if (before.stance) this.put(before.stance);
    });
    this.#record = { ...this.#record, ...changes };
    this.#save.tables.players.set(this.name, this.#record);
    this.chunks.follow(this.#levelOf(this.dimension), this.pose);
  }

  send(message: ServerMessage): void {
    const passed = this.floodGuard.pass(message);
    if (passed) this.connection.send(passed);
  }

  /** Sends a message of some state, unless the last of its type was made from the same `sources`. */
  keepTold(type: ServerMessage['type'], sources: readonly unknown[], make: () => ServerMessage): void {
    if (this.#told.get(type)?.every((source, at) => source === sources[at])) return;
    this.#told.set(type, sources);
    this.send(make());
  }

  /** A move that the client made before it saw the last teleport is stale. */
  move(stance: Stance, teleportsSeen: number): void {
    if (teleportsSeen === this.#teleports) this.change({ stance });
  }

  /** Overrules the client. */
  put(stance: Stance, dimension = this.#record.dimension): void {
    this.change({ stance, dimension });
    this.#teleports++;
    this.send({ type: 'stance', stance });
  }

  teleport(pose: Pose, dimension?: Dimension): void {
    this.put({ ...this.#record.stance, pose }, dimension);
  }

  slot(name: SlotName): Slot | undefined {
    return this.#record.slots[this.#indexOf(name)];
  }

  setSlot(name: SlotName, stack: Slot): void {
    this.change({ slots: this.#record.slots.with(this.#indexOf(name), stack) });
  }

  /** -1 for a slot that a player lacks. */
  #indexOf(name: SlotName): number {
    if (typeof name === 'number') return name < CARRIED_SLOTS ? name : -1;
    if (name === 'body' || name === 'saddle') return -1;
    return name === 'mainhand' ? this.#record.selected : WORN_SLOTS[name];
  }
}
