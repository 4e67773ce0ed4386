import type { CommandNode } from '../core/command-tree.ts';
import { ARGUMENTS, type ArgumentName } from './arguments.ts';
import type { Step } from './forms.ts';
import { CommandSyntaxError, type HasData, Reader, type Remark } from './reader.ts';
import { commandNodes, IDLE, LINK, levelOf, ROOT } from './tree.ts';

/** What a line means. */
export interface Command {
  /** The clauses of `execute`, then what they lead to. None if any part is not run here: it is skipped whole. */
  readonly steps: readonly Step[];
  readonly remarks: readonly Remark[];
}

export interface ParseOptions {
  /** The permission level of whoever wrote it. */
  readonly level: number;
  readonly has?: HasData;
}

/** A way through the tree, as far as the end of one step. */
interface Path {
  readonly node: CommandNode;
  readonly cursor: number;
  readonly literals: readonly string[];
  readonly values: Readonly<Record<string, unknown>>;
  readonly remarks: readonly Remark[];
}

const NODES = commandNodes({ idle: true });
const ANY_OF = new Intl.ListFormat('en-GB', { type: 'disjunction' });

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
  return reader.expected(ANY_OF.format(new Set(node.ends ? ['the end of the command', ...labels] : labels)), found);
}

/** As in the game, a word that fits rules out the arguments. If none leads to an end, the farthest error is thrown. */
function follow(path: Path, text: string, has?: HasData): Path {
  const { node, cursor } = path;
  if (cursor === text.length ? node.ends : node.redirect !== undefined) return path;
  if (cursor === text.length)
    throw unexpected({ ...path, node: node.redirect === undefined ? node : NODES[node.redirect] }, text);
  const ahead = new Reader(text, cursor);
  const word = ahead.word();
  const literal = node.next.find((index) => NODES[index].literal === word);
  if (literal !== undefined) {
    return follow(
      { ...path, node: NODES[literal], cursor: ahead.cursor, literals: [...path.literals, word] },
      text,
      has,
    );
  }
  const errors: CommandSyntaxError[] = [];
  for (const index of node.next) {
    const { argument } = NODES[index];
    if (argument === undefined) continue;
    try {
      const reader = new Reader(text, cursor, has);
      const values = { ...path.values, [argument]: ARGUMENTS[argument as ArgumentName].read(reader) };
      const remarks = [...path.remarks, ...reader.remarks];
      const literals = argument === 'mood' ? [...path.literals, 'if'] : path.literals;
      return follow({ node: NODES[index], cursor: reader.cursor, literals, values, remarks }, text, has);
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

/** Takes a command with or without its slash. Throws a `CommandSyntaxError`. */
export function parseCommand(text: string, { level, has }: ParseOptions): Command {
  const steps: Step[] = [];
  const remarks: Remark[] = [];
  let cursor = new Reader(text, /^\s*\/?/.exec(text)?.[0].length).cursor;
  let start = ROOT;
  do {
    const reader = new Reader(text, cursor);
    const name = reader.word();
    const isCommand = start === ROOT && NODES[ROOT].next.some((index) => NODES[index].literal === name);
    if (isCommand && levelOf(name) > level) {
      throw reader.fault(`The command ${name} needs permission level ${levelOf(name)}, and this is run at ${level}`);
    }
    const path = follow({ node: NODES[start], cursor, literals: [], values: {}, remarks: [] }, text, has);
    const { form, redirect = ROOT } = path.node;
    remarks.push(...path.remarks);
    if (form === IDLE) {
      remarks.push({
        kind: 'not_run',
        what: `the command ${start === ROOT ? '' : 'execute '}${path.literals.join(' ')}`,
      });
    } else if (form !== LINK) steps.push({ ...path.values, form } as Step);
    cursor = path.cursor;
    start = redirect;
  } while (cursor < text.length);
  return { steps: remarks.some(({ kind }) => kind === 'not_run') ? [] : steps, remarks };
}

const CONTEXT_LENGTH = 24;
const MOST_SHOWN = 80;

/** The cause, and then the text up to the end of the token at fault. */
export function describeSyntaxError(text: string, { message, cursor }: CommandSyntaxError): string[] {
  const start = Math.max(0, cursor - CONTEXT_LENGTH);
  const token = new Reader(text, cursor).token().slice(0, MOST_SHOWN);
  return [message, `${start > 0 ? '...' : ''}${text.slice(start, cursor)}${token}<--[HERE]`];
}
