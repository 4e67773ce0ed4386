import type { Reference } from '../../commands/arguments.ts';
import { type Command, describeSyntaxError, parseCommand } from '../../commands/command.ts';
import { CommandSyntaxError } from '../../commands/reader.ts';
import { OPERATOR_LEVEL } from '../../commands/tree.ts';
import type { Json } from '../../core/item-stack.ts';
import { FaultError } from '../../core/problem.ts';
import type { CompileScope } from '../../data/functions/function.ts';
import { type GameData, scopeOf } from '../../data/game-data.ts';
import { parseCondition, parseDialog, parseLootTable, parseModifier } from '../../data/loot/inline.ts';
import type { Registry } from '../../data/registry.ts';

const inlined = new WeakMap<object, unknown>();

/** What a reference stands for. One that is spelled out is read once, and may throw a `FaultError` then. */
export function lookUp<Value>(
  reference: Reference,
  registry: Registry<Value> | undefined,
  parse: (json: Json) => Value,
): Value | undefined {
  if (typeof reference === 'string') return registry?.get(reference);
  if (!inlined.has(reference)) inlined.set(reference, parse(reference.inline));
  return inlined.get(reference) as Value;
}

/** Throws a `FaultError` if data that the command spells out is not valid. */
export function checkInlineData({ steps }: Command): void {
  for (const step of steps) {
    if ('predicate' in step) lookUp(step.predicate, undefined, parseCondition);
    if ('modifier' in step && step.modifier) lookUp(step.modifier, undefined, parseModifier);
    if ('dialog' in step) lookUp(step.dialog, undefined, parseDialog);
    if ('table' in step && step.table) lookUp(step.table, undefined, parseLootTable);
  }
}

/** A line of a function. Throws a `FaultError`. */
export function compileCommand(text: string, scope: CompileScope): Command {
  try {
    const command = parseCommand(text, { level: OPERATOR_LEVEL, has: scope.has });
    checkInlineData(command);
    for (const { kind, what } of command.remarks) scope[kind === 'not_run' ? 'notRun' : 'oldDialect'](what);
    return command;
  } catch (error) {
    if (!(error instanceof CommandSyntaxError)) throw error;
    throw new FaultError('function/syntax', `${describeSyntaxError(text, error).join(', at: ')}.`);
  }
}

const MOST_CACHED_CHARACTERS = 4_000_000;
const macroLines = new WeakMap<GameData, { readonly commands: Map<string, Command>; characters: number }>();

/** A macro's line, filled in. An animation that loops makes the same lines again, so they are kept for a while. */
export function compileMacroLine(text: string, data: GameData): Command {
  let cache = macroLines.get(data);
  if (!cache || cache.characters > MOST_CACHED_CHARACTERS) {
    cache = { commands: new Map(), characters: 0 };
    macroLines.set(data, cache);
  }
  const known = cache.commands.get(text);
  if (known) return known;
  const command = compileCommand(text, scopeOf(data));
  cache.commands.set(text, command);
  cache.characters += text.length;
  return command;
}
