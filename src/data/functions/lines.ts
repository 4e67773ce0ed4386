import { FaultError } from '../../core/problem.ts';

export interface MacroLine {
  readonly line: number;
  /** Text and parameters' names in turn, beginning and ending with text. */
  readonly parts: readonly string[];
}

export type SourceLine = { readonly line: number; readonly text: string } | MacroLine;

const MOST_CHARACTERS = 2_000_000;

/** A function's commands and macros, each with the line that it begins on. Throws a `FaultError`. */
export function splitFunction(source: string, hasMacros = true): SourceLine[] {
  const rows = source.split(/\r\n?|\n/);
  if (rows.at(-1) === '') rows.pop();
  const lines: SourceLine[] = [];
  for (let at = 0; at < rows.length; at++) {
    const line = at + 1;
    const pieces = [trim(rows[at])];
    while (hasMacros && pieces[pieces.length - 1].endsWith('\\')) {
      if (++at === rows.length) throw invalid('The last line ends in \\, but nothing follows. Remove the \\.', at);
      pieces.push((pieces.pop() as string).slice(0, -1), trim(rows[at]));
    }
    const text = pieces.join('');
    checkLength(text, line);
    if (text.startsWith('//')) throw invalid('A comment begins with #, not with //.', line);
    if (text.startsWith('/')) throw invalid('A command in a function has no leading /. Remove it.', line);
    if (text.startsWith('$') && !hasMacros) throw invalid('Macro lines came with 1.20.2.', line);
    if (text.startsWith('$')) lines.push({ line, parts: splitMacro(text.slice(1), line) });
    else if (text !== '' && !text.startsWith('#')) lines.push({ line, text });
  }
  return lines;
}

export function checkLength(command: string, line: number): void {
  if (command.length > MOST_CHARACTERS) throw invalid('The command is past the limit of 2,000,000 characters.', line);
}

function splitMacro(text: string, line: number): string[] {
  const [start, ...rest] = text.split('$(');
  if (rest.length === 0) throw invalid('A line that begins with $ needs a $(name). Add one, or remove the $.', line);
  return [
    start,
    ...rest.flatMap((piece) => {
      const name = /^[\p{L}\p{Nd}_]+(?=\))/u.exec(piece)?.[0];
      if (!name) throw invalid('A $( must be followed by a name of letters, digits and _, and then by ).', line);
      return [name, piece.slice(name.length + 1)];
    }),
  ];
}

/** As Java trims: control characters go, and a no-break space stays. */
function trim(row: string): string {
  let [start, end] = [0, row.length];
  while (start < end && row[start] <= ' ') start++;
  while (end > start && row[end - 1] <= ' ') end--;
  return row.slice(start, end);
}

function invalid(message: string, line: number): FaultError {
  return new FaultError('function/invalid', message, line);
}
