import * as v from 'valibot';
import { OPERATOR_LEVEL } from '../commands/levels.ts';
import type { Id } from '../core/identifier.ts';
import { messageOf } from '../core/problem.ts';
import { nextSlice, sliceIsSpent } from '../core/time-slice.ts';
import type { WorldPacks } from '../data/repository.ts';
import { type Action, CLIENT_MESSAGE, type Outcome, type Stance } from '../protocol/messages.ts';
import type { WorldStorage } from '../protocol/world-storage.ts';
import { perform } from './actions.ts';
import { judgeInventory } from './advancements.ts';
import { Budget } from './commands/context.ts';
import { functionsNamed } from './commands/named-functions.ts';
import { type DataPackOptions, DataPacks } from './data-packs.ts';
import { Game } from './game.ts';
import { pastGuestLimit } from './guest-limits.ts';
import { compiler, interpreterIfLoaded, loadInterpreter } from './interpreter.ts';
import { closeMenu } from './menus/menus.ts';
import { NameClaims } from './name-claims.ts';
import { News } from './news.ts';
import { type Connection, Player } from './player.ts';
import { Saver } from './saves/saver.ts';
import { WorldSave } from './saves/world-save.ts';
import { flatSettings } from './terrain.ts';
import { countCriteria, tendBody } from './vitals/vitals.ts';

/** What the host calls as things happen on a connection. */
export interface Session {
  receive(message: unknown): void;
  leave(): void;
}

/** A command of the host's own. Operators may type it; a function cannot hold it. */
export interface ExtraCommand {
  readonly name: string;
  /** What may follow its name, for `/help` and completion. */
  readonly usage: readonly string[];
  /** `by` is the player's name, or 'Server'. */
  run(rest: string, by: string): Promise<Outcome>;
}

export interface ServerOptions extends DataPackOptions {
  readonly storage: WorldStorage;
  /** How to make the world, if the storage has none yet. */
  readonly newWorld?: { readonly seed?: number; readonly preset?: Id; readonly packs?: WorldPacks };
  /** Hears the lines of chat and the notices that go to everyone. */
  log?(line: string): void;
  readonly extraCommands?: readonly ExtraCommand[];
  /** An action that cannot be saved is taken back and fails. Otherwise it waits for the next save. */
  readonly refusesUnsaved?: boolean;
  /** The code of commands is not fetched before a player, a data pack or a reward needs it. */
  readonly putsOffCommands?: boolean;
}

const TICKS_BETWEEN_CHORES = 20;
/** Chunks are kept this far beyond those that are streamed: past all that a client holds, and their neighbours. */
const KEPT_MARGIN = 3;

/** One world and its players. The host hands in storage, packs and connections, and calls `tick` 20 times a second. */
export class GameServer {
  readonly names: NameClaims;
  readonly #game: Game;
  readonly #saver: Saver;
  readonly #news: News;
  readonly #extraCommands: readonly ExtraCommand[];
  /** While a command waits for the interpreter, later messages wait behind it. */
  #fetching: Promise<unknown> | undefined;
  #loadIsDue = true;
  #streaming = false;
  #toldOfLimit = false;

  private constructor(game: Game, { extraCommands = [], refusesUnsaved = false }: ServerOptions) {
    this.names = new NameClaims(game.tables);
    this.#saver = new Saver(game, refusesUnsaved);
    this.#game = game;
    this.#extraCommands = extraCommands;
    this.#news = new News(game);
    game.packs.onLoad = (taken) => {
      game.save.changeSettings({ packs: game.packs.selection });
      if (!taken) return;
      game.followDimensionTypes();
      this.#loadIsDue = true;
      this.#toldOfLimit = false;
    };
  }

  /** Rejects with a `DataLoadError` if the data packs do not load. Nothing has been written then. */
  static async open(options: ServerOptions): Promise<GameServer> {
    if (!options.putsOffCommands) await loadInterpreter();
    const save = await WorldSave.open(options.storage);
    const { seed, flat, packs: saved } = save.settings;
    const recipe = saved ? undefined : options.newWorld;
    const packs = await DataPacks.open({ ...options, compiler }, saved, recipe?.packs);
    const preset = flat?.preset ?? recipe?.preset;
    const layers = preset === undefined ? undefined : (flatSettings(preset, packs.data) ?? flat);
    if (preset !== undefined && !layers && !options.safeMode)
      throw new Error(`No data pack has the flat preset ${preset}.`);
    save.changeSettings({ seed: recipe?.seed ?? seed, packs: packs.selection, ...(layers && { flat: layers }) });
    const { extraCommands = [], log } = options;
    const usages = extraCommands.flatMap(({ name, usage }) => usage.map((words) => `${name} ${words}`));
    return new GameServer(Game.open(save, packs, usages, log), options);
  }

  /** What the last load of the data packs found. */
  get problems(): DataPacks['problems'] {
    return this.#game.packs.problems;
  }

  /** Why the stored world could not be read, if so. This one is then new, and is never written. */
  get unsaved(): string | undefined {
    return this.#game.save.unsaved;
  }

  /** Why the last save failed, if it did. */
  get saveTrouble(): string | undefined {
    return this.#saver.trouble;
  }

  join(connection: Connection): Session {
    const game = this.#game;
    connection.send(game.timeMessage());
    if (game.save.unsaved !== undefined) {
      const text = `What you build now will not be kept, because the saved world cannot be opened: ${game.save.unsaved}`;
      connection.send({ type: 'notice', text });
    }
    if (this.saveTrouble !== undefined) {
      connection.send({ type: 'notice', text: `The world cannot be saved now: ${this.saveTrouble}` });
    }
    if (connection.owner !== undefined) this.names.claim(connection.name, connection.owner);
    const player = new Player(connection, (dimension) => game.in(dimension).level, game.save, game.spawn);
    game.broadcast({ type: 'chat', text: { text: `${player.name} joined the game`, color: 'yellow' } });
    game.players.add(player);
    game.riding.seat(player);
    this.#news.welcome(player);
    this.#news.publish();
    return {
      receive: (message) => game.players.has(player) && this.#receive(player, message),
      leave: () => {
        if (!game.players.delete(player)) return;
        closeMenu(game, player);
        game.riding.forget(player.id);
        this.#news.farewell(player);
        game.broadcast({ type: 'chat', text: { text: `${player.name} left the game`, color: 'yellow' } });
      },
    };
  }

  /** Runs a command as the console. Resolves once its effects are sent and saved. */
  run(text: string): Promise<Outcome> {
    return this.#settled(() => this.#command(text));
  }

  tick(): void {
    const game = this.#game;
    const { gameTime, time, rules, weather } = game.save.settings;
    game.save.changeSettings({ gameTime: gameTime + 1, ...(rules.advance_time && { time: time + 1 }) });
    if (gameTime + 1 >= (weather?.until ?? Infinity)) game.save.changeSettings({ weather: { kind: 'clear' } });
    game.tendEntities();
    for (const player of game.players) tendBody(game.in(player.dimension), player);
    const budget = new Budget(game);
    const due = [...(this.#loadIsDue ? ['#minecraft:load'] : []), '#minecraft:tick', ...this.#takeScheduled()];
    this.#loadIsDue = false;
    for (const name of due) this.#runFunctions(name, budget);
    const doChores = gameTime % TICKS_BETWEEN_CHORES === 0;
    if (doChores) this.#news.refreshTrees();
    this.#publish(budget);
    if (!doChores) return;
    if (rules.advance_time) game.broadcast(game.timeMessage());
    this.#dropFarChunks();
    void this.save();
  }

  /** Never rejects: players are told of a failure, and the next save tries again. */
  save(): Promise<void> {
    return this.#saver.save();
  }

  get savesSettled(): Promise<unknown> {
    return this.#game.save.settled;
  }

  #takeScheduled(): string[] {
    const { save, tables } = this.#game;
    return [...tables.schedule.rows].flatMap(([name, times]) => {
      const later = times.filter((time) => time > save.settings.gameTime);
      if (later.length === times.length) return [];
      tables.schedule.set(name, later.length > 0 ? later : undefined);
      return name;
    });
  }

  #receive(player: Player, data: unknown): void {
    const parsed = v.safeParse(CLIENT_MESSAGE, data);
    if (!parsed.success) {
      player.send({ type: 'notice', text: `The server refused a message: ${parsed.issues[0].message}` });
      return;
    }
    const message = parsed.output;
    if (message.type === 'request' && message.action.kind === 'command' && !interpreterIfLoaded()) {
      // The command meets a failure again, and tells of it.
      this.#fetching ??= Promise.allSettled([loadInterpreter()]).then(() => {
        this.#fetching = undefined;
      });
    }
    if (this.#fetching) void this.#fetching.then(() => this.#game.players.has(player) && this.#handle(player, message));
    else this.#handle(player, message);
  }

  #handle(player: Player, message: v.InferOutput<typeof CLIENT_MESSAGE>): void {
    if (message.type === 'view') player.chunks.setViewDistance(message.viewDistance);
    else if (message.type === 'move') this.#move(player, message.stance, message.teleports);
    else if (message.type === 'request') void this.#answer(player, message.id, message.action);
    void this.#stream();
  }

  /** A player who rides only looks around, and gets off by sneaking. */
  #move(player: Player, stance: Stance, teleports: number): void {
    const { riding } = this.#game;
    if (stance.sneaking) riding.dismount(player.id);
    player.move(stance, teleports);
    riding.seat(player);
  }

  async #answer(player: Player, id: number, action: Action): Promise<void> {
    const outcome = await this.#settled(() => this.#perform(action, player), player);
    // Only a command's output is shown by the client.
    if (action.kind !== 'command' && !outcome.ok && outcome.output.length > 0) {
      player.send({ type: 'title', change: { kind: 'actionbar', text: { text: outcome.output[0], color: 'red' } } });
    }
    player.send({ type: 'reply', id, outcome });
  }

  async #perform(action: Action, player: Player): Promise<Outcome> {
    if (action.kind === 'command') return this.#command(action.text, player);
    const game = this.#game.in(player.dimension);
    const refusal = pastGuestLimit(action, game, player);
    if (refusal !== undefined) return { ok: false, output: [refusal] };
    return { ok: perform(action, game, player), output: [] };
  }

  async #command(text: string, player?: Player): Promise<Outcome> {
    const [, name, rest] = /^\s*\/?(\S*)(.*)$/s.exec(text) ?? [];
    const extra = this.#extraCommands.find((command) => command.name === name);
    if (!extra) return (interpreterIfLoaded() ?? (await loadInterpreter())).runTyped(text, this.#game, player);
    if (player && player.connection.permission < OPERATOR_LEVEL)
      return { ok: false, output: [`Only operators may run ${name}`] };
    return extra.run(rest.trim(), player?.name ?? 'Server');
  }

  #runFunctions(name: string, budget: Budget, player?: Player): void {
    const interpreter = interpreterIfLoaded();
    if (interpreter) interpreter.runFunctions(name, this.#game, budget, player);
    else if (functionsNamed(name, this.#game).length > 0) {
      loadInterpreter().then(
        () => this.#runFunctions(name, new Budget(this.#game), player),
        (error) => this.#game.broadcast({ type: 'notice', text: `${name} was not run: ${messageOf(error)}` }),
      );
    }
  }

  #settled(action: () => Promise<Outcome>, actor?: Player): Promise<Outcome> {
    return this.#saver.settle(action, () => this.#publish(new Budget(this.#game), actor));
  }

  #publish(budget: Budget, actor?: Player): void {
    const game = this.#game;
    for (const player of game.players) {
      judgeInventory(game.in(player.dimension), player);
      for (const name of player.rewards.splice(0)) this.#runFunctions(name, budget, player);
    }
    countCriteria(game);
    for (const { floodGuard } of game.players) floodGuard.reset();
    if (budget.isSpent && !this.#toldOfLimit) {
      this.#toldOfLimit = true;
      game.broadcast({ type: 'chat', text: { text: budget.complaint, color: 'red' } });
    }
    this.#news.publish(actor);
    void this.#stream();
  }

  /** A chunk for each player in turn, in slices, so that messages and ticks get through. */
  async #stream(): Promise<void> {
    if (this.#streaming) return;
    this.#streaming = true;
    try {
      for (let sentAny = true; sentAny; ) {
        sentAny = false;
        for (const { connection, chunks } of this.#game.players) {
          if (connection.congested?.() || !chunks.sendNextChunk()) continue;
          sentAny = true;
          if (sliceIsSpent()) await nextSlice();
        }
      }
    } finally {
      this.#streaming = false;
    }
  }

  #dropFarChunks(): void {
    for (const { dimension, loaded } of this.#game.levels) {
      const { playersHere } = this.#game.in(dimension);
      for (const chunk of loaded.chunks()) {
        if (!playersHere.some(({ chunks }) => chunks.isNear(chunk, KEPT_MARGIN))) loaded.remove(chunk.x, chunk.z);
      }
    }
  }
}
