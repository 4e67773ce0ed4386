import type { CommandNode } from '../core/command-tree.ts';
import { CLAUSES, COMMANDS, TESTS } from './forms.ts';
import { levelOf, OPERATOR_LEVEL, OWNER_LEVEL } from './levels.ts';

/** The form of `run`, which only leads on. */
export const LINK = 'link';
export const ROOT = 0;

type Node = { -readonly [Key in keyof CommandNode]: CommandNode[Key] } & { next: number[] };
type Meaning = Pick<CommandNode, 'form' | 'ends' | 'redirect'>;

/** Adds a usage below a node, sharing the nodes of the usages that begin alike. */
function graft(nodes: Node[], parent: number, [word, ...rest]: readonly string[], meaning: Meaning): void {
  if (word === undefined || word.startsWith('[')) Object.assign(nodes[parent], meaning);
  for (const label of word?.replace(/[[\]]/g, '').split('|') ?? []) {
    const [key, name] = label.startsWith('<')
      ? (['argument', label.slice(1, -1)] as const)
      : (['literal', label] as const);
    let child = nodes[parent].next.find((index) => nodes[index][key] === name);
    if (child === undefined) {
      child = nodes.push({ [key]: name, next: [] }) - 1;
      nodes[parent].next.push(child);
    }
    graft(nodes, child, rest, meaning);
  }
}

/** The commands that are run here at a permission level, with `extra` usages. */
export function commandNodes({ level = OWNER_LEVEL, extra = [] as readonly string[] }): CommandNode[] {
  const nodes: Node[] = [{ next: [] }];
  const add = (parent: number, usages: readonly string[], meaning: Meaning): void => {
    for (const words of usages.map((usage) => usage.split(' '))) {
      if (parent !== ROOT || levelOf(words[0]) <= level) graft(nodes, parent, words, meaning);
    }
  };
  for (const [form, usages] of Object.entries(COMMANDS)) {
    add(ROOT, usages, form === 'return_run' ? { form, redirect: ROOT } : { form, ends: true });
  }
  add(ROOT, extra, { ends: true });
  if (level < OPERATOR_LEVEL) return nodes;

  const execute = nodes.length;
  add(ROOT, ['execute'], {});
  add(execute, ['run'], { form: LINK, redirect: ROOT });
  for (const [form, usages] of Object.entries(CLAUSES)) add(execute, usages, { form, redirect: execute });
  for (const [form, usages] of Object.entries(TESTS)) add(execute, usages, { form, redirect: execute, ends: true });
  return nodes;
}
