import { type Command, describeSyntaxError, parseCommand } from '../../commands/command.ts';
import { OPERATOR_LEVEL, OWNER_LEVEL } from '../../commands/levels.ts';
import { CommandSyntaxError } from '../../commands/reader.ts';
import { FaultError } from '../../core/problem.ts';
import { inlineReader } from '../../data/loot/inline.ts';
import type { Outcome } from '../../protocol/messages.ts';
import type { Game } from '../game.ts';
import type { Player } from '../player.ts';
import { Budget, type Context } from './context.ts';
import { callFunctions, finish, runCommand } from './execute.ts';
import { functionsNamed } from './named-functions.ts';

export { compileCommand } from './compile.ts';

const MOST_LINES = 100;

function contextOf(game: Game, budget: Budget, permission: number, player?: Player): Context {
  const { dimension = game.dimension, pose: origin = game.spawn } = player ?? {};
  return { game: game.in(dimension), budget, permission, entity: player, origin, stores: [] };
}

/** A command typed by a player, or without one, at the console. All but a reload happens before this returns. */
export async function runTyped(text: string, game: Game, player?: Player): Promise<Outcome> {
  const level = player?.connection.permission ?? OWNER_LEVEL;
  let command: Command;
  try {
    const { grammar, has } = game.data;
    command = parseCommand(text, { level, grammar, has, readInline: inlineReader(grammar), isTyped: true });
  } catch (error) {
    if (error instanceof CommandSyntaxError) return { ok: false, output: describeSyntaxError(text, error) };
    if (error instanceof FaultError) return { ok: false, output: [error.message] };
    throw error;
  }
  const skipped = command.remarks.find(({ kind }) => kind === 'not_run');
  if (skipped) return { ok: false, output: [`Not run here: ${skipped.what}`] };

  const budget = new Budget(game);
  const feedback: Context['feedback'] = { lines: [], later: [] };
  const { ok } = finish(runCommand(command, { ...contextOf(game, budget, level, player), feedback }));
  const lines = feedback.lines.slice(0, MOST_LINES);
  if (budget.isSpent && command.steps.length + Number(command.steps[0].form.startsWith('function')) > 1) {
    return { ok: false, output: [budget.complaint] };
  }
  if (!ok && lines.length === 0) lines.push('Nothing was run');
  const later = await Promise.all(feedback.later);
  return { ok: ok && later.every((each) => each.ok), output: [...lines, ...later.flatMap(({ output }) => output)] };
}

/** Runs a function or a `#tag` silently: as and at a player, or else at the spawn. Macros are skipped. */
export function runFunctions(name: string, game: Game, budget: Budget, player?: Player): void {
  const functions = functionsNamed(name, game).filter(({ parameters }) => parameters.length === 0);
  finish(callFunctions(functions, undefined, contextOf(game, budget, OPERATOR_LEVEL, player)));
}
