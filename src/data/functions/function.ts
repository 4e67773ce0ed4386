import type { Grammar, HasData, Remark } from '../../commands/reader.ts';
import type { Id } from '../../core/identifier.ts';
import { FaultError, type FileLocation } from '../../core/problem.ts';
import { isNumber, type Nbt, type NbtCompound } from '../../formats/nbt/nbt.ts';
import { printSnbt } from '../../formats/nbt/print-snbt.ts';
import { checkLength, type MacroLine } from './lines.ts';

/** What compiling a command may ask of the data, and tell about the command. */
export interface CompileScope {
  readonly grammar: Grammar;
  readonly has: HasData;
  remark(remark: Remark): void;
}

/** Turns a line into whatever the server runs, or throws a `FaultError`. It may depend on nothing but its arguments. */
export type CompileCommand<Command> = (text: string, scope: CompileScope) => Command;

export interface CommandLine<Command> {
  readonly line: number;
  readonly command: Command;
}

export interface DataFunction<Command> {
  readonly id: Id;
  readonly file: FileLocation;
  /** A function that has any is a macro. */
  readonly parameters: readonly string[];
  readonly lines: readonly (CommandLine<Command> | MacroLine)[];
}

let decimals: Intl.NumberFormat | undefined;

/** A function's commands, with its macros filled in. After a `FaultError`, none of the function may run. */
export function commandsOf<Command>(
  { id, parameters, lines }: DataFunction<Command>,
  args: NbtCompound | undefined,
  compile: CompileCommand<Command>,
  scope: CompileScope,
): readonly CommandLine<Command>[] {
  if (parameters.length === 0) return lines as readonly CommandLine<Command>[];
  const missing = parameters.find((name) => !args?.has(name));
  if (missing) throw new FaultError('function/missing-argument', `The function ${id} needs the argument "${missing}".`);
  return lines.map((entry) => {
    if ('command' in entry) return entry;
    const text = entry.parts.map((part, at) => (at % 2 === 0 ? part : substitute(args?.get(part) as Nbt))).join('');
    checkLength(text, entry.line);
    return compileLine(text, entry.line, compile, scope);
  });
}

export function compileLine<Command>(
  text: string,
  line: number,
  compile: CompileCommand<Command>,
  scope: CompileScope,
): CommandLine<Command> {
  try {
    return { line, command: compile(text, scope) };
  } catch (error) {
    throw error instanceof FaultError ? new FaultError(error.code, error.message, line) : error;
  }
}

function substitute(nbt: Nbt): string {
  if (typeof nbt === 'string') return nbt;
  if (typeof nbt === 'boolean') return String(Number(nbt));
  decimals ??= new Intl.NumberFormat('en-US', { useGrouping: false, maximumFractionDigits: 15 });
  return isNumber(nbt) ? decimals.format(nbt.value) : printSnbt(nbt);
}
