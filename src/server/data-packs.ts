import type { Command } from '../commands/command.ts';
import { messageOf, type Problem, problemAt } from '../core/problem.ts';
import type { GameData } from '../data/game-data.ts';
import { type LoadedData, loadData } from '../data/load-data.ts';
import { newWorldPacks, openWorldPacks, type PackChange, type WorldPacks } from '../data/repository.ts';
import { loadableIds, type Repository, repositoryOf } from '../packs/repository.ts';
import type { Outcome } from '../protocol/messages.ts';
import type { TaskRunner } from '../reload/tasks.ts';
import { compileCommand } from './commands/compile.ts';
import { counted } from './commands/context.ts';
import { describeGravest, describeLoad } from './data-report.ts';
import type { OfferedPack, PackListing, PackSource } from './pack-source.ts';

export interface DataPackOptions {
  readonly packs: PackSource;
  /** Opens the world with the `vanilla` pack alone. */
  readonly safeMode?: boolean;
  /** Runs `dataTasks`, if they are not to run on the server's thread. */
  readonly runner?: TaskRunner;
}

const MOST_WAITING = 8;
const MOST_PROBLEMS_SHOWN = 8;

export type Packs = Repository<OfferedPack>;

/** A world does not open, because of what its data packs hold. */
export class DataLoadError extends Error {
  readonly problems: readonly Problem[];

  /** The message names the bad files, a line for each. */
  constructor(problems: readonly Problem[]) {
    const fatal = problems.filter(({ severity }) => severity === 'fatal');
    super(describeGravest(fatal, MOST_PROBLEMS_SHOWN).join('\n'));
    this.problems = problems;
  }
}

/** What one load that succeeded has left. */
interface InForce extends LoadedData<Command> {
  readonly selection: WorldPacks;
}

async function load(
  { runner }: DataPackOptions,
  { problems: leftOut, version }: PackListing,
  repository: Packs,
  selection: WorldPacks,
  previous?: InForce,
): Promise<{ readonly inForce: InForce; readonly problems: readonly Problem[] }> {
  const stacked = loadableIds(repository, selection.enabled).flatMap((id) => repository.get(id)?.stacked ?? []);
  const outcome = await loadData({ packs: stacked, compile: compileCommand, previous, runner, version });
  const problems = [...leftOut, ...outcome.problems];
  if (!outcome.ok) throw new DataLoadError(problems);
  return { inForce: { data: outcome.data, generation: outcome.generation, selection }, problems };
}

function missingPack(pack: string): Problem {
  const message = 'The world had this data pack, which is now missing. Put it back and run /reload.';
  return problemAt({ pack, path: '' }, { severity: 'warning', code: 'pack/missing', message });
}

/** A pack that the world knows keeps its place, on or off, while it is out of reach. */
function packsIn({ packs, problems }: PackListing, { enabled, disabled }: WorldPacks): OfferedPack[] {
  const outOfReach = problems.filter(({ code }) => code === 'pack/unavailable').map(({ pack }) => pack);
  const standIns = [...enabled, ...disabled]
    .filter((id) => outOfReach.includes(id))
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
  /** Called after each load but the first. */
  onLoad: (taken: boolean) => void = () => {};
  readonly #options: DataPackOptions;
  #inForce: InForce;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  private constructor(options: DataPackOptions, repository: Packs, inForce: InForce, problems: readonly Problem[]) {
    this.#options = options;
    this.repository = repository;
    this.#inForce = inForce;
    this.problems = problems;
  }

  /** Without `saved`, the world is new. Rejects with a `DataLoadError` if a pack is to blame. */
  static async open(options: DataPackOptions, saved?: WorldPacks, initial = newWorldPacks()): Promise<DataPacks> {
    const listing = await options.packs.list();
    const repository = repositoryOf(packsIn(listing, saved ?? initial));
    const how = { isNew: !saved, safeMode: options.safeMode };
    const { packs, missing } = openWorldPacks(repository, saved ?? initial, how);
    const { inForce, problems } = await load(options, listing, repository, packs);
    return new DataPacks(options, repository, inForce, [...missing.map(missingPack), ...problems]);
  }

  get data(): GameData<Command> {
    return this.#inForce.data;
  }

  get selection(): WorldPacks {
    return this.#inForce.selection;
  }

  /** Loads another selection while the server goes on. On failure the data and the selection stay. */
  change(select: (repository: Packs, selection: WorldPacks) => PackChange, named?: string): Promise<Outcome> {
    return this.inTurn(async (listing) => {
      const selection = select(this.repository, this.selection);
      if ('error' in selection) return { ok: false, output: [selection.error] };
      try {
        const { inForce, problems } = await load(this.#options, listing, this.repository, selection, this.#inForce);
        this.#inForce = inForce;
        this.problems = problems;
        this.onLoad(true);
        const loaded = counted(loadableIds(this.repository, selection.enabled).length, 'data pack');
        return { ok: true, output: [`Reloaded ${loaded}`, ...describeLoad(problems, MOST_PROBLEMS_SHOWN)] };
      } catch (error) {
        if (error instanceof DataLoadError) this.problems = error.problems;
        this.onLoad(false);
        return { ok: false, output: ['The reload failed, so the old data stays', ...messageOf(error).split('\n')] };
      }
    }, named);
  }

  /**
   * Runs a job after the earlier ones, and after a new look at the packs. Never rejects. With `named`, no other new pack
   * is found: it would land on the disabled list, where /reload passes it over.
   */
  async inTurn(job: (listing: PackListing, source: PackSource) => Promise<Outcome>, named?: string): Promise<Outcome> {
    if (this.#waiting >= MOST_WAITING) return { ok: false, output: ['Too many reloads are waiting already'] };
    this.#waiting++;
    const done = this.#queue
      .then(async () => {
        const listing = await this.#options.packs.list();
        const isFound = ({ id }: OfferedPack): boolean =>
          named === undefined || id === named || this.repository.has(id);
        this.repository = repositoryOf(packsIn(listing, this.selection).filter(isFound));
        return job(listing, this.#options.packs);
      })
      .catch((error) => ({ ok: false, output: [`The data packs could not be reached: ${messageOf(error)}`] }))
      .finally(() => this.#waiting--);
    this.#queue = done;
    return done;
  }
}
