import type { Json } from '../core/item-stack.ts';
import type { MessageOf } from '../protocol/messages.ts';
import type { EntityPatch, EntityState, TeamLook } from '../protocol/play-state.ts';
import type { Entity } from './entity.ts';
import type { Game } from './game.ts';
import type { Player } from './player.ts';
import type { Row } from './saves/records.ts';
import { drain } from './saves/table.ts';

/** What is owed goes out in messages of this many entities, for as long as the line takes them. */
const INSTALMENT = 500;

const looks = new WeakMap<Row<'teams'>, TeamLook>();

function teamLookOf({ tables }: Game, { holder }: Entity): TeamLook | undefined {
  const name = tables.members.get(holder);
  const team = name === undefined ? undefined : tables.teams.get(name);
  if (name === undefined || !team) return undefined;
  const { color, prefix, suffix, nametagVisibility } = team;
  const look = looks.get(team) ?? { name, color, prefix, suffix, nametagVisibility };
  looks.set(team, look);
  return look;
}

function stateOf(game: Game, entity: Entity): EntityState {
  const vehicle = game.tables.riders.get(entity.id)?.vehicle;
  const team = teamLookOf(game, entity);
  return vehicle || team ? { ...entity.state, ...(vehicle && { vehicle }), ...(team && { team }) } : entity.state;
}

/** What turns one state into the next, by identity. Undefined if no patch can, so that it has to be sent whole. */
function patchOf(before: EntityState, after: EntityState): EntityPatch | undefined {
  const { id, pose, interpolationTick } = after;
  const isAlike =
    before.type === after.type &&
    before.equipment === after.equipment &&
    before.vehicle === after.vehicle &&
    before.team === after.team &&
    (interpolationTick !== undefined || before.interpolationTick === undefined) &&
    Object.keys(before.data).every((key) => Object.hasOwn(after.data, key));
  if (!isAlike) return undefined;
  const fields: [string, Json][] = Object.entries(after.data).filter(([key, value]) => before.data[key] !== value);
  return {
    id,
    ...(pose !== before.pose && { pose }),
    ...(interpolationTick !== before.interpolationTick && { interpolationTick }),
    ...(fields.length > 0 && { data: Object.fromEntries(fields) }),
  };
}

/** Keeps every client's copy of the entities up to date, with one message for all that changed at once. */
export class EntityNews {
  readonly #game: Game;
  readonly #changed: Readonly<Record<'players' | 'entities' | 'riders' | 'members' | 'teams', Set<string>>>;
  /** What every client has, or is owed, of what was summoned. */
  readonly #sent = new Map<string, EntityState>();
  /** The ids of what a player has yet to be told: all at first, and later what changed while the line was congested. */
  readonly #owed = new WeakMap<Player, Set<string>>();

  constructor(game: Game) {
    const { players, entities, riders, members, teams } = game.tables;
    this.#game = game;
    this.#changed = {
      players: players.watch(),
      entities: entities.watch(),
      riders: riders.watch(),
      members: members.watch(),
      teams: teams.watch(),
    };
    for (const entity of game.entities.all()) this.#sent.set(entity.id, stateOf(game, entity));
  }

  welcome(player: Player): void {
    const others = [...this.#game.players]
      .filter((other) => other !== player)
      .map((other) => stateOf(this.#game, other));
    player.send(this.#message(others, [], []));
    this.#owed.set(player, new Set(this.#sent.keys()));
    this.#changed.players.add(player.name);
  }

  /** `actor` waits for a reply, which must follow its effects, so those are never held back from that one. */
  publish(actor?: Player): void {
    const game = this.#game;
    const touched = this.#takeTouched();
    const players = [...game.players].filter(({ id, name }) => touched.delete(id) || touched.has(name));
    const changed = players.map((player) => stateOf(game, player));
    const patches: EntityPatch[] = [];
    const removed: string[] = [];
    for (const id of touched) {
      const entity = game.entities.get(id);
      if (!entity) {
        if (this.#sent.delete(id)) removed.push(id);
        continue;
      }
      const [before, state] = [this.#sent.get(id), stateOf(game, entity)];
      const patch = before && patchOf(before, state);
      this.#sent.set(id, state);
      if (!patch) changed.push(state);
      else if (Object.keys(patch).length > 1) patches.push(patch);
    }
    for (const player of game.players) {
      const others = changed.filter(({ id }) => id !== player.id);
      const owed = this.#owed.get(player);
      if (!owed && (player === actor || !player.connection.congested?.())) {
        if (others.length + patches.length + removed.length > 0) player.send(this.#message(others, patches, removed));
        continue;
      }
      const debt = owed ?? new Set();
      const news = [...[...others, ...patches].map(({ id }) => id), ...removed];
      if (player === actor) this.#pay(player, news, debt);
      else for (const id of news) debt.add(id);
      while (debt.size > 0 && !player.connection.congested?.()) this.#pay(player, [...debt].slice(0, INSTALMENT), debt);
      if (debt.size > 0) this.#owed.set(player, debt);
      else this.#owed.delete(player);
    }
  }

  /** Sends their last states whole. */
  #pay(player: Player, ids: readonly string[], debt: Set<string>): void {
    const game = this.#game;
    for (const id of ids) debt.delete(id);
    const changed = ids.flatMap((id) => game.find(id) ?? []).map((entity) => stateOf(game, entity));
    const removed = ids.filter((id) => !game.find(id));
    if (ids.length > 0) player.send(this.#message(changed, [], removed));
  }

  /** The UUIDs and players' names whose state may be another now. */
  #takeTouched(): Set<string> {
    const { entities, players, riders, members, teams } = this.#changed;
    const touched = new Set([entities, players, riders, members].flatMap(drain));
    for (const [holder, team] of teams.size > 0 ? this.#game.tables.members.rows : []) {
      if (teams.has(team)) touched.add(holder);
    }
    teams.clear();
    return touched;
  }

  #message(changed: EntityState[], patches: EntityPatch[], removed: string[]): MessageOf<'entities'> {
    return { type: 'entities', gameTime: this.#game.save.settings.gameTime, changed, patches, removed };
  }
}
