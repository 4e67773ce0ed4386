import type { Command } from '../../commands/command.ts';
import { namespaceOf, pathOf } from '../../core/identifier.ts';
import { describeProblem } from '../../core/problem.ts';
import type { DataFunction } from '../../data/functions/function.ts';
import { fail } from '../failure.ts';
import type { Game } from '../game.ts';
import type { Context } from './context.ts';

/** The function with an id, or those of a `#tag` in its order. */
export function functionsNamed(name: string, { data }: Game): DataFunction<Command>[] {
  const ids = name.startsWith('#') ? [...(data.tags.get('function', name.slice(1)) ?? [])] : [name];
  return ids.flatMap((id) => data.functions.get(id) ?? []);
}

/** At least one. A function hears no answer, so only a typed command is worth the search for a cause. */
export function someFunctions(name: string, { game, feedback }: Context): DataFunction<Command>[] {
  const functions = functionsNamed(name, game);
  return functions.length > 0 ? functions : fail(feedback ? whyAbsent(name, game) : '');
}

function whyAbsent(name: string, { data, packs }: Game): string {
  const id = name.replace(/^#/, '');
  if (id !== name && data.tags.get('function', id)) return `The tag ${name} holds no functions`;
  const file = id === name ? `function/${pathOf(id)}.mcfunction` : `tags/function/${pathOf(id)}.json`;
  const path = `data/${namespaceOf(id)}/${file}`;
  const cause = packs.problems.find((problem) => problem.severity === 'error' && problem.path.endsWith(path));
  return cause ? `${name} did not load. ${describeProblem(cause)}` : `Unknown function ${name}`;
}
