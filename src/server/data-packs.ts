import type { Command } from '../commands/command.ts';
import { VANILLA } from '../core/built-in.ts';
import { messageOf, type Problem, problemAt } from '../core/problem.ts';
import type { CompileCommand } from '../data/functions/function.ts';
import type { GameData } from '../data/game-data.ts';
import { type LoadedData, loadData } from '../data/load-data.ts';
import {
  disablePack,
  type EnablePosition,
  enablePack,
  heldBySafeMode,
  newWorldPacks,
  openWorldPacks,
  reloadPacks,
  type WorldPacks,
  withDisabled,
} from '../data/repository.ts';
import { loadableIds, type Repository, repositoryOf, type Selection } from '../packs/repository.ts';
import type { Outcome } from '../protocol/messages.ts';
import type { TaskRunner } from '../reload/tasks.ts';
import { counted } from './counted.ts';
import { describeGravest, describeLoad } from './data-report.ts';
import type { OfferedPack, PackListing, PackSource } from './pack-source.ts';

export interface DataPackOptions {
  readonly packs: PackSource;
  /** Opens the world without loading its own packs. They stay enabled or disabled, in their order. */
  readonly safeMode?: boolean;
  /** The ids of packs to disable before the world opens. */
  readonly disable?: readonly string[];
  /** Told as the world opens, and after each change. */
  onChoice?(choice: PackChoice): void;
  /** Runs `dataTasks`, if they are not to run on the server's thread. */
  readonly runner?: TaskRunner;
}

interface Options extends DataPackOptions {
  compiler(isBaseAlone: boolean): Promise<CompileCommand<Command>>;
}

export interface PackChoice {
  readonly selection: WorldPacks;
  /** Set in safe mode: the enabled packs that are not loaded. */
  readonly held?: Selection;
}

const MOST_WAITING = 8;
const MOST_PROBLEMS_SHOWN = 8;

export type Packs = Repository<OfferedPack>;

/** A world does not open, because of what its data packs hold. */
export class DataLoadError extends Error {
  readonly problems: readonly Problem[];
  /** Of the message: one for each bad file. */
  readonly lines: readonly string[];

  constructor(problems: readonly Problem[]) {
    const fatal = problems.filter(({ severity }) => severity === 'fatal');
    const lines = describeGravest(fatal, MOST_PROBLEMS_SHOWN);
    super(lines.join('\n'));
    this.lines = lines;
    this.problems = problems;
  }
}

interface Loaded {
  readonly inForce: LoadedData<Command>;
  readonly problems: readonly Problem[];
}

function runningIds({ selection: { enabled }, held }: PackChoice): Selection {
  if (!held) return enabled;
  return [...(enabled.includes(VANILLA) ? [] : [VANILLA]), ...enabled.filter((id) => !held.includes(id))];
}

async function load(
  { runner, compiler }: Options,
  { problems: leftOut, version }: PackListing,
  repository: Packs,
  choice: PackChoice,
  previous?: LoadedData<Command>,
): Promise<Loaded> {
  const running = runningIds(choice);
  // A world opens without a pack that cannot be read, as in the game, but a reload does not unload one for a typo.
  const unreadable = leftOut.map((problem): Problem => {
    const fails = previous && running.includes(problem.pack) && problem.code !== 'pack/unavailable';
    return fails ? { ...problem, severity: 'fatal' } : problem;
  });
  const stacked = loadableIds(repository, running).flatMap((id) => repository.get(id)?.stacked ?? []);
  const compile = await compiler(stacked.every(({ id }) => id === VANILLA));
  const outcome = await loadData({ packs: stacked, compile, previous, runner, version });
  const problems = [...unreadable, ...outcome.problems];
  if (!outcome.ok || unreadable.some(({ severity }) => severity === 'fatal')) throw new DataLoadError(problems);
  const { data, generation, base, hasGameData } = outcome;
  return { inForce: { data, generation, base, hasGameData }, problems };
}

function missingPack(pack: string): Problem {
  const message = 'The world had this data pack, which is now missing. Put it back and run /reload.';
  return problemAt({ pack, path: '' }, { severity: 'warning', code: 'pack/missing', message });
}

/** A pack that the world knows, or that is `named`, keeps its place, on or off, while it cannot be read. */
function packsIn({ packs, problems }: PackListing, { enabled, disabled }: WorldPacks, named?: string): OfferedPack[] {
  const standIns = problems
    .map(({ pack }) => pack)
    .filter((id) => id === named || enabled.includes(id) || disabled.includes(id))
    .map((id): OfferedPack => {
      const stacked = { id, layers: [] };
      return { id, description: '', compatibility: 'unknown', features: [], unavailable: true, stacked };
    });
  return [...packs, ...standIns];
}

/** A world's data packs, and the data that is in force. */
export class DataPacks {
  /** What the last load found, whether or not it was taken. */
  problems: readonly Problem[];
  /** As of the last look. */
  repository: Packs;
  /** Called after each load but the first. The selection may have changed even if the data was not taken. */
  onLoad: (taken: boolean) => void = () => {};
  readonly #options: Options;
  #inForce: LoadedData<Command>;
  #choice: PackChoice;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  private constructor(options: Options, repository: Packs, choice: PackChoice, { inForce, problems }: Loaded) {
    this.#options = options;
    this.repository = repository;
    this.#choice = choice;
    this.#inForce = inForce;
    this.problems = problems;
    options.onChoice?.(choice);
  }

  /** Without `saved`, the world is new. Rejects with a `DataLoadError` if a pack is to blame. */
  static async open(options: Options, saved?: WorldPacks, initial = newWorldPacks()): Promise<DataPacks> {
    const listing = await options.packs.list();
    const wanted = withDisabled(saved ?? initial, options.disable ?? []);
    const repository = repositoryOf(packsIn(listing, wanted));
    const { packs: selection, missing } = openWorldPacks(repository, wanted, { isNew: !saved });
    const choice = { selection, held: options.safeMode ? heldBySafeMode(repository, selection) : undefined };
    const { inForce, problems } = await load(options, listing, repository, choice);
    return new DataPacks(options, repository, choice, {
      inForce,
      problems: [...missing.map(missingPack), ...problems],
    });
  }

  get data(): GameData<Command> {
    return this.#inForce.data;
  }

  /** What the world saves, which safe mode does not change. */
  get selection(): WorldPacks {
    return this.#choice.selection;
  }

  /** The selection, without what safe mode holds back. */
  get running(): Selection {
    return runningIds(this.#choice);
  }

  /** Takes up new packs, and ends safe mode. */
  reload(): Promise<Outcome> {
    return this.inTurn((listing) => this.#load(listing, { selection: reloadPacks(this.repository, this.selection) }));
  }

  /** In safe mode this lets one pack in, and holds the others back still. */
  enable(id: string, position?: EnablePosition): Promise<Outcome> {
    return this.inTurn(async (listing) => {
      const { held, selection: before } = this.#choice;
      const isHeld = held?.includes(id);
      const selection =
        isHeld && position === undefined
          ? before
          : enablePack(this.repository, isHeld ? withDisabled(before, [id]) : before, id, position);
      if ('error' in selection) return { ok: false, output: [selection.error] };
      return this.#load(listing, { selection, held: held?.filter((other) => other !== id) });
    }, id);
  }

  /** If the packs do not load with this one either, it is disabled all the same: two broken packs would hold each other. */
  disable(id: string): Promise<Outcome> {
    return this.inTurn(async (listing) => {
      const selection = disablePack(this.repository, this.selection, id);
      if ('error' in selection) return { ok: false, output: [selection.error] };
      const choice = { selection, held: this.#choice.held?.filter((other) => other !== id) };
      const outcome = await this.#load(listing, choice);
      if (outcome.ok || !(await this.#isBroken(listing))) return outcome;
      this.#choose(choice, false);
      const headline = `${id} is disabled from the next reload on. This one failed, so the old data stays`;
      return { ok: false, output: outcome.output.with(0, headline) };
    }, id);
  }

  /** Runs a job after the earlier ones, and after a new look at the packs. Never rejects. */
  async inTurn(job: (listing: PackListing, source: PackSource) => Promise<Outcome>, named?: string): Promise<Outcome> {
    if (this.#waiting >= MOST_WAITING) return { ok: false, output: ['Too many reloads are waiting already'] };
    this.#waiting++;
    const done = this.#queue
      .then(async () => {
        const listing = await this.#options.packs.list();
        this.repository = repositoryOf(packsIn(listing, this.selection, named));
        return job(listing, this.#options.packs);
      })
      .catch((error) => ({ ok: false, output: [`The data packs could not be reached: ${messageOf(error)}`] }))
      .finally(() => this.#waiting--);
    this.#queue = done;
    return done;
  }

  /** The server goes on meanwhile. On failure the data and the selection stay. */
  async #load(listing: PackListing, { selection, held }: PackChoice): Promise<Outcome> {
    const enabled = selection.enabled.filter((id) => this.repository.has(id));
    const choice = { selection: { ...selection, enabled }, held };
    try {
      const { inForce, problems } = await load(this.#options, listing, this.repository, choice, this.#inForce);
      this.#inForce = inForce;
      this.problems = problems;
      this.#choose(choice, true);
      const headline = `Reloaded ${counted(loadableIds(this.repository, this.running).length, 'data pack')}`;
      return { ok: true, output: [headline, ...describeLoad(problems, MOST_PROBLEMS_SHOWN)] };
    } catch (error) {
      if (error instanceof DataLoadError) this.problems = error.problems;
      this.onLoad(false);
      return { ok: false, output: ['The reload failed, so the old data stays', ...messageOf(error).split('\n')] };
    }
  }

  /** Whether the packs that are running would fail to load as they are now. */
  #isBroken(listing: PackListing): Promise<boolean> {
    return load(this.#options, listing, this.repository, this.#choice, this.#inForce).then(
      () => false,
      (error) => error instanceof DataLoadError,
    );
  }

  #choose(choice: PackChoice, taken: boolean): void {
    this.#choice = choice;
    this.#options.onChoice?.(choice);
    this.onLoad(taken);
  }
}
