import type { Command } from '../../commands/command.ts';
import { CLAUSES, type COMMANDS, type Step } from '../../commands/forms.ts';
import { OPERATOR_LEVEL } from '../../commands/levels.ts';
import { describeLocation, FaultError } from '../../core/problem.ts';
import { type CommandLine, commandsOf, type DataFunction } from '../../data/functions/function.ts';
import { scopeOf } from '../../data/game-data.ts';
import type { NbtCompound } from '../../formats/nbt/nbt.ts';
import { counted } from '../counted.ts';
import { CommandFailure } from '../failure.ts';
import { BLOCK_RUNNERS } from './blocks.ts';
import { BOSSBAR_RUNNERS } from './bossbars.ts';
import { type Clause, fork, scoreOfTest } from './clauses.ts';
import { type compileCommand, compileMacroLine } from './compile.ts';
import type { Context, Reply, Runners } from './context.ts';
import { argumentsOf, DATA_RUNNERS } from './data.ts';
import { ENTITY_RUNNERS } from './entities.ts';
import { ITEM_RUNNERS } from './items.ts';
import { MESSAGE_RUNNERS } from './messages.ts';
import { someFunctions } from './named-functions.ts';
import { PACK_RUNNERS } from './packs.ts';
import { SCORE_DISPLAY_RUNNERS } from './score-displays.ts';
import { SCORE_RUNNERS } from './scores.ts';
import { SUMMON_RUNNERS } from './summon.ts';
import { TEAM_RUNNERS } from './teams.ts';
import { TIME_RUNNERS } from './time.ts';
import { VITAL_RUNNERS } from './vitals.ts';
import { WAYPOINT_RUNNERS } from './waypoints.ts';
import { WEATHER_RUNNERS } from './weather.ts';

type PlainForm = Exclude<keyof typeof COMMANDS, 'function' | 'function_with' | 'return' | 'return_run'>;

const RUNNERS: Runners<PlainForm> = {
  ...BLOCK_RUNNERS,
  ...BOSSBAR_RUNNERS,
  ...DATA_RUNNERS,
  ...ENTITY_RUNNERS,
  ...ITEM_RUNNERS,
  ...MESSAGE_RUNNERS,
  ...PACK_RUNNERS,
  ...SCORE_RUNNERS,
  ...SCORE_DISPLAY_RUNNERS,
  ...SUMMON_RUNNERS,
  ...TEAM_RUNNERS,
  ...TIME_RUNNERS,
  ...VITAL_RUNNERS,
  ...WAYPOINT_RUNNERS,
  ...WEATHER_RUNNERS,
};

export interface Result {
  readonly ok: boolean;
  /** Unset for a function that ended without `return`. */
  readonly value?: number;
  /** It ends the function that it is in. */
  readonly returns?: boolean;
}

/** Compiling this much of a macro counts as one command. */
const CHARACTERS_A_COMMAND = 64;

const FAILED: Result = { ok: false, value: 0 };

/** It yields each function that it calls, and is given its result. So functions nest deeper than the call stack goes. */
export interface Run extends Generator<Run, Result, Result> {}

export function finish(run: Run): Result {
  const stack = [run];
  let result = FAILED;
  while (stack.length > 0) {
    const next = stack[stack.length - 1].next(result);
    if (next.done) {
      result = next.value;
      stack.pop();
    } else stack.push(next.value);
  }
  return result;
}

function tell({ feedback }: Context, text: Reply[1] = []): void {
  if (text instanceof Promise) feedback?.later.push(text);
  else feedback?.lines.push(...[text].flat());
}

function failed(error: unknown, context: Context): Result {
  if (!(error instanceof CommandFailure)) throw error;
  tell(context, error.message);
  return FAILED;
}

/** Undefined for a macro that cannot be filled in, of which nothing runs. */
function linesOf(
  called: DataFunction<Command>,
  args: NbtCompound | undefined,
  context: Context,
): readonly CommandLine<Command>[] | undefined {
  if (called.parameters.length === 0) return called.lines as readonly CommandLine<Command>[];
  context.budget.spend(called.lines.length);
  const { data } = context.game;
  const compile: typeof compileCommand = (text) => {
    context.budget.spend(Math.floor(text.length / CHARACTERS_A_COMMAND));
    return compileMacroLine(text, data);
  };
  try {
    return commandsOf(called, args, compile, scopeOf(data));
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    tell(context, `${describeLocation({ ...called.file, line: error.line })}: ${error.message}`);
    return undefined;
  }
}

function* runFunction(called: DataFunction<Command>, args: NbtCompound | undefined, caller: Context): Run {
  const lines = linesOf(called, args, caller);
  if (!lines) return FAILED;
  const context = { ...caller, permission: OPERATOR_LEVEL, stores: [], feedback: undefined };
  for (const { command } of lines) {
    if (context.budget.isSpent) break;
    const { ok, value, returns } = yield* runCommand(command, context);
    if (returns) return { ok, value };
  }
  return { ok: true };
}

/** Runs a function, or those of a tag. Their results add up. */
export function* callFunctions(
  functions: readonly DataFunction<Command>[],
  args: NbtCompound | undefined,
  context: Context,
): Run {
  let total: Result = { ok: true };
  for (const called of functions) {
    const { ok, value } = yield runFunction(called, args, context);
    if (value !== undefined)
      total = { ok: ok || (total.ok && total.value !== undefined), value: (total.value ?? 0) + value };
  }
  return total;
}

/** `if function` passes at the first function that returns anything but 0. */
function* testFunctions({ function: name, mood }: Step<'if_function'>, context: Context): Run {
  let passed = false;
  try {
    for (const called of someFunctions(name, context))
      passed ||= Boolean((yield runFunction(called, undefined, context)).value);
  } catch (error) {
    return failed(error, context);
  }
  return passed === (mood === 'if') ? { ok: true, value: 1 } : FAILED;
}

function* runLast(step: Step, context: Context): Run {
  try {
    if (step.form === 'return') return step.value === undefined ? FAILED : { ok: true, value: step.value };
    if (step.form === 'function' || step.form === 'function_with') {
      const functions = someFunctions(step.function, context);
      const args = step.form === 'function' ? step.arguments : argumentsOf(step, context);
      const result = yield* callFunctions(functions, args, context);
      const ran = functions.length === 1 ? functions[0].id : counted(functions.length, 'function');
      if (result.ok) tell(context, `Ran ${ran}${result.value === undefined ? '' : `, which returned ${result.value}`}`);
      else if (context.feedback?.lines.length === 0) tell(context, `Ran ${ran}, which failed`);
      return result;
    }
    if ('mood' in step) {
      const value =
        step.form === 'if_function' ? ((yield* testFunctions(step, context)).value ?? 0) : scoreOfTest(step, context);
      tell(context, value > 0 ? 'The test passed' : 'The test failed');
      return { ok: value > 0, value };
    }
    const runner = RUNNERS[step.form as PlainForm] as (step: Step, context: Context) => Reply;
    const [value, text] = runner(step, context);
    tell(context, text);
    return { ok: true, value };
  } catch (error) {
    return failed(error, context);
  }
}

function contextsAfter(step: Exclude<Step, Step<'if_function'>>, context: Context): Context[] {
  if (context.budget.isSpent) return [];
  try {
    if ('mood' in step) return scoreOfTest(step, context) > 0 ? [context] : [];
    const forks = step.form in CLAUSES ? fork(step as Clause, context) : [context];
    context.budget.spend(Math.max(0, forks.length - 1));
    return forks;
  } catch (error) {
    failed(error, context);
    return [];
  }
}

/** As in the game, each clause is applied to all forks before the next, and the last step then runs once for each. */
export function* runCommand({ steps }: Command, start: Context): Run {
  const last = steps.at(-1);
  if (!last || !start.budget.spend()) return FAILED;
  let contexts = [start];
  let returns = false;
  for (const step of steps.slice(0, -1)) {
    returns ||= step.form === 'return_run';
    if (step.form === 'if_function') {
      const passing: Context[] = [];
      for (const context of contexts) if ((yield* testFunctions(step, context)).ok) passing.push(context);
      contexts = passing;
    } else contexts = contexts.flatMap((context) => contextsAfter(step, context));
    if (contexts.length === 0) return { ...FAILED, returns };
  }
  returns ||= last.form === 'return';
  let outcome = FAILED;
  for (const context of returns ? contexts.slice(0, 1) : contexts) {
    if (context.budget.isSpent) break;
    const result = yield* runLast(last, context);
    const { ok, value } = returns && result.value === undefined ? FAILED : result;
    if (value !== undefined) for (const store of context.stores) store(ok, value);
    if (ok || !outcome.ok) outcome = { ok, value };
  }
  return { ...outcome, returns };
}
