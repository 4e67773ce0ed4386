import type { CommandNode, CommandTree, Completion } from '../core/command-tree.ts';
import { ARGUMENTS, type ArgumentType } from './arguments.ts';
import { CommandSyntaxError, Reader } from './reader.ts';
import { ROOT } from './tree.ts';

const TYPES: ReadonlyMap<string | undefined, ArgumentType<unknown>> = new Map(Object.entries(ARGUMENTS));
const MOST_SUGGESTIONS = 200;

/** Where the text goes on after a node, if it has the whole of that node and a space. */
function after({ literal, argument }: CommandNode, text: string, cursor: number): number | undefined {
  const reader = new Reader(text, cursor);
  if (reader.atEnd) return undefined;
  try {
    if (literal === undefined) TYPES.get(argument)?.read(reader);
    else if (reader.word() !== literal) return undefined;
  } catch (error) {
    if (error instanceof CommandSyntaxError) return undefined;
    throw error;
  }
  const isPast = reader.cursor > cursor && argument !== 'message' && /\s/.test(text[reader.cursor - 1]);
  return isPast ? reader.cursor : undefined;
}

function wordsOf({ literal, argument }: CommandNode, ids: CommandTree['ids']): string[] {
  const type = TYPES.get(argument);
  return literal === undefined ? [...(type?.words ?? []), ...(ids[type?.ids ?? ''] ?? [])] : [literal];
}

/** What may be typed at the end of a command, which starts with its slash. */
export function complete({ nodes, ids }: CommandTree, text: string): Completion {
  if (!text.startsWith('/')) return { start: text.length, suggestions: [] };
  const places = [{ node: nodes[ROOT], cursor: 1 }];
  const open: { child: CommandNode; cursor: number }[] = [];
  for (const { node, cursor } of places) {
    for (const index of (node.redirect === undefined ? node : nodes[node.redirect]).next) {
      const next = after(nodes[index], text, cursor);
      if (next === undefined) open.push({ child: nodes[index], cursor });
      else places.push({ node: nodes[index], cursor: next });
    }
  }
  const start = places.reduce((farthest, { cursor }) => Math.max(farthest, cursor), 1);
  const children = open.filter(({ cursor }) => cursor === start).map(({ child }) => child);
  const typed = text.slice(start);
  const fits = (word: string): boolean =>
    [word, word.replace(/^[\w.-]+:|^"/, '')].some((each) => each.startsWith(typed));
  const suggestions = [...new Set(children.flatMap((child) => wordsOf(child, ids)).filter(fits))];
  const names = new Set(children.flatMap(({ argument }) => (argument ? `<${argument}>` : [])));
  return {
    start,
    suggestions: suggestions.sort().slice(0, MOST_SUGGESTIONS),
    hint: [...names].join(' | ') || undefined,
  };
}
