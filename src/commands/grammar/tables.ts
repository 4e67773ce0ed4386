import type { Id } from '../../core/identifier.ts';
import { byFormat } from '../../core/version-rules.ts';
import { levelOf, OWNER_LEVEL } from '../levels.ts';
import TABLES from './arguments.json' with { type: 'json' };
import { holds, idsIn, type Spans } from './registries.ts';
import TREE from './tree.json' with { type: 'json' };

/** A word or an argument of the game's own command tree. */
export interface GameNode {
  readonly name: string;
  /** An argument's type, as the game's report names it. */
  readonly parser?: string;
  readonly properties: Readonly<Record<string, string | undefined>>;
  readonly ends: boolean;
  /** The command whose children follow, or '' for the root. */
  readonly redirect?: string;
  /** The permission level that it needs. */
  readonly level: number;
  readonly literals: ReadonlyMap<string, GameNode>;
  readonly arguments: readonly GameNode[];
}

export type BlockProperties = ReadonlyMap<string, readonly string[]>;

export const RENAMED_RULES: ReadonlyMap<string, string> = new Map(Object.entries(TABLES.renamedRules));

/** Of the blocks that have any. */
export const blockPropertiesOf = byFormat(readBlockProperties);
export const treeOf = byFormat(readTree);

function readBlockProperties(format: number): ReadonlyMap<Id, BlockProperties> {
  return new Map(
    Object.entries<Spans>(TABLES.blockProperties).flatMap(([text, spans]) => {
      const pairs = text.split(' ').map((pair) => pair.split('='));
      const properties = new Map(pairs.map(([name, values]) => [name, values.split(',')]));
      return idsIn(spans, format).map((id) => [id, properties] as const);
    }),
  );
}

/** `word` or `<name parser key=value>`, `!` if a command may end there, `^redirect`, `|children`, and `|span`. */
const ROW = /^(?:<(\w+) (\w+) ?([^>]*)>|([^!^|]+))(!)?(?:\^(\w*))?(?:\|([\d ]*))?(?:\|(.*))?$/;

/** The table is all versions' trees in one, with equal branches shared. Its last row is the root. */
function readTree(format: number): GameNode {
  const nodes: (GameNode | undefined)[] = [];
  for (const [at, row] of TREE.entries()) {
    const [, argument, parser, settings, word, ends, redirect, children, span] = ROW.exec(row) as RegExpExecArray;
    const next = (children?.match(/\d+/g) ?? []).flatMap((index) => nodes[Number(index)] ?? []);
    const words = next.filter((child) => !child.parser).map((child) => leveled(child, word, at === TREE.length - 1));
    const node = {
      name: argument ?? word,
      parser,
      properties: Object.fromEntries(settings?.split(' ').map((pair) => pair.split('=')) ?? []),
      ends: ends !== undefined,
      redirect,
      level: 0,
      literals: new Map(words.map((child) => [child.name, child])),
      arguments: next.filter((child) => child.parser),
    };
    nodes.push(!span || holds(span, format) ? node : undefined);
  }
  return nodes.at(-1) as GameNode;
}

function leveled(node: GameNode, parent: string | undefined, isCommand: boolean): GameNode {
  if (isCommand) return { ...node, level: levelOf(node.name) };
  return parent === 'datapack' && node.name === 'create' ? { ...node, level: OWNER_LEVEL } : node;
}
