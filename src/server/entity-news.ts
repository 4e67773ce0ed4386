import type { Json } from '../core/item-stack.ts';
import type { MessageOf } from '../protocol/messages.ts';
import type { EntityPatch, EntityState, TeamLook } from '../protocol/play-state.ts';
import type { Dimension } from '../world/dimensions.ts';
import type { Entity } from './entity.ts';
import { FarMoves, type Move } from './far-moves.ts';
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

function looksAlike(before: EntityState, after: EntityState): boolean {
  return (
    before.type === after.type &&
    before.equipment === after.equipment &&
    before.vehicle === after.vehicle &&
    before.team === after.team &&
    before.player?.model === after.player?.model &&
    before.player?.sneaking === after.player?.sneaking
  );
}

/** What turns one state into the next, by identity. Undefined if no patch can, so that it has to be sent whole. */
function patchOf(before: EntityState, after: EntityState): EntityPatch | undefined {
  const { id, pose, interpolationTick } = after;
  const isAlike =
    looksAlike(before, after) &&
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

/** Keeps every client's copy of its dimension's entities up to date, with one message for all that changed at once. */
export class EntityNews {
  readonly #game: Game;
  readonly #changed: Readonly<Record<'players' | 'entities' | 'riders' | 'members' | 'teams', Set<string>>>;
  /** What every client has, or is owed, of what was summoned. */
  readonly #sent = new Map<string, EntityState>();
  /** Where each entity and player was when it was last told of. */
  readonly #dimensions = new Map<string, Dimension>();
  /** The ids of what a player has yet to be told: all at first, and later what changed while the line was congested. */
  readonly #owed = new WeakMap<Player, Set<string>>();
  /** Of each player: the state that the others were last told, and what it has not been told of them. */
  readonly #players = new Map<Player, { told?: EntityState; readonly farMoves: FarMoves }>();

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
    for (const entity of game.entities.all()) {
      this.#sent.set(entity.id, stateOf(game, entity));
      this.#dimensions.set(entity.id, entity.dimension);
    }
  }

  welcome(player: Player): void {
    const others = this.#game
      .in(player.dimension)
      .playersHere.filter((other) => other !== player)
      .map((other) => stateOf(this.#game, other));
    player.send(this.#message(others, [], []));
    this.#owed.set(player, new Set(this.#idsIn(player.dimension).filter((id) => this.#sent.has(id))));
    this.#dimensions.set(player.id, player.dimension);
    this.#players.set(player, { farMoves: new FarMoves(player) });
    this.#changed.players.add(player.name);
  }

  farewell(player: Player): void {
    const { id } = player;
    this.#players.delete(player);
    for (const { farMoves } of this.#players.values()) farMoves.forget(player);
    this.#dimensions.delete(id);
    this.#game.broadcast({ type: 'entities', changed: [], removed: [id] });
  }

  /** `actor` waits for a reply, which must follow its effects, so those are never held back from that one. */
  publish(actor?: Player): void {
    const game = this.#game;
    const touched = this.#takeTouched();
    const players = [...game.players].filter(({ id, name }) => touched.delete(id) || touched.has(name));
    const changed: EntityState[] = [];
    const moves: Move[] = [];
    const allPatches: EntityPatch[] = [];
    const gone: string[] = [];
    /** By UUID: the dimension that it has left. */
    const crossed = new Map<string, Dimension>();
    const locate = ({ id, dimension }: Entity): void => {
      const left = this.#dimensions.get(id) ?? dimension;
      if (left !== dimension) crossed.set(id, left);
      this.#dimensions.set(id, dimension);
    };
    for (const player of players) {
      locate(player);
      const known = this.#players.get(player);
      const [before, state] = [known?.told, stateOf(game, player)];
      if (known) known.told = state;
      if (!before || crossed.has(player.id) || !looksAlike(before, state)) changed.push(state);
      else if (before.pose !== state.pose) moves.push({ player, from: before.pose });
    }
    for (const id of touched) {
      const entity = game.entities.get(id);
      if (!entity) {
        if (!this.#sent.delete(id)) continue;
        this.#dimensions.delete(id);
        gone.push(id);
        continue;
      }
      locate(entity);
      const [before, state] = [this.#sent.get(id), stateOf(game, entity)];
      const patch = before && !crossed.has(id) && patchOf(before, state);
      this.#sent.set(id, state);
      if (!patch) changed.push(state);
      else if (Object.keys(patch).length > 1) allPatches.push(patch);
    }
    for (const player of game.players) {
      const isHere = ({ id }: EntityPatch): boolean => this.#dimensions.get(id) === player.dimension;
      const others = changed.filter((state) => state.id !== player.id && isHere(state));
      const poses = this.#players.get(player)?.farMoves.due(moves, game.save.settings.gameTime) ?? [];
      const patches = [...allPatches, ...poses].filter(isHere);
      const removed = [...gone, ...[...crossed.keys()].filter((id) => !isHere({ id }))];
      const left = crossed.get(player.id);
      if (left) this.#owe(player, [...this.#idsIn(left), ...this.#idsIn(player.dimension)]);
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

  #idsIn(dimension: Dimension): string[] {
    return [...this.#dimensions.keys()].filter((id) => this.#dimensions.get(id) === dimension);
  }

  #owe(player: Player, ids: readonly string[]): void {
    this.#owed.set(player, new Set([...(this.#owed.get(player) ?? []), ...ids.filter((id) => id !== player.id)]));
  }

  /** Sends their last states whole. */
  #pay(player: Player, ids: readonly string[], debt: Set<string>): void {
    const game = this.#game;
    for (const id of ids) debt.delete(id);
    const isHere = (id: string): boolean => game.find(id)?.dimension === player.dimension;
    const changed = ids.filter(isHere).map((id) => stateOf(game, game.find(id) as Entity));
    const removed = ids.filter((id) => !isHere(id));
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
