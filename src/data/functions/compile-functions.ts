import type { HasData, Remark } from '../../commands/reader.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { type Missing, problemAt } from '../../core/problem.ts';
import { mapSliced } from '../../reload/json-folder.ts';
import { orFault } from '../../reload/read-json.ts';
import type { Row, Sources } from '../../reload/table.ts';
import { type DataContext, lookUp } from '../folders.ts';
import { type Entry, missingData, notesOf } from '../notes.ts';
import { DATA_RULES } from '../rules.ts';
import { type CompileCommand, type CompileScope, compileLine, type DataFunction } from './function.ts';
import type { SourceLine } from './lines.ts';

type Source = Entry<readonly SourceLine[]>;

/** A function is compiled again when its file changes, or something that one of its commands asked for. */
export function compileFunctions<Command>(
  context: DataContext,
  rows: LayeredMap<Source>,
  sources: Sources,
  compile: CompileCommand<Command>,
): Promise<LayeredMap<Entry<DataFunction<Command>>>> {
  return context.table({
    name: 'compiled functions',
    rows,
    sources,
    inputs: [compile],
    compute: (outdated) => mapSliced(outdated, (row) => compileFunction(context, row, compile)),
  });
}

function compileFunction<Command>(
  { shared }: DataContext,
  row: Row<Source, Sources>,
  compile: CompileCommand<Command>,
): Entry<DataFunction<Command>> | undefined {
  const { file, value: source } = row.input;
  const { grammarOf, exists } = shared.get(DATA_RULES);
  const grammar = grammarOf(file.pack);
  const remarks: { readonly remark: Remark; readonly line: number }[] = [];
  let missing: Missing | undefined;
  const has: HasData = (kind, id) => {
    const found = exists(kind, id, lookUp(row, kind, id) !== undefined);
    if (found === false) missing = missingData({ kind, id });
    return found;
  };
  const lines = orFault(() =>
    source.map((entry) => {
      const scope: CompileScope = { grammar, has, remark: (remark) => remarks.push({ remark, line: entry.line }) };
      missing = undefined;
      if ('parts' in entry) {
        scope.remark({ kind: 'unchecked', what: 'macro lines, which the game too parses only as they run' });
        return entry;
      }
      return compileLine(entry.text, entry.line, compile, scope);
    }),
  );
  if ('fault' in lines) {
    row.report(
      problemAt(file, { ...lines.fault, missing, message: `${lines.fault.message} The function is left out.` }),
    );
    return undefined;
  }
  const { faults, ...notes } = notesOf(remarks, ({ line }) => line, `${grammar.version.id} leaves the function out`);
  for (const fault of faults) row.report(problemAt(file, fault));
  const names = source.flatMap((entry) => ('parts' in entry ? entry.parts.filter((_, at) => at % 2 === 1) : []));
  const value = { id: row.key, file, parameters: [...new Set(names)], lines };
  return { value, file, ...notes, references: [] };
}
