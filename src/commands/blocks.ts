import { parseState, type StatePattern } from '../core/blocks/state-names.ts';
import type { NbtCompound } from '../formats/nbt/nbt.ts';
import { type Reader, splitOutside } from './reader.ts';
import { stringIn, withData } from './snbt.ts';

export interface BlockInput extends StatePattern {
  readonly data?: NbtCompound;
}

export interface BlockTest {
  /** An id, or a tag's with a '#' before it. */
  readonly name: string;
  readonly given: ReadonlyMap<string, string>;
  readonly data?: NbtCompound;
}

function patternIn(reader: Reader, text: string): StatePattern {
  const parsed = parseState(text);
  if ('error' in parsed) throw reader.fault(parsed.error);
  return parsed;
}

export function blockInput(reader: Reader): BlockInput {
  const [state, data] = withData(reader, reader.token());
  return { ...patternIn(reader, state), data };
}

export function blockTest(reader: Reader): BlockTest {
  const [text, data] = withData(reader, reader.token());
  if (!text.startsWith('#')) {
    const { block, given } = patternIn(reader, text);
    return { name: block.name, given, data };
  }
  const [, tag = '', properties = ''] = /^#([^[]*)(?:\[(.*)\])?$/.exec(text) ?? [];
  const pairs = splitOutside(properties, ',').map((pair): [string, string] => {
    const [name, value] = splitOutside(pair, '=');
    if (value === undefined) throw reader.expected('a property, = and a value', pair);
    return [name, stringIn(reader, value)];
  });
  return { name: `#${reader.dataId('tags/block', tag)}`, given: new Map(pairs), data };
}
