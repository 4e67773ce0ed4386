import type { Command } from '../commands/command.ts';
import { MAX_INT } from '../commands/numbers.ts';
import type { ItemStack } from '../core/item-stack.ts';
import type { GameData } from '../data/game-data.ts';
import type { LootContext } from '../data/loot/context.ts';
import type { ServerMessage } from '../protocol/messages.ts';
import { isInWorld } from '../world/coordinates.ts';
import type { Pose } from '../world/pose.ts';
import type { DataPacks } from './data-packs.ts';
import { type Entity, newUuid, plain, Summoned } from './entity.ts';
import { merged, withAdded } from './inventory.ts';
import { Level } from './level.ts';
import { Player } from './player.ts';
import type { Tables, WorldSave } from './saves/world-save.ts';
import { Scoreboard } from './scoreboard.ts';
import { type Terrain, terrainOf } from './terrain.ts';

export const MOST_ENTITIES = 2048;
const DROPPED_ITEM_TICKS = 6000;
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
  }

  get data(): GameData<Command> {
    return this.packs.data;
  }

  summoned(): Summoned[] {
    const { entities } = this.tables;
    return [...entities.rows].map(([id, row]) => new Summoned(entities, id, row));
  }

  isAlive(entity: Entity): boolean {
    return entity instanceof Player || this.tables.entities.rows.has(entity.id);
  }

  remove(id: string): void {
    this.tables.entities.set(id, undefined);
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
  drop(stacks: readonly ItemStack[], { x, y, z }: Pick<Pose, 'x' | 'y' | 'z'>): void {
    const { entities } = this.tables;
    for (const stack of merged(stacks).slice(0, Math.max(0, MOST_ENTITIES - entities.rows.size))) {
      const dropped = {
        stack: { ...stack, count: Math.min(stack.count, MAX_INT) },
        until: this.save.settings.gameTime + DROPPED_ITEM_TICKS,
      };
      const pose = { x, y, z, yaw: 0, pitch: 0 };
      entities.set(newUuid(), {
        type: 'minecraft:item',
        pose,
        equipment: {},
        data: { Item: { ...stack } },
        tags: [],
        dropped,
      });
    }
  }

  tendDroppedItems(): void {
    for (const [id, row] of this.tables.entities.rows) {
      if (!row.dropped) continue;
      let { stack } = row.dropped;
      for (const player of this.players) {
        if (distance(player.pose, row.pose) > PICK_UP_REACH || player.record.gameMode === 'spectator') continue;
        const { slots, left } = withAdded(player.record.slots, stack);
        if (left === stack.count) continue;
        player.change({ slots });
        stack = { ...stack, count: left };
      }
      if (stack.count === 0 || row.dropped.until <= this.save.settings.gameTime) this.remove(id);
      else if (stack !== row.dropped.stack)
        this.tables.entities.set(id, { ...row, dropped: { ...row.dropped, stack } });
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
