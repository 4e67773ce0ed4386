import type { Reference } from '../../commands/arguments.ts';
import { type Command, describeSyntaxError, parseCommand } from '../../commands/command.ts';
import { OPERATOR_LEVEL } from '../../commands/levels.ts';
import { CommandSyntaxError } from '../../commands/reader.ts';
import { FaultError } from '../../core/problem.ts';
import type { CompileScope } from '../../data/functions/function.ts';
import { type GameData, scopeOf } from '../../data/game-data.ts';
import { inlineReader } from '../../data/loot/inline.ts';
import type { Registry } from '../../data/registry.ts';

/** What a reference stands for. */
export function lookUp<Value>(reference: Reference, registry: Registry<Value>): Value | undefined {
  return typeof reference === 'string' ? registry.get(reference) : (reference.inline as Value);
}

/** A line of a function. Throws a `FaultError`. */
export function compileCommand(text: string, scope: CompileScope): Command {
  try {
    const { grammar, has } = scope;
    const command = parseCommand(text, { level: OPERATOR_LEVEL, grammar, has, readInline: inlineReader(grammar) });
    for (const remark of command.remarks) scope.remark(remark);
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
