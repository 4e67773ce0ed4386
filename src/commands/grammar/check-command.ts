import { anyOf } from '../any-of.ts';
import { type CheckedCommand, CommandSyntaxError, Reader, type ReadScope, type Remark } from '../reader.ts';
import { jsonIn } from '../snbt.ts';
import { FREE_TEXT, PARSERS } from './parsers.ts';
import { remarksOnNbt } from './stored-nbt.ts';
import { type GameNode, RENAMED_RULES, treeOf } from './tables.ts';

type Scope = ReadScope & Required<Pick<ReadScope, 'grammar'>>;

/** A way through the tree, as far as the end of a command or of one clause of `execute`. */
interface Path {
  readonly node: GameNode;
  readonly cursor: number;
  readonly words: readonly string[];
  readonly remarks: readonly Remark[];
}

/** Parses all of a command as a version of the game does. Throws a `CommandSyntaxError`. */
export function checkCommand(text: string, level: number, scope: Scope): CheckedCommand {
  const { version, rules } = scope.grammar;
  const root = treeOf(version.formats.assets[0]);
  const targetOf = (node: GameNode): GameNode =>
    node.redirect === undefined ? node : (root.literals.get(node.redirect) ?? root);

  function unexpected(node: GameNode, cursor: number): CommandSyntaxError {
    const reader = new Reader(text, cursor, scope);
    const found = reader.token();
    if (node === root && found) return reader.fault(`Unknown command '${found}' in ${version.id}`);
    if (node === root) return reader.expected('a command', found);
    if (node.name === 'gamerule') return found ? reader.fault(unknownRule(found, node)) : reader.expected('a rule', '');
    const labels = [...node.literals.keys(), ...node.arguments.map(({ name }) => `<${name}>`)];
    return reader.expected(anyOf(node.ends ? ['the end of the command', ...labels] : labels), found);
  }

  function unknownRule(name: string, { literals }: GameNode): string {
    const other = [...RENAMED_RULES].find((names) => names.includes(name))?.find((each) => literals.has(each));
    return `Unknown game rule '${name}' in ${version.id}${other ? `: write ${other}` : ''}`;
  }

  /** A word that fits rules out the arguments. If none leads to an end, the farthest error is thrown. */
  function follow(path: Path, node: GameNode): Path {
    const { cursor } = path;
    if (cursor === text.length) throw unexpected(node, cursor);
    const ahead = new Reader(text, cursor, scope);
    const word = ahead.word();
    const isRuleId = node.name === 'gamerule' && rules.gameRuleIds;
    const literal = node.literals.get(isRuleId ? word.replace(/^minecraft:/, '') : word);
    if (literal && literal.level > level) {
      const name = [...path.words, word].join(' ');
      throw ahead.fault(`The command ${name} needs permission level ${literal.level}, and this is run at ${level}`);
    }
    if (literal) {
      const words = node.name === 'gamerule' ? path.words : [...path.words, word];
      return arrive({ ...path, node: literal, cursor: ahead.cursor, words });
    }
    const errors: CommandSyntaxError[] = [];
    for (const argument of node.arguments) {
      const parser = argument.parser as string;
      try {
        const reader = new Reader(text, cursor, scope);
        if (FREE_TEXT.has(parser)) reader.skipSpaces();
        else if (word === '') throw reader.expected(`<${argument.name}>`, '');
        PARSERS[parser](reader, argument.properties, scope.grammar);
        const remarks = [...path.remarks, ...reader.remarks];
        const nbt = storesNbt(parser, path) && /\{.*/s.exec(text.slice(cursor, reader.cursor));
        if (nbt) remarks.push(...remarksOnNbt(jsonIn(reader, nbt[0]), scope.grammar));
        return arrive({ ...path, node: argument, cursor: reader.cursor, remarks });
      } catch (error) {
        if (!(error instanceof CommandSyntaxError)) throw error;
        errors.push(error);
      }
    }
    const [best] = errors.sort((a, b) => b.cursor - a.cursor || Number(a.isVague) - Number(b.isVague));
    // A mistyped word is better answered with all the words that fit than with one argument's complaint.
    const wordsFit = node.literals.size > 0 && /^[a-z]/.test(word);
    throw best && (best.cursor > cursor || !wordsFit || !best.isVague) ? best : unexpected(node, cursor);
  }

  function arrive(path: Path): Path {
    const { node, cursor } = path;
    const isClause = node.redirect === '' || node.redirect === 'execute';
    if (cursor === text.length ? node.ends : isClause) return path;
    return follow(path, targetOf(node));
  }

  const parts: CheckedCommand['parts'][number][] = [];
  const remarks: Remark[] = [];
  let [node, cursor] = [root, /^\s*\/?/.exec(text)?.[0].length ?? 0];
  do {
    const path = follow({ node, cursor, words: node === root ? [] : ['execute'], remarks: [] }, node);
    parts.push({ end: path.cursor, name: path.words.slice(0, MOST_WORDS).join(' ') });
    remarks.push(...path.remarks);
    [node, cursor] = [targetOf(path.node), path.cursor];
  } while (cursor < text.length);
  return { parts, remarks };
}

function storesNbt(parser: string, { words }: Path): boolean {
  if (parser === 'block_state') return true;
  return parser === 'nbt_compound_tag' && /^(summon|data merge (entity|block))$/.test(words.join(' '));
}

/** Enough to tell `execute if biome` from `execute if blocks`. */
const MOST_WORDS = 3;
