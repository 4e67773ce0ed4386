import { commandNodes, OPERATOR_LEVEL } from '../commands/tree.ts';
import type { CommandTree } from '../core/command-tree.ts';
import type { ServerMessage } from '../protocol/messages.ts';
import type { BlockEntity, EntityState } from '../protocol/play-state.ts';
import type { Vec3 } from '../world/coordinates.ts';
import { waypointsOf } from './commands/waypoints.ts';
import { resultOf } from './crafting.ts';
import { Summoned } from './entity.ts';
import type { Game } from './game.ts';
import type { Player } from './player.ts';
import { drain } from './saves/table.ts';

const blockOfKey = (key: string): Vec3 => key.split(',').map(Number) as unknown as Vec3;

function suggestedIds(game: Game): CommandTree['ids'] {
  const { data, packs, players, tables } = game;
  const tags = (registry: string): string[] => data.tags.ids(registry).map((id) => `#${id}`);
  return {
    player: [...players].map(({ name }) => name),
    function: [...data.functions.keys(), ...tags('function')],
    'tags/block': tags('block'),
    'tags/item': tags('item'),
    predicate: data.predicates.keys(),
    loot_table: data.lootTables.keys(),
    item_modifier: data.itemModifiers.keys(),
    advancement: data.advancements.keys(),
    structure: data.structures.keys(),
    pack: [...packs.repository.keys()].map((id) => (/^[\w.+-]+$/.test(id) ? id : JSON.stringify(id))),
    objective: [...tables.objectives.rows.keys()],
    waypoint: waypointsOf(game).map(({ id }) => id),
  };
}

/** Keeps every client's copy of the game's state up to date, but for the blocks. */
export class News {
  readonly #game: Game;
  readonly #changed: Readonly<
    Record<'players' | 'entities' | 'blockEntities' | 'waypoints' | 'objectives', Set<string>>
  >;
  /** Goes up when the waypoints or the objectives change. */
  #edition = 0;
  /** The edition whose names the command tree suggests. A pack may change them each tick, so this lags. */
  #treeEdition = 0;
  #comings = 0;

  constructor(game: Game) {
    const { players, entities, blockEntities, waypoints, objectives } = game.tables;
    this.#game = game;
    this.#changed = {
      players: players.watch(),
      entities: entities.watch(),
      blockEntities: blockEntities.watch(),
      waypoints: waypoints.watch(),
      objectives: objectives.watch(),
    };
  }

  /** Tells a player who has just joined of all that is there. */
  welcome(player: Player): void {
    const game = this.#game;
    const others = [...game.players, ...game.summoned()].filter((entity) => entity !== player);
    player.send({ type: 'entities', changed: others.map(({ state }) => state), removed: [] });
    player.send({
      type: 'block_entities',
      changed: this.#blockEntities([...game.tables.blockEntities.rows.keys()]),
      removed: [],
    });
    this.#changed.players.add(player.name);
    this.#comings++;
  }

  farewell(player: Player): void {
    this.#game.broadcast({ type: 'entities', changed: [], removed: [player.id] });
    this.#comings++;
  }

  refreshTrees(): void {
    this.#treeEdition = this.#edition + this.#comings;
  }

  /** Sends all that has changed since the last time. */
  publish(): void {
    const game = this.#game;
    const changed = this.#changed;
    if (drain(changed.waypoints).length + drain(changed.objectives).length > 0) this.#edition++;
    const blocks = drain(changed.blockEntities);
    if (blocks.length > 0) {
      const removed = blocks.filter((key) => !game.tables.blockEntities.rows.has(key)).map(blockOfKey);
      game.broadcast({ type: 'block_entities', changed: this.#blockEntities(blocks), removed });
    }
    const { entities } = game.tables;
    const states: EntityState[] = [...game.players].flatMap((each) =>
      changed.players.has(each.name) ? each.state : [],
    );
    const removed: string[] = [];
    changed.players.clear();
    for (const id of drain(changed.entities)) {
      const row = entities.get(id);
      if (row) states.push(new Summoned(entities, id, row).state);
      else removed.push(id);
    }
    for (const player of game.players) {
      const others = states.filter(({ id }) => id !== player.id);
      if (others.length + removed.length > 0) player.send({ type: 'entities', changed: others, removed });
      this.#keepTold(player);
    }
  }

  #blockEntities(keys: readonly string[]): BlockEntity[] {
    return keys.flatMap((key) => {
      const data = this.#game.tables.blockEntities.get(key);
      return data ? { block: blockOfKey(key), data } : [];
    });
  }

  #keepTold(player: Player): void {
    const game = this.#game;
    const { data, packs } = game;
    const { id, name, postEffects: effects } = player;
    const { slots, selected, grid, gameMode, model } = player.record;
    const level = player.connection.permission;
    const isOperator = level >= OPERATOR_LEVEL;
    player.keepTold('self', [gameMode, model], () => ({ type: 'self', id, name, model, gameMode }));
    player.keepTold('inventory', [slots, selected], () => ({ type: 'inventory', slots, selected }));
    player.keepTold('crafting', [grid, data], () => ({ type: 'crafting', grid, result: resultOf(game, grid) }));
    player.keepTold('post_effects', [effects], () => ({ type: 'post_effects', effects }));
    player.keepTold('waypoints', [this.#edition], () => ({ type: 'waypoints', waypoints: waypointsOf(game) }));
    player.keepTold('registries', [data.looks], () => ({ type: 'registries', registries: data.looks }));
    player.keepTold('climbable', [data], () => ({
      type: 'climbable',
      blocks: [...(data.tags.get('block', 'minecraft:climbable') ?? [])],
    }));
    player.keepTold(
      'commands',
      [level, isOperator && data, isOperator && packs.repository, isOperator && this.#treeEdition],
      () => ({
        type: 'commands',
        tree: { nodes: commandNodes({ level, extra: game.extraUsages }), ids: isOperator ? suggestedIds(game) : {} },
      }),
    );
    if (!isOperator) return;
    player.keepTold('data_problems', [packs.problems], () => ({ type: 'data_problems', problems: packs.problems }));
    player.keepTold('world_choices', [packs.repository], () => worldChoices(game));
  }
}

function worldChoices({ data, packs }: Game): ServerMessage {
  const features = [...packs.repository.values()].filter(({ isFeature }) => isFeature);
  return {
    type: 'world_choices',
    presets: data.flatPresets.keys(),
    experiments: features.map(({ id, description }) => ({ id, description })),
  };
}
