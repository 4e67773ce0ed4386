import type { Id } from '../core/identifier.ts';
import type { LayeredMap } from '../core/layered-map.ts';
import { type Fault, problemAt, type Severity } from '../core/problem.ts';
import { nextSlice, sliceIsSpent } from '../core/time-slice.ts';
import type { JsonDocument } from '../formats/json/parse.ts';
import type { ResourceFile } from '../resources/snapshot.ts';
import { runInBatches } from './file-batches.ts';
import type { Preparer } from './listener.ts';
import type { PrepareContext } from './prepare-context.ts';
import { orFault, readJson } from './read-json.ts';
import type { TaskTable } from './tasks.ts';

/** What became of one file: a value, perhaps with remarks, or the reason that there is none. */
export type Parsed<Value> = { readonly value: Value; readonly faults?: readonly Fault[] } | { readonly fault: Fault };

export interface FolderSpec<Value> {
  /** Inside every namespace: 'recipe'. */
  readonly directory: string;
  readonly extension: string;
  /** Of a file that does not parse. It is left out in any case. */
  readonly severity: Severity;
  /** Settings that parsing depends on, compared by identity. */
  readonly inputs?: readonly unknown[];
  /** Gets the files that are new or changed, all at once, so that it can batch them. One result for each. */
  parse(files: readonly ResourceFile[]): Promise<readonly Parsed<Value>[]>;
}

export interface JsonFolderOptions<Value> {
  readonly name: string;
  /** Inside every namespace: 'monsters' gives 'a:monsters/cave/bat.json' the id 'a:cave/bat'. */
  readonly directory: string;
  /** Depends on the document alone. Refuses it by throwing `document.fault(...)`, or through a `JsonCursor`. */
  parse(document: JsonDocument): Value;
}

/**
 * The listener shape "every JSON file in a folder": the winning copy of each, parsed, by id. A bad file is an error
 * and is left out. `parse` runs on the calling thread, in slices; to use the pool, give `loadFolder` a task.
 */
export function jsonFolder<Value>({ name, directory, parse }: JsonFolderOptions<Value>): Preparer<LayeredMap<Value>> {
  return {
    name,
    prepare: (context) =>
      loadFolder(context, {
        directory,
        extension: '.json',
        severity: 'error',
        parse: (files) =>
          runInBatches(
            files.map((file) => ({ files: [file], params: null })),
            {
              read: (batch) => context.read(batch),
              submit: async (load) =>
                mapSliced(await load(), (job) => orFault(() => ({ value: parse(readJson(job.files[0], 'strict')) }))),
            },
          ) as Promise<Parsed<Value>[]>,
      }),
  };
}

/** The winning copy of every file in a folder, parsed, by id. The very same map while none of them changes. */
export async function loadFolder<Value, Tasks extends TaskTable>(
  context: PrepareContext<Tasks>,
  { directory, extension, severity, inputs, parse }: FolderSpec<Value>,
): Promise<LayeredMap<Value>> {
  return context.table<Id, Value>({
    name: directory,
    rows: await context.listing(directory, extension),
    inputs,
    async compute(rows) {
      const files = rows.map((row) => row.get(row.input) as ResourceFile);
      return (await parse(files)).map((result, at) => {
        const faults = 'fault' in result ? [{ ...result.fault, severity }] : (result.faults ?? []);
        for (const fault of faults) rows[at].report(problemAt(files[at], fault));
        return 'fault' in result ? undefined : result.value;
      });
    },
  });
}

/** For steps as long as parsing a file: the clock is read before each. */
export async function mapSliced<Item, Result>(items: readonly Item[], map: (item: Item) => Result): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    if (sliceIsSpent()) await nextSlice();
    results.push(map(item));
  }
  return results;
}
