import { type Id, namespaceOf } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { problemAt } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { isReshapedAfter, rulesFor, todaysName } from '../../core/version-rules.ts';
import type { Row } from '../../reload/table.ts';
import type { FileJob } from '../../reload/tasks.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import { isFromBase } from '../base-pack.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { type Blockstate, stateSpaceOf } from './blockstate.ts';
import type { ModelsContext } from './findings.ts';
import type { ModelFile } from './model.ts';

export interface LoadedBlockstate extends Blockstate {
  /** Bottom first. */
  readonly files: readonly ResourceFile[];
}

/** For the rows of a listing: one job for each winning copy. */
export async function fileJobsOf<Params>(rows: readonly Row<Id>[], params: Params): Promise<FileJob<Params>[]> {
  const jobs: FileJob<Params>[] = [];
  await forEachSliced(rows, (row) => jobs.push({ files: [row.get(row.input) as ResourceFile], params }));
  return jobs;
}

export async function loadModels(context: ModelsContext, resourceFormat: number): Promise<LayeredMap<ModelFile>> {
  return context.table({
    name: 'models',
    rows: await context.listing('models', '.json'),
    inputs: [resourceFormat],
    async compute(rows) {
      const jobs = await fileJobsOf(rows, resourceFormat);
      const contents = await context.runOnFiles('parseModels', jobs);
      return rows.map(({ key }, at) => ({ id: key, file: jobs[at].files[0], content: contents[at] }));
    },
  });
}

/** By the name that the version gives each block. Files for blocks that the game lacks are not read. */
export async function loadBlockstates(
  context: ModelsContext,
  resourceFormat: number,
): Promise<LayeredMap<LoadedBlockstate>> {
  const { everyBlock } = rulesFor(resourceFormat);
  const { judgedFormat } = context.shared.get(ASSET_SETTINGS);
  return context.table({
    name: 'blockstates',
    rows: await context.listing('blockstates', '.json'),
    inputs: [resourceFormat, judgedFormat],
    async compute(rows) {
      const jobs: BlockstateJob[] = [];
      const unknown: Row<Id>[] = [];
      await forEachSliced(rows, (row, at) => {
        const id = todaysName(resourceFormat, row.key);
        const files = row.stack(row.input);
        if (!id || !stateSpaceOf(id) || !(everyBlock || files.some(isFromBase))) unknown.push(row);
        else if (!isReshapedAfter(resourceFormat, id)) jobs.push({ row, at, files, params: { id, resourceFormat } });
      });
      await reportUnknownBlocks(unknown, judgedFormat);
      const results = await context.runOnFiles('parseBlockstates', jobs);
      const values = new Array<LoadedBlockstate | undefined>(rows.length);
      await forEachSliced(jobs, ({ row, at, files }, job) => {
        const { packed, mentions, faults } = results[job];
        for (const { copy, fault } of faults) row.report(problemAt(files[copy], fault));
        values[at] = { packed, mentions, faults, files };
      });
      return values;
    },
  });
}

interface BlockstateJob extends FileJob<{ id: Id; resourceFormat: number }> {
  readonly row: Row<Id>;
  /** Among the rows. */
  readonly at: number;
}

/** Other namespaces hold the blocks of mods, which is no slip. The advice tells another version's name as a moved file. */
async function reportUnknownBlocks(rows: readonly Row<Id>[], judged: number | undefined): Promise<void> {
  for (const row of rows.filter(({ key }) => namespaceOf(key) === 'minecraft')) {
    const files = row.stack(row.input).filter((copy) => !isFromBase(copy));
    if (files.length === 0) continue;
    const { whatMoved } = await import('../moves/moves.ts');
    if (judged !== undefined && [0, Infinity].some((from) => whatMoved(row.input, from, judged)?.left)) continue;
    const message = `This version has no block ${row.key}, so the game ignores this file. If the block was renamed, rename the file too.`;
    for (const file of files) {
      row.report(problemAt(file, { severity: 'warning', code: 'blockstate/unknown-block', message }));
    }
  }
}
