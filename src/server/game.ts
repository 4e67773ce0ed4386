import type { Command } from '../commands/command.ts';
import { hasWeather, OVERWORLD } from '../core/environment.ts';
import type { ItemStack } from '../core/item-stack.ts';
import type { WeatherKind } from '../core/weather.ts';
import type { GameData } from '../data/game-data.ts';
import type { LootContext } from '../data/loot/context.ts';
import type { ServerMessage } from '../protocol/messages.ts';
import { isInWorld } from '../world/coordinates.ts';
import { DIMENSIONS, type Dimension } from '../world/dimensions.ts';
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
import { terrainOf } from './terrain.ts';

const PICK_UP_REACH = 2;

export function distance(a: Pick<Pose, 'x' | 'y' | 'z'>, b: Pick<Pose, 'x' | 'y' | 'z'>): number {
  return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

/** What all of a world's dimensions have in common. */
interface Common
  extends Pick<Game, 'save' | 'packs' | 'scoreboard' | 'entities' | 'riding' | 'players' | 'extraUsages'> {
  readonly games: Map<Dimension, Game>;
  readonly log: ((line: string) => void) | undefined;
}

/**
 * All that there is in an open world: what commands and players act on. There is one for each dimension, which decides
 * whose blocks are meant and where things are put. All else is the same in each.
 */
export class Game {
  readonly dimension: Dimension;
  readonly level: Level;
  readonly save: WorldSave;
  readonly tables: Tables;
  readonly packs: DataPacks;
  readonly scoreboard: Scoreboard;
  /** These two are of every dimension. */
  readonly entities: Entities;
  readonly players: Set<Player>;
  readonly riding: Riding;
  /** Those of the host's own commands. */
  readonly extraUsages: readonly string[];
  readonly #common: Common;

  private constructor(dimension: Dimension, common: Common) {
    const { save, packs } = common;
    this.#common = common;
    this.dimension = dimension;
    this.save = save;
    this.tables = save.tables;
    this.packs = packs;
    this.scoreboard = common.scoreboard;
    this.entities = common.entities;
    this.players = common.players;
    this.riding = common.riding;
    this.extraUsages = common.extraUsages;
    this.level = new Level(dimension, save, terrainOf(dimension, save.settings, packs.data), (sections) => {
      for (const player of this.playersHere) player.chunks.sendSections(sections);
    });
  }

  /** Gives the overworld's. */
  static open(save: WorldSave, packs: DataPacks, extraUsages: readonly string[], log?: Common['log']): Game {
    const common: Common = {
      save,
      packs,
      extraUsages,
      log,
      games: new Map(),
      players: new Set(),
      scoreboard: new Scoreboard(save.tables),
      entities: new Entities(save.tables.entities, () => packs.data.grammar.rules),
      riding: new Riding(save.tables.riders, (id) => overworld.find(id)),
    };
    for (const dimension of DIMENSIONS) common.games.set(dimension, new Game(dimension, common));
    const overworld = common.games.get(OVERWORLD) as Game;
    overworld.followDimensionTypes();
    return overworld;
  }

  in(dimension: Dimension): Game {
    return this.#common.games.get(dimension) as Game;
  }

  get levels(): Level[] {
    return DIMENSIONS.map((dimension) => this.in(dimension).level);
  }

  get playersHere(): Player[] {
    return [...this.players].filter(({ dimension }) => dimension === this.dimension);
  }

  /** In the overworld. */
  get spawn(): Pose {
    return this.in(OVERWORLD).level.terrain.spawn;
  }

  get weather(): WeatherKind {
    return this.save.settings.weather?.kind ?? 'clear';
  }

  /** After a load of the data: the End has sky light in some versions, and none in others. */
  followDimensionTypes(): void {
    for (const { dimension, level, playersHere } of this.#common.games.values()) {
      const hasSkylight = this.data.environment.dimensions[dimension]?.hasSkylight ?? dimension === OVERWORLD;
      if (level.setSkylight(hasSkylight)) for (const player of playersHere) player.chunks.restart();
    }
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
    if (message.type === 'chat') this.#common.log?.(plain(message.text));
    if (message.type === 'notice') this.#common.log?.(message.text);
    for (const player of this.players) player.send(message);
  }

  /** For what happens at a place. */
  broadcastHere(message: ServerMessage): void {
    for (const player of this.playersHere) player.send(message);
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
      if (left > 0) this.in(player.dimension).drop([{ ...stack, count: left }], player.pose);
    }
  }

  /** Leaves items where a player who comes near picks them up. */
  drop(stacks: readonly ItemStack[], place: Pick<Pose, 'x' | 'y' | 'z'>): void {
    for (const stack of merged(stacks).slice(0, this.entities.room)) {
      this.entities.add(newUuid(), {
        ...droppedItem(stack, place, this.save.settings.gameTime),
        dimension: this.dimension,
      });
    }
  }

  tendEntities(): void {
    this.entities.countDown();
    for (const item of this.entities.ofType('minecraft:item')) {
      const near = this.in(item.dimension).playersHere.filter(({ pose }) => distance(pose, item.pose) <= PICK_UP_REACH);
      if (!tendDroppedItem(item, near, this.save.settings.gameTime)) this.remove(item.id);
    }
  }

  /** For predicates and loot at a place, with `entity` as `this`. */
  lootContext(position: LootContext['position'], entity?: Entity): LootContext {
    const { level, scoreboard, dimension } = this;
    const type = this.data.environment.dimensions[dimension];
    const record = entity instanceof Player ? entity.record : undefined;
    return {
      data: this.data,
      random: Math.random,
      position,
      world: {
        dimension,
        weather: (type ? hasWeather(type) : dimension === OVERWORLD) ? this.weather : 'clear',
        blockAt: (x, y, z) => (isInWorld([x, y, z]) ? level.getState(x, y, z) : 0),
        biomeAt: (x, _, z) => (isInWorld([x, 0, z]) ? level.biomeAt(x, z) : level.terrain.biomes[0]).name,
        score: (holder, objective) => scoreboard.get(holder, objective),
      },
      entity: entity && {
        type: entity.type,
        holder: entity.holder,
        position: entity.pose,
        ...(entity.dimension !== dimension && { world: this.in(entity.dimension).lootContext(entity.pose).world }),
        equipment: entity.equipment,
        gameMode: record?.gameMode,
        flags: { is_sneaking: record?.stance.sneaking ?? false, is_flying: record?.stance.flying ?? false },
      },
    };
  }
}
