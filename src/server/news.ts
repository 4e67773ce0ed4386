import { OPERATOR_LEVEL } from '../commands/levels.ts';
import { commandNodes } from '../commands/tree.ts';
import type { CommandTree } from '../core/command-tree.ts';
import type { ServerMessage } from '../protocol/messages.ts';
import { DIMENSIONS } from '../world/dimensions.ts';
import { shownAdvancements } from './advancement-tree.ts';
import { BlockNews } from './block-news.ts';
import { waypointsIn, waypointsOf } from './commands/waypoints.ts';
import { EntityNews } from './entity-news.ts';
import type { Game } from './game.ts';
import { HudNews } from './hud-news.ts';
import { keepMenuTold } from './menus/menus.ts';
import type { Player } from './player.ts';
import { drain } from './saves/table.ts';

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
    dimension: DIMENSIONS,
    objective: [...tables.objectives.rows.keys()],
    storage: [...tables.storage.rows.keys()],
    bossbar: [...tables.bossbars.rows.keys()],
    dialog: Object.keys(data.looks.dialog),
    team: [...tables.teams.rows.keys()],
    waypoint: waypointsOf(game).map(({ id }) => id),
  };
}

/** Keeps every client's copy of the game's state up to date, but for the blocks. */
export class News {
  readonly #game: Game;
  readonly #entities: EntityNews;
  readonly #blocks: BlockNews;
  readonly #hud: HudNews;
  readonly #changed: Readonly<Record<'waypoints' | 'objectives' | 'teams', Set<string>>>;
  /** Goes up when the waypoints, objectives or teams change. */
  #edition = 0;
  /** The edition whose names the command tree suggests. A pack may change them each tick, so this lags. */
  #treeEdition = 0;
  #comings = 0;
  /** Goes up when a storage or a boss bar comes or goes. */
  #storageIds = 0;

  constructor(game: Game) {
    const { waypoints, objectives, teams, storage, bossbars } = game.tables;
    this.#game = game;
    this.#entities = new EntityNews(game);
    this.#blocks = new BlockNews(game);
    this.#hud = new HudNews(game);
    for (const table of [storage, bossbars]) {
      table.follow((_, row, before) => {
        if (!row !== !before) this.#storageIds++;
      });
    }
    this.#changed = {
      teams: teams.watch(),
      waypoints: waypoints.watch(),
      objectives: objectives.watch(),
    };
  }

  /** Tells a player who has just joined of all that is there. */
  welcome(player: Player): void {
    this.#entities.welcome(player);
    this.#comings++;
  }

  farewell(player: Player): void {
    this.#entities.farewell(player);
    this.#comings++;
  }

  refreshTrees(): void {
    this.#treeEdition = this.#edition + this.#comings + this.#storageIds;
  }

  /** Sends all that has changed since the last time. `actor` is the player whose action changed it. */
  publish(actor?: Player): void {
    const game = this.#game;
    const changed = this.#changed;
    if ([changed.waypoints, changed.objectives, changed.teams].flatMap(drain).length > 0) this.#edition++;
    // First, since a menu that closes shuts a lid and gives items back.
    for (const player of game.players) keepMenuTold(game, player);
    this.#blocks.publish();
    this.#entities.publish(actor);
    for (const player of game.players) this.#keepTold(player);
    this.#hud.publish();
  }

  #keepTold(player: Player): void {
    const game = this.#game;
    const { data, packs, weather } = game;
    const { id, name, dimension, postEffects: effects } = player;
    const { slots, selected, gameMode, model } = player.record;
    const riding = game.riding.vehicleOf(player) !== undefined;
    const level = player.connection.permission;
    const isOperator = level >= OPERATOR_LEVEL;
    player.keepTold('self', [gameMode, model, riding], () => ({ type: 'self', id, name, model, gameMode, riding }));
    player.keepTold('inventory', [slots, selected], () => ({ type: 'inventory', slots, selected }));
    player.keepTold('post_effects', [effects], () => ({ type: 'post_effects', effects }));
    player.keepTold('waypoints', [this.#edition, dimension], () => ({
      type: 'waypoints',
      waypoints: waypointsIn(game, dimension),
    }));
    player.keepTold('weather', [weather], () => ({ type: 'weather', weather }));
    const { environment } = data;
    player.keepTold('environment', [environment], () => ({ type: 'environment', environment }));
    player.keepTold('registries', [data.looks], () => ({ type: 'registries', registries: data.looks }));
    const earned = game.tables.advancements.get(name);
    player.keepTold('advancements', [data, earned], () => ({
      type: 'advancements',
      advancements: shownAdvancements(game, earned ?? {}),
    }));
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
