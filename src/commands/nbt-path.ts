import type { NbtCompound } from '../formats/nbt/nbt.ts';
import { integerIn } from './numbers.ts';
import { findOutside, type Reader } from './reader.ts';
import { compoundIn, stringIn } from './snbt.ts';

export type PathNode =
  /** `{a:1}`, at the start only. */
  | { readonly kind: 'root'; readonly pattern: NbtCompound }
  /** `name` or `name{a:1}`. */
  | { readonly kind: 'key'; readonly name: string; readonly pattern?: NbtCompound }
  /** `[2]`, or `[-1]` from the end. */
  | { readonly kind: 'index'; readonly index: number }
  /** `[]` or `[{a:1}]`. */
  | { readonly kind: 'elements'; readonly pattern?: NbtCompound };

export interface NbtPath {
  /** As it was written. */
  readonly text: string;
  readonly nodes: readonly PathNode[];
}

const NAME = /^(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^\s"'[\].{}]+)/s;

export function nbtPath(reader: Reader): NbtPath {
  const text = reader.token();
  const invalid = (): Error => reader.expected('an NBT path such as item.id or Pos[0]', text);
  const nodes: PathNode[] = [];
  let rest = text;

  /** What lies between the bracket ahead and its partner. */
  function inside(close: string): string {
    const end = findOutside(rest, 1, close);
    if (end === rest.length) throw invalid();
    const content = rest.slice(1, end);
    rest = rest.slice(end + 1);
    return content;
  }
  const pattern = (): NbtCompound => compoundIn(reader, `{${inside('}')}}`);

  function node(): PathNode {
    if (rest[0] === '{' && nodes.length === 0) return { kind: 'root', pattern: pattern() };
    if (rest[0] === '[') {
      const content = inside(']');
      if (content === '') return { kind: 'elements' };
      if (content[0] === '{') return { kind: 'elements', pattern: compoundIn(reader, content) };
      return { kind: 'index', index: integerIn(reader, content) };
    }
    const written = NAME.exec(rest)?.[0];
    if (!written) throw invalid();
    rest = rest.slice(written.length);
    const name = /^["']/.test(written) ? stringIn(reader, written) : written;
    return rest[0] === '{' ? { kind: 'key', name, pattern: pattern() } : { kind: 'key', name };
  }

  do {
    nodes.push(node());
    if (rest[0] === '.') rest = rest.slice(1);
    else if (rest !== '' && rest[0] !== '[') throw invalid();
  } while (rest !== '');
  return { text, nodes };
}
