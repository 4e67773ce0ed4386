import { type Fill, fill, type SetBlock, setblock } from './blocks.ts';
import { type CommandSyntaxError, Reader } from './reader.ts';
import { type Teleport, teleport } from './teleport.ts';
import { type ChangeTime, type GameRule, gamerule, type QueryTime, time } from './time.ts';
import { type Branch, parseBranches } from './tree.ts';

/** What a command means, as plain data. A new one needs a member here, a root below and a runner in the server. */
export type Command = Teleport | ChangeTime | QueryTime | GameRule | SetBlock | Fill;

const ROOTS = new Map<string, () => readonly Branch<Command>[]>(
  Object.entries({ fill, gamerule, setblock, teleport, time, tp: teleport }),
);

/** Takes a command with or without its slash. Throws a `CommandSyntaxError`. */
export function parseCommand(text: string): Command {
  const reader = new Reader(text);
  const name = reader.token().replace(/^\//, '');
  const root = ROOTS.get(name);
  if (!root) throw reader.fault(`Unknown command '${name}'. The commands are ${[...ROOTS.keys()].join(', ')}`);
  return parseBranches(root(), text, reader.cursor);
}

const CONTEXT_LENGTH = 24;

/** The cause, and then the text up to the end of the token at fault. */
export function describeSyntaxError(text: string, { message, cursor }: CommandSyntaxError): string[] {
  const start = Math.max(0, cursor - CONTEXT_LENGTH);
  return [message, `${start > 0 ? '...' : ''}${text.slice(start, cursor)}${new Reader(text, cursor).token()}<--[HERE]`];
}
