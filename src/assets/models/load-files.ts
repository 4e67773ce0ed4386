import { type Id, namespaceOf } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { problemAt } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { Row } from '../../reload/table.ts';
import type { FileJob } from '../../reload/tasks.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import { isFromBase } from '../base-pack.ts';
import { isReshapedAfter, rulesFor, todaysName } from '../version-rules.ts';
import { type Blockstate, stateSpaceOf } from './blockstate.ts';
import type { ModelsContext } from './findings.ts';
import type { ModelFile } from './model.ts';

export interface LoadedBlockstate extends Blockstate {
  /** Bottom first. */
  readonly files: readonly ResourceFile[];
}

/** For the rows of a listing: one job for each winning copy. */
export function addFileJob<Params>(row: Row<Id>, { jobs, params }: { jobs: FileJob<Params>[]; params: Params }): void {
  jobs.push({ files: [row.get(row.input) as ResourceFile], params });
}

export async function loadModels(context: ModelsContext, resourceFormat: number): Promise<LayeredMap<ModelFile>> {
  return context.table({
    name: 'models',
    rows: await context.listing('models', '.json'),
    inputs: [resourceFormat],
    async compute(rows) {
      const jobs: FileJob<number>[] = [];
      await forEachSliced(rows, addFileJob, { jobs, params: resourceFormat });
      const contents = await context.runOnFiles('parseModels', jobs);
      return modelFilesOf(rows, jobs, contents);
    },
  });
}

function modelFilesOf(
  rows: readonly Row<Id>[],
  jobs: readonly FileJob<number>[],
  contents: readonly ModelFile['content'][],
): ModelFile[] {
  const models: ModelFile[] = [];
  for (let at = 0; at < rows.length; at++)
    models.push({ id: rows[at].key, file: jobs[at].files[0], content: contents[at] });
  return models;
}

/** By the name that the version gives each block. Files for blocks that the game lacks are not read. */
export async function loadBlockstates(
  context: ModelsContext,
  resourceFormat: number,
): Promise<LayeredMap<LoadedBlockstate>> {
  const { everyBlock } = rulesFor(resourceFormat);
  return context.table({
    name: 'blockstates',
    rows: await context.listing('blockstates', '.json'),
    inputs: [resourceFormat],
    async compute(rows) {
      const jobs: BlockstateJob[] = [];
      await forEachSliced(rows, addBlockstateJob, { jobs, resourceFormat, everyBlock });
      const results = await context.runOnFiles('parseBlockstates', jobs);
      const values = new Array<LoadedBlockstate | undefined>(rows.length);
      await forEachSliced(jobs, takeBlockstate, { results, values });
      return values;
    },
  });
}

interface BlockstateJob extends FileJob<{ id: Id; resourceFormat: number }> {
  readonly row: Row<Id>;
  /** Among the rows. */
  readonly at: number;
}

function addBlockstateJob(
  row: Row<Id>,
  { jobs, resourceFormat, everyBlock }: { jobs: BlockstateJob[]; resourceFormat: number; everyBlock: boolean },
  at: number,
): void {
  const id = todaysName(resourceFormat, row.key);
  const files = row.stack(row.input);
  if (!id || !stateSpaceOf(id) || !(everyBlock || files.some(isFromBase))) reportUnknownBlock(row);
  else if (!isReshapedAfter(resourceFormat, id)) jobs.push({ row, at, files, params: { id, resourceFormat } });
}

function takeBlockstate(
  { row, at, files }: BlockstateJob,
  { results, values }: { results: readonly Blockstate[]; values: (LoadedBlockstate | undefined)[] },
  job: number,
): void {
  const { packed, mentions, faults } = results[job];
  for (const { copy, fault } of faults) row.report(problemAt(files[copy], fault));
  values[at] = { packed, mentions, faults, files };
}

/** Other namespaces hold the blocks of mods, which is no slip. */
function reportUnknownBlock(row: Row<Id>): void {
  if (namespaceOf(row.key) !== 'minecraft') return;
  const message = `This version has no block ${row.key}, so the game ignores this file. If the block was renamed, rename the file too.`;
  for (const file of row.stack(row.input).filter((copy) => !isFromBase(copy))) {
    row.report(problemAt(file, { severity: 'warning', code: 'blockstate/unknown-block', message }));
  }
}
