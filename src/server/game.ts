import type { Command } from '../commands/command.ts';
import type { ItemStack } from '../core/item-stack.ts';
import type { GameData } from '../data/game-data.ts';
import type { LootContext } from '../data/loot/context.ts';
import type { ServerMessage } from '../protocol/messages.ts';
import { isInWorld } from '../world/coordinates.ts';
import type { Pose } from '../world/pose.ts';
import type { DataPacks } from './data-packs.ts';
import { droppedItem, tendDroppedItem } from './entities/dropped.ts';
import { Entities } from './entities/entities.ts';
import { Riding } from './entities/riding.ts';
import { Summoned } from './entities/summoned.ts';
import { newUuid } from './entities/uuid.ts';
import { type Entity, plain } from './entity.ts';
import { merged, withAdded } from './inventory.ts';
import { Level } from './level.ts';
import { Player } from './player.ts';
import type { Tables, WorldSave } from './saves/world-save.ts';
import { Scoreboard } from './scoreboard.ts';
import { type Terrain, terrainOf } from './terrain.ts';

const PICK_UP_REACH = 2;

export function distance(a: Pick<Pose, 'x' | 'y' | 'z'>, b: Pick<Pose, 'x' | 'y' | 'z'>): number {
  return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

/** All that there is in an open world: what commands and players act on. */
export class Game {
  readonly save: WorldSave;
  readonly tables: Tables;
  readonly packs: DataPacks;
  readonly terrain: Terrain;
  readonly level: Level;
  readonly scoreboard: Scoreboard;
  readonly entities: Entities;
  readonly riding: Riding;
  readonly players = new Set<Player>();
  /** Those of the host's own commands. */
  readonly extraUsages: readonly string[];

  readonly #log: ((line: string) => void) | undefined;

  constructor(save: WorldSave, packs: DataPacks, extraUsages: readonly string[], log?: (line: string) => void) {
    this.#log = log;
    this.extraUsages = extraUsages;
    this.save = save;
    this.tables = save.tables;
    this.packs = packs;
    this.terrain = terrainOf(save.settings, packs.data);
    this.level = new Level(save, this.terrain, (sections) => {
      for (const player of this.players) player.chunks.sendSections(sections);
    });
    this.scoreboard = new Scoreboard(save.tables);
    this.entities = new Entities(save.tables.entities, () => this.data.grammar.rules);
    this.riding = new Riding(save.tables.riders, (id) => this.find(id));
  }

  get data(): GameData<Command> {
    return this.packs.data;
  }

  /** By UUID. */
  find(id: string): Entity | undefined {
    return this.entities.get(id) ?? [...this.players].find((player) => player.id === id);
  }

  isAlive(entity: Entity): boolean {
    return !(entity instanceof Summoned) || entity.isAlive;
  }

  remove(id: string): void {
    this.riding.forget(id);
    this.tables.entities.set(id, undefined);
    this.tables.members.set(id, undefined);
    this.scoreboard.forget(id);
  }

  broadcast(message: ServerMessage): void {
    if (message.type === 'chat') this.#log?.(plain(message.text));
    if (message.type === 'notice') this.#log?.(message.text);
    for (const player of this.players) player.send(message);
  }

  timeMessage(): ServerMessage {
    const { time, rules } = this.save.settings;
    return { type: 'time', time, advancing: rules.advance_time };
  }

  /** What finds no room is dropped. */
  give(player: Player, stacks: readonly ItemStack[]): void {
    for (const stack of stacks) {
      const { slots, left } = withAdded(player.record.slots, stack);
      player.change({ slots });
      if (left > 0) this.drop([{ ...stack, count: left }], player.pose);
    }
  }

  /** Leaves items where a player who comes near picks them up. */
  drop(stacks: readonly ItemStack[], place: Pick<Pose, 'x' | 'y' | 'z'>): void {
    for (const stack of merged(stacks).slice(0, this.entities.room)) {
      this.entities.add(newUuid(), droppedItem(stack, place, this.save.settings.gameTime));
    }
  }

  tendEntities(): void {
    this.entities.countDown();
    for (const item of this.entities.ofType('minecraft:item')) {
      const near = [...this.players].filter(({ pose }) => distance(pose, item.pose) <= PICK_UP_REACH);
      if (!tendDroppedItem(item, near, this.save.settings.gameTime)) this.remove(item.id);
    }
  }

  /** For predicates and loot at a place, with `entity` as `this`. */
  lootContext(position: LootContext['position'], entity?: Entity): LootContext {
    const { level, scoreboard } = this;
    const record = entity instanceof Player ? entity.record : undefined;
    return {
      data: this.data,
      random: Math.random,
      position,
      world: {
        blockAt: (x, y, z) => (isInWorld([x, y, z]) ? level.getState(x, y, z) : 0),
        biomeAt: (x, _, z) => (isInWorld([x, 0, z]) ? level.biomeAt(x, z) : this.terrain.biomes[0]).name,
        score: (holder, objective) => scoreboard.get(holder, objective),
      },
      entity: entity && {
        type: entity.type,
        holder: entity.holder,
        position: entity.pose,
        equipment: entity.equipment,
        gameMode: record?.gameMode,
        flags: { is_sneaking: record?.stance.sneaking ?? false, is_flying: record?.stance.flying ?? false },
      },
    };
  }
}
