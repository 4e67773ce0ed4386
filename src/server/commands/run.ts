import { type Command, describeSyntaxError, parseCommand } from '../../commands/command.ts';
import { CommandSyntaxError } from '../../commands/reader.ts';
import type { Outcome } from '../../protocol/messages.ts';
import { runFill, runSetBlock } from './blocks.ts';
import { CommandFailure, type Context } from './context.ts';
import { runTeleport } from './teleport.ts';
import { runChangeTime, runGameRule, runQueryTime } from './time.ts';

/** Returns what to tell the player, or throws a `CommandFailure`. */
type Runner<Kind extends Command['kind']> = (command: Extract<Command, { kind: Kind }>, context: Context) => string;

const RUNNERS: { readonly [Kind in Command['kind']]: Runner<Kind> } = {
  teleport: runTeleport,
  change_time: runChangeTime,
  query_time: runQueryTime,
  gamerule: runGameRule,
  setblock: runSetBlock,
  fill: runFill,
};

export function runCommand(text: string, context: Context): Outcome {
  try {
    const command = parseCommand(text);
    const run = RUNNERS[command.kind] as Runner<Command['kind']>;
    return { ok: true, output: [run(command, context)] };
  } catch (error) {
    if (error instanceof CommandSyntaxError) return { ok: false, output: describeSyntaxError(text, error) };
    if (error instanceof CommandFailure) return { ok: false, output: [error.message] };
    throw error;
  }
}
