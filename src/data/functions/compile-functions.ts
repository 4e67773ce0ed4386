import type { LayeredMap } from '../../core/layered-map.ts';
import { problemAt } from '../../core/problem.ts';
import { mapSliced } from '../../reload/json-folder.ts';
import { orFault } from '../../reload/read-json.ts';
import type { Row, Sources } from '../../reload/table.ts';
import { type DataContext, lookUp } from '../folders.ts';
import { dialectWarning, type Entry } from '../notes.ts';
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
    compute: (outdated) => mapSliced(outdated, (row) => compileFunction(row, compile)),
  });
}

function compileFunction<Command>(
  row: Row<Source, Sources>,
  compile: CompileCommand<Command>,
): Entry<DataFunction<Command>> | undefined {
  const { file, value: source } = row.input;
  const notRun = new Set<string>();
  const oldForms = new Map<string, number>();
  const lines = orFault(() =>
    source.map((entry) => {
      if ('parts' in entry) return entry;
      const scope: CompileScope = {
        has: (kind, id) => lookUp(row, kind, id) !== undefined,
        notRun: (what) => notRun.add(what),
        oldDialect: (what) => oldForms.set(what, oldForms.get(what) ?? entry.line),
      };
      return compileLine(entry.text, entry.line, compile, scope);
    }),
  );
  if ('fault' in lines) {
    row.report(problemAt(file, { ...lines.fault, message: `${lines.fault.message} The function is left out.` }));
    return undefined;
  }
  if (oldForms.size > 0) row.report(problemAt(file, dialectWarning(oldForms.keys(), Math.min(...oldForms.values()))));
  const names = source.flatMap((entry) => ('parts' in entry ? entry.parts.filter((_, at) => at % 2 === 1) : []));
  const value = { id: row.key, file, parameters: [...new Set(names)], lines };
  return { value, file, notRun: [...notRun], references: [] };
}
