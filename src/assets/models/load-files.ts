import { type Id, namespaceOf } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { problemAt } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { isReshapedAfter, rulesFor, todaysName } from '../../core/version-rules.ts';
import type { Reader } from '../../reload/recorder.ts';
import type { Row } from '../../reload/table.ts';
import type { FileJob } from '../../reload/tasks.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import { isFromBase } from '../base-pack.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { type Blockstate, stateSpaceOf } from './blockstate.ts';
import type { ModelsContext } from './findings.ts';
import type { ModelFile } from './model.ts';
import { type BaseTrust, mayPutOff, PutOff, parseOrPutOff } from './put-off.ts';

export interface LoadedBlockstate extends Omit<Blockstate, 'faults'> {
  /** Bottom first. */
  readonly files: readonly ResourceFile[];
}

/** For the rows of a listing: one job for each winning copy. */
export async function fileJobsOf<Params>(rows: readonly Row<Id>[], params: Params): Promise<FileJob<Params>[]> {
  const jobs: FileJob<Params>[] = [];
  await forEachSliced(rows, (row) => jobs.push({ files: [row.get(row.input) as ResourceFile], params }));
  return jobs;
}

class PutOffModel implements ModelFile {
  readonly id: Id;
  readonly file: ResourceFile;
  readonly putOff: PutOff<'parseModels'>;

  constructor(id: Id, file: ResourceFile, putOff: PutOff<'parseModels'>) {
    this.id = id;
    this.file = file;
    this.putOff = putOff;
  }

  get content(): ModelFile['content'] {
    return this.putOff.result;
  }
}

class PutOffBlockstate implements LoadedBlockstate {
  readonly files: readonly ResourceFile[];
  readonly putOff: PutOff<'parseBlockstates'>;

  constructor(files: readonly ResourceFile[], putOff: PutOff<'parseBlockstates'>) {
    this.files = files;
    this.putOff = putOff;
  }

  get packed(): string {
    return this.putOff.result.packed;
  }

  get mentions(): Blockstate['mentions'] {
    return this.putOff.result.mentions;
  }
}

export async function loadModels(
  context: ModelsContext,
  resourceFormat: number,
  trust: BaseTrust | undefined,
): Promise<LayeredMap<ModelFile>> {
  return context.table({
    name: 'models',
    rows: await context.listing('models', '.json'),
    inputs: [resourceFormat, mayPutOff(context)],
    async compute(rows) {
      const jobs = await fileJobsOf(rows, resourceFormat);
      return (await parseOrPutOff(context, 'parseModels', jobs, trust)).map((content, at) => {
        const [id, file] = [rows[at].key, jobs[at].files[0]];
        return content instanceof PutOff ? new PutOffModel(id, file, content) : { id, file, content };
      });
    },
  });
}

/** By the name that the version gives each block. Files for blocks that the game lacks are not read. */
export async function loadBlockstates(
  context: ModelsContext,
  resourceFormat: number,
  trust: BaseTrust | undefined,
): Promise<LayeredMap<LoadedBlockstate>> {
  const listing = await context.listing('blockstates', '.json');
  const blockstates = await context.table({
    name: 'blockstates',
    rows: listing,
    inputs: [resourceFormat, mayPutOff(context)],
    async compute(rows) {
      const jobs: BlockstateJob[] = [];
      await forEachSliced(rows, (row, at) => {
        const files = row.stack(row.input);
        const id = knownBlock(row.key, files, resourceFormat);
        if (id && !isReshapedAfter(resourceFormat, id)) jobs.push({ row, at, files, params: { id, resourceFormat } });
      });
      const results = await parseOrPutOff(context, 'parseBlockstates', jobs, trust);
      const values = new Array<LoadedBlockstate | undefined>(rows.length);
      await forEachSliced(jobs, ({ row, at, files }, job) => {
        const result = results[job];
        if (result instanceof PutOff) values[at] = new PutOffBlockstate(files, result);
        else {
          for (const { copy, fault } of result.faults) row.report(problemAt(files[copy], fault));
          values[at] = { packed: result.packed, mentions: result.mentions, files };
        }
      });
      return values;
    },
  });
  const { judgedFormat } = context.shared.get(ASSET_SETTINGS);
  await context.memo('unknown blocks', [listing, blockstates, resourceFormat, judgedFormat], async (reader) => {
    for (const [block, file] of [...listing].filter(([block]) => !blockstates.has(block)).sort()) {
      if (!knownBlock(block, reader.stack(file), resourceFormat))
        await reportUnknown(reader, block, file, judgedFormat);
    }
  });
  return blockstates;
}

/** Today's name of the block that these files are for. */
function knownBlock(name: Id, files: readonly ResourceFile[], resourceFormat: number): Id | undefined {
  const id = todaysName(resourceFormat, name);
  return id && stateSpaceOf(id) && (rulesFor(resourceFormat).everyBlock || files.some(isFromBase)) ? id : undefined;
}

interface BlockstateJob extends FileJob<{ id: Id; resourceFormat: number }> {
  readonly row: Row<Id>;
  /** Among the rows. */
  readonly at: number;
}

/** Other namespaces hold the blocks of mods, which is no slip. The advice tells another version's name as a moved file. */
async function reportUnknown(reader: Reader, block: Id, id: Id, judged: number | undefined): Promise<void> {
  const files = reader.stack(id).filter((copy) => !isFromBase(copy));
  if (namespaceOf(block) !== 'minecraft' || files.length === 0) return;
  const { whatMoved } = await import('../moves/moves.ts');
  if (judged !== undefined && [0, Infinity].some((from) => whatMoved(id, from, judged)?.left)) return;
  const message = `This version has no block ${block}, so the game ignores this file. If the block was renamed, rename the file too.`;
  for (const file of files) {
    reader.report(problemAt(file, { severity: 'warning', code: 'blockstate/unknown-block', message }));
  }
}
