import { VANILLA } from '../core/built-in.ts';
import { compareIds, type Id } from '../core/identifier.ts';
import type { LayeredMap } from '../core/layered-map.ts';
import type { Fault, Severity } from '../core/problem.ts';
import type { JsonPath } from '../formats/json/parse.ts';
import type { RawFile } from '../packs/pack-files.ts';
import { loadFolder } from '../reload/json-folder.ts';
import type { PrepareContext } from '../reload/prepare-context.ts';
import type { Row, Sources } from '../reload/table.ts';
import type { ResourceFile } from '../resources/snapshot.ts';
import { BaseEntry } from './base-entry.ts';
import type { ReadFile } from './data-cursor.ts';
import type { Entry, ReferenceKind } from './notes.ts';
import type { Registry } from './registry.ts';
import { DATA_RULES } from './rules.ts';
import { tagKey } from './tags/tag-file.ts';
import type { dataTasks, Folder, ValueIn } from './tasks.ts';

export type DataContext = PrepareContext<typeof dataTasks>;
export type Entries<Value = unknown> = LayeredMap<Entry<Value>>;

type FileResult<Name extends Folder> = ReadFile<ValueIn<Name>> | { readonly fault: Fault };

/** Of the base, which is trusted. They are most of its data, and a world opens without them. */
const READ_AT_FIRST_USE: readonly Folder[] = ['structure', 'loot_table', 'recipe'];

export async function parseFiles<Name extends Folder>(
  context: DataContext,
  folder: Name,
  files: readonly ResourceFile[],
): Promise<FileResult<Name>[]> {
  const { grammarOf } = context.shared.get(DATA_RULES);
  const grammars = files.map(({ pack }) => grammarOf(pack));
  const runs = [...new Set(grammars)].map(async (grammar) => {
    const params = { folder, version: grammar.version };
    const own = files.filter((_, at) => grammars[at] === grammar);
    return [grammar, (await context.runOnEach('readDataFiles', own, params)).values()] as const;
  });
  const results = new Map(await Promise.all(runs));
  return grammars.map((grammar) => results.get(grammar)?.next().value as FileResult<Name>);
}

/** `severity` is that of a bad file, and `outcome` says what becomes of it. */
export function loadEntries<Name extends Folder>(
  context: DataContext,
  directory: Name,
  {
    severity = 'fatal',
    extension = '.json',
    outcome,
  }: { severity?: Severity; extension?: string; outcome?: string } = {},
): Promise<Entries<ValueIn<Name>>> {
  return loadFolder<Entry<ValueIn<Name>>, typeof dataTasks>(context, {
    directory,
    extension,
    severity,
    async parse(files) {
      const isPutOff = (file: ResourceFile): boolean => file.pack === VANILLA && READ_AT_FIRST_USE.includes(directory);
      const [results, raw] = await Promise.all([
        parseFiles(
          context,
          directory,
          files.filter((file) => !isPutOff(file)),
        ),
        context.read(files.filter(isPutOff)),
      ]);
      const [parsed, unparsed] = [results.values(), raw.values()];
      const grammar = context.shared.get(DATA_RULES).grammarOf(VANILLA);
      return files.map((file) => {
        if (isPutOff(file)) return { value: new BaseEntry(directory, file, unparsed.next().value as RawFile, grammar) };
        const result = parsed.next().value as FileResult<Name>;
        if ('fault' in result) {
          return outcome ? { fault: { ...result.fault, message: `${result.fault.message} ${outcome}` } } : result;
        }
        const { value, references, notRun, unchecked, faults } = result;
        return { value: { value, references, notRun, unchecked, file }, faults };
      });
    },
  });
}

/** The lines of places in files that have parsed. Each file is read again, once: only faults need their lines. */
export async function linesOf(
  context: DataContext,
  places: readonly { readonly file: ResourceFile; readonly path: JsonPath }[],
): Promise<number[]> {
  const paths = new Map<ResourceFile, JsonPath[]>();
  for (const { file, path } of places) if (!paths.get(file)?.push(path)) paths.set(file, [path]);
  const results = await context.runOnFiles(
    'findJsonLines',
    [...paths].map(([file, params]) => ({ files: [file], params })),
  );
  const lines = new Map([...paths.keys()].map((file, at) => [file, results[at].values()]));
  return places.map(({ file }) => lines.get(file)?.next().value as number);
}

/** For a row whose sources are named by the kinds of reference, with all tags under 'tags'. */
export function lookUp(row: Row<unknown, Sources>, kind: ReferenceKind, id: Id): unknown {
  return kind.startsWith('tags/') ? row.from('tags', tagKey(kind.slice('tags/'.length), id)) : row.from(kind, id);
}

export function registryOf<Value>(entries: Entries<Value>): Registry<Value> {
  let ids: readonly Id[] | undefined;
  return {
    size: entries.size,
    get: (id) => entries.get(id)?.value,
    has: (id) => entries.has(id),
    keys() {
      ids ??= [...entries.keys()].sort(compareIds);
      return ids;
    },
  };
}
