import type { Command } from '../commands/command.ts';
import { describeLocation, messageOf, type Problem, problemAt } from '../core/problem.ts';
import type { GameData } from '../data/game-data.ts';
import { type LoadedData, loadData } from '../data/load-data.ts';
import { newWorldPacks, openWorldPacks, type PackChange, type WorldPacks } from '../data/repository.ts';
import { type Repository, repositoryOf } from '../packs/repository.ts';
import type { Outcome } from '../protocol/messages.ts';
import type { TaskRunner } from '../reload/tasks.ts';
import { compileCommand } from './commands/compile.ts';
import type { OfferedPack, PackListing, PackSource } from './pack-source.ts';

export interface DataPackOptions {
  readonly packs: PackSource;
  /** Opens the world with the `vanilla` pack alone. */
  readonly safeMode?: boolean;
  /** Runs `dataTasks`, if they are not to run on the server's thread. */
  readonly runner?: TaskRunner;
}

export type Packs = Repository<OfferedPack>;

export function describeProblem(problem: Problem): string {
  return `${describeLocation(problem)}: ${problem.message}`;
}

/** A world does not open, because of what its data packs hold. */
export class DataLoadError extends Error {
  readonly problems: readonly Problem[];

  constructor(problem: Problem, problems: readonly Problem[]) {
    super(describeProblem(problem));
    this.problems = problems;
  }
}

/** What one load that succeeded has left. */
interface InForce extends LoadedData<Command> {
  readonly selection: WorldPacks;
}

const MOST_WAITING = 8;
const MOST_PROBLEMS_SHOWN = 5;

async function load(
  { runner }: DataPackOptions,
  { packs, problems: leftOut, version }: PackListing,
  selection: WorldPacks,
  previous?: InForce,
): Promise<{ readonly inForce: InForce; readonly problems: readonly Problem[] }> {
  const repository = repositoryOf(packs);
  const stacked = selection.enabled.flatMap((id) => repository.get(id)?.stacked ?? []);
  const outcome = await loadData({ packs: stacked, compile: compileCommand, previous, runner, version });
  const problems = [...leftOut, ...outcome.problems];
  if (!outcome.ok) throw new DataLoadError(outcome.problem, problems);
  return { inForce: { data: outcome.data, generation: outcome.generation, selection }, problems };
}

function missingPack(pack: string): Problem {
  const message = 'The world had this data pack, which is now missing. Put it back and run /reload.';
  return problemAt({ pack, path: '' }, { severity: 'warning', code: 'pack/missing', message });
}

function reportOf(problems: readonly Problem[], enabled: number): string[] {
  const errors = problems.filter(({ severity }) => severity === 'error');
  const more = errors.length - MOST_PROBLEMS_SHOWN;
  return [
    `Reloaded ${enabled} data ${enabled === 1 ? 'pack' : 'packs'}`,
    ...errors.slice(0, MOST_PROBLEMS_SHOWN).map(describeProblem),
    ...(more > 0 ? [`And ${more} more among the problems`] : []),
  ];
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
    const repository = repositoryOf(listing.packs);
    const how = { isNew: !saved, safeMode: options.safeMode };
    const { packs, missing } = openWorldPacks(repository, saved ?? initial, how);
    const { inForce, problems } = await load(options, listing, packs);
    return new DataPacks(options, repository, inForce, [...missing.map(missingPack), ...problems]);
  }

  get data(): GameData<Command> {
    return this.#inForce.data;
  }

  get selection(): WorldPacks {
    return this.#inForce.selection;
  }

  /** Loads another selection while the server goes on. On failure the data and the selection stay. */
  change(select: (repository: Packs, selection: WorldPacks) => PackChange): Promise<Outcome> {
    return this.inTurn(async (listing) => {
      const selection = select(this.repository, this.selection);
      if ('error' in selection) return { ok: false, output: [selection.error] };
      try {
        const { inForce, problems } = await load(this.#options, listing, selection, this.#inForce);
        this.#inForce = inForce;
        this.problems = problems;
        this.onLoad(true);
        return { ok: true, output: reportOf(problems, selection.enabled.length) };
      } catch (error) {
        if (error instanceof DataLoadError) this.problems = error.problems;
        this.onLoad(false);
        return { ok: false, output: ['The reload failed, so the old data stays', messageOf(error)] };
      }
    });
  }

  /** Runs a job after the earlier ones, and after a new look at the packs. Never rejects. */
  async inTurn(job: (listing: PackListing, source: PackSource) => Promise<Outcome>): Promise<Outcome> {
    if (this.#waiting >= MOST_WAITING) return { ok: false, output: ['Too many reloads are waiting already'] };
    this.#waiting++;
    const done = this.#queue
      .then(async () => {
        const listing = await this.#options.packs.list();
        this.repository = repositoryOf(listing.packs);
        return job(listing, this.#options.packs);
      })
      .catch((error) => ({ ok: false, output: [`The data packs could not be reached: ${messageOf(error)}`] }))
      .finally(() => this.#waiting--);
    this.#queue = done;
    return done;
  }
}
