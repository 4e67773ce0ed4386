import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import { unpackText } from '../../packs/unpack-file.ts';
import { orFault } from '../../reload/read-json.ts';
import { stateKey } from '../../reload/shared-state.ts';
import type { FileJob, JobParams, JobResult, LoadedJob } from '../../reload/tasks.ts';
import { isFromBase } from '../base-pack.ts';
import type { ModelsContext } from './findings.ts';
import type { ModelRow, ModelSources, Resolve, ResolvedModel } from './resolve-model.ts';
import { modelTasks } from './tasks.ts';

/** Where a program publishes this, the base's blockstates, items and models are parsed at first use. */
export interface BaseTrust {
  /** One of them has turned out faulty. A reload without the trust will say how. */
  onFault(): void;
}

export const BASE_TRUST = stateKey<BaseTrust | undefined>('base trust');

/** Unset where it is not known which of the base's files the packs bear on, so that all must be judged. */
export function trustIn(context: ModelsContext, rules: VersionRules): BaseTrust | undefined {
  const { snapshot } = context.afterwards();
  const sources = ['blocks', 'items'].flatMap((atlas) => snapshot.stack(`minecraft:atlases/${atlas}.json`));
  // Without definitions, every item is made from its model.
  const isKnown = rules.itemDefinitions && !snapshot.isFiltered && sources.every(isFromBase);
  return isKnown ? context.shared.find(BASE_TRUST) : undefined;
}

/** An input of each table that may put files off: without the trust, their faults are to be reported. */
export function mayPutOff(context: ModelsContext): boolean {
  return context.shared.find(BASE_TRUST) !== undefined;
}

const MODEL_NAME = /"(?:model|parent|base)"\s*:\s*"([^"]*)/g;

type Parser = 'parseModels' | 'parseBlockstates' | 'parseItemDefinitions';
type Params<Name extends Parser> = JobParams<(typeof modelTasks)[Name]>;
type Result<Name extends Parser> = JobResult<(typeof modelTasks)[Name]>;

/** A job that runs on this thread, when its result is first asked for. */
export class PutOff<Name extends Parser> {
  readonly #name: Name;
  readonly #job: LoadedJob<Params<Name>>;
  readonly #trust: BaseTrust;
  #result: Result<Name> | undefined;
  #named: Id[] | undefined;

  constructor(name: Name, job: LoadedJob<Params<Name>>, trust: BaseTrust) {
    this.#name = name;
    this.#job = job;
    this.#trust = trust;
  }

  get result(): Result<Name> {
    if (this.#result) return this.#result;
    const [result] = modelTasks[this.#name]([this.#job as never]);
    if ('fault' in result || ('faults' in result && result.faults.length > 0)) this.#trust.onFault();
    this.#result = result as Result<Name>;
    return this.#result;
  }

  /** The models that its files name. The base writes them plainly, so this takes no parsing. */
  get named(): readonly Id[] {
    if (this.#named) return this.#named;
    this.#named = [];
    for (const file of this.#job.files) {
      const text = orFault(() => unpackText(file));
      if (typeof text !== 'string') this.#trust.onFault();
      else
        for (const [, name] of text.matchAll(MODEL_NAME))
          this.#named.push(name.includes(':') ? name : `minecraft:${name}`);
    }
    return this.#named;
  }
}

/** One result for each job. With `trust`, those of the base are only read. */
export async function parseOrPutOff<Name extends Parser>(
  context: ModelsContext,
  name: Name,
  jobs: readonly FileJob<Params<Name>>[],
  trust: BaseTrust | undefined,
): Promise<(Result<Name> | PutOff<Name>)[]> {
  const options = { unhurried: name === 'parseItemDefinitions' };
  if (!trust) return context.runOnFiles(name, jobs, options);
  const isOwn = ({ files }: FileJob<unknown>): boolean => !files.every(isFromBase);
  const [parsed, raw] = await Promise.all([
    context.runOnFiles(name, jobs.filter(isOwn), options),
    context.read(jobs.flatMap((job) => (isOwn(job) ? [] : job.files))),
  ]);
  const results: (Result<Name> | PutOff<Name>)[] = [];
  let [nextParsed, nextRaw] = [0, 0];
  await forEachSliced(jobs, (job) => {
    if (isOwn(job)) return results.push(parsed[nextParsed++]);
    const files = raw.slice(nextRaw, nextRaw + job.files.length);
    nextRaw += files.length;
    return results.push(new PutOff(name, { files, params: job.params }, trust));
  });
  return results;
}

/** Resolves the models that the reload did not judge. */
export function resolvedAtFirstUse<Resolved extends ResolvedModel>(
  sources: ModelSources,
  resolve: Resolve<Resolved>,
  rules: VersionRules,
  trust: BaseTrust,
  judged?: LayeredMap<Resolved>,
): { get(model: Id): Resolved } {
  const known = new Map<Id, Resolved>();
  const from = ((source, key) => sources[source].get(key)) as ModelRow['from'];
  return {
    get(key) {
      let resolved = judged?.get(key) ?? known.get(key);
      if (resolved) return resolved;
      // Files are looked up only to word a fault.
      resolved = resolve({ key, from, get: () => undefined, stack: () => [] }, rules);
      if (resolved.chain.flaw || resolved.blames.length + resolved.unresolved.length > 0) trust.onFault();
      known.set(key, resolved);
      return resolved;
    },
  };
}
