import type { CommandNode } from '../core/command-tree.ts';
import { anyOf } from './any-of.ts';
import { ARGUMENTS, type ArgumentName } from './arguments.ts';
import type { Step } from './forms.ts';
import { checkCommand } from './grammar/check-command.ts';
import { levelOf } from './levels.ts';
import {
  type CheckedCommand,
  CommandSyntaxError,
  type Grammar,
  Reader,
  type ReadScope,
  type Remark,
} from './reader.ts';
import { commandNodes, LINK, ROOT } from './tree.ts';

/** What a line means. */
export interface Command {
  /** The clauses of `execute`, then what they lead to. None if any part is not run here: it is skipped whole. */
  readonly steps: readonly Step[];
  readonly remarks: readonly Remark[];
}

export interface ParseOptions extends Omit<ReadScope, 'isStrict'> {
  /** The permission level of whoever wrote it. */
  readonly level: number;
  readonly grammar: Grammar;
  /** Typed, and not in a function: it may also be a form that only Restitch has, and be loosely spaced. */
  readonly isTyped?: boolean;
}

/** A way through the tree, as far as the end of one step. */
interface Path {
  readonly node: CommandNode;
  readonly cursor: number;
  readonly values: Readonly<Record<string, unknown>>;
  readonly remarks: readonly Remark[];
}

const NODES = commandNodes({});

function unexpected({ node, cursor }: Path, text: string): CommandSyntaxError {
  const reader = new Reader(text, cursor);
  const found = reader.token();
  if (node === NODES[ROOT] && found) return reader.fault(`Unknown command '${found}': /help lists the commands`);
  if (node === NODES[ROOT]) return reader.expected('a command', found);
  const labels = node.next.flatMap((index) => {
    const { literal, argument } = NODES[index];
    const words = literal ? [literal] : [...(ARGUMENTS[argument as ArgumentName].words ?? [])];
    return literal || (words.length > 1 && words.length < 6) ? words : `<${argument}>`;
  });
  return reader.expected(anyOf(new Set(node.ends ? ['the end of the command', ...labels] : labels)), found);
}

/** As in the game, a word that fits rules out the arguments. If none leads to an end, the farthest error is thrown. */
function follow(path: Path, text: string, scope: ReadScope): Path {
  const { node, cursor } = path;
  if (cursor === text.length ? node.ends : node.redirect !== undefined) return path;
  if (cursor === text.length)
    throw unexpected({ ...path, node: node.redirect === undefined ? node : NODES[node.redirect] }, text);
  const ahead = new Reader(text, cursor);
  const word = ahead.word();
  const literal = node.next.find((index) => NODES[index].literal === word);
  if (literal !== undefined) return follow({ ...path, node: NODES[literal], cursor: ahead.cursor }, text, scope);
  const errors: CommandSyntaxError[] = [];
  for (const index of node.next) {
    const { argument } = NODES[index];
    if (argument === undefined) continue;
    try {
      const reader = new Reader(text, cursor, scope);
      const values = { ...path.values, [argument]: ARGUMENTS[argument as ArgumentName].read(reader) };
      const remarks = [...path.remarks, ...reader.remarks];
      return follow({ node: NODES[index], cursor: reader.cursor, values, remarks }, text, scope);
    } catch (error) {
      if (!(error instanceof CommandSyntaxError)) throw error;
      errors.push(error);
    }
  }
  const [best] = errors.sort((a, b) => b.cursor - a.cursor || Number(a.isVague) - Number(b.isVague));
  // A mistyped word is better answered with all the words that fit than with one argument's complaint.
  const wordsFit = node.next.some((index) => NODES[index].literal) && /^[a-z]/.test(word);
  throw best && (best.cursor > cursor || !wordsFit || !best.isVague) ? best : unexpected(path, text);
}

/** Reads a command by the forms that are run here. Gives the error, if it is none of them. */
function readSteps(text: string, options: ParseOptions): Command | CommandSyntaxError {
  const steps: Step[] = [];
  const remarks: Remark[] = [];
  let cursor = new Reader(text, /^\s*\/?/.exec(text)?.[0].length).cursor;
  let start = ROOT;
  try {
    do {
      const reader = new Reader(text, cursor);
      const name = reader.word();
      const isCommand = start === ROOT && NODES[ROOT].next.some((index) => NODES[index].literal === name);
      if (isCommand && levelOf(name) > options.level) {
        return reader.fault(
          `The command ${name} needs permission level ${levelOf(name)}, and this is run at ${options.level}`,
        );
      }
      const path = follow({ node: NODES[start], cursor, values: {}, remarks: [] }, text, options);
      const { form, redirect = ROOT } = path.node;
      remarks.push(...path.remarks);
      if (form !== LINK) steps.push({ ...path.values, form } as Step);
      cursor = path.cursor;
      start = redirect;
    } while (cursor < text.length);
  } catch (error) {
    if (error instanceof CommandSyntaxError) return error;
    throw error;
  }
  return { steps: remarks.some(({ kind }) => kind === 'not_run') ? [] : steps, remarks };
}

function notRun({ parts, remarks }: CheckedCommand, { cursor }: CommandSyntaxError): Command {
  const { name } = parts.find(({ end }) => cursor < end) ?? parts[parts.length - 1];
  return { steps: [], remarks: [{ kind: 'not_run', what: `the command ${name}` }, ...remarks] };
}

/**
 * The version's own tree says whether a command is valid, and our forms what it does here. Takes it with or without
 * its slash. Throws a `CommandSyntaxError`, or a `FaultError` for data that it spells out.
 */
export function parseCommand(text: string, options: ParseOptions): Command {
  const { grammar, level, has, readInline, isTyped } = options;
  const ours = readSteps(text, options);
  const isRun = !(ours instanceof CommandSyntaxError);
  if (isTyped && isRun) return ours;
  try {
    const checked = checkCommand(text, level, { grammar, has, readInline, isStrict: !isTyped });
    return isRun ? { steps: ours.steps, remarks: [...ours.remarks, ...checked.remarks] } : notRun(checked, ours);
  } catch (error) {
    if (!isTyped || isRun || !(error instanceof CommandSyntaxError)) throw error;
    // At the same place, the game knows better what else would fit, unless nothing does.
    throw ours.cursor > error.cursor || (ours.cursor === error.cursor && ours.cursor <= 1) ? ours : error;
  }
}

const CONTEXT_LENGTH = 24;
const MOST_SHOWN = 80;

/** The cause, and then the text up to the end of the token at fault. */
export function describeSyntaxError(text: string, { message, cursor }: CommandSyntaxError): string[] {
  const start = Math.max(0, cursor - CONTEXT_LENGTH);
  const token = new Reader(text, cursor).token().slice(0, MOST_SHOWN);
  return [message, `${start > 0 ? '...' : ''}${text.slice(start, cursor)}${token}<--[HERE]`];
}
