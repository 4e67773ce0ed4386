import { parseState, type StatePattern } from '../core/blocks/state-names.ts';
import type { Id } from '../core/identifier.ts';
import type { NbtCompound } from '../formats/nbt/nbt.ts';
import { blockPropertiesOf } from './grammar/tables.ts';
import { type Grammar, type Reader, splitOutside } from './reader.ts';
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

function propertiesIn(reader: Reader, text: string): [name: string, given: Map<string, string>] {
  const [, name, properties = ''] = /^([^[]*)(?:\[(.*)\])?$/.exec(text) ?? [];
  if (name === undefined) throw reader.expected('a block such as oak_stairs[facing=east]', text);
  const given = new Map<string, string>();
  for (const pair of splitOutside(properties, ',')) {
    const [key, value, extra] = splitOutside(pair, '=').map((part) => stringIn(reader, part));
    if (value === undefined || extra !== undefined) throw reader.expected('a property, = and a value', pair);
    if (given.has(key)) throw reader.fault(`The property '${key}' is given twice`);
    given.set(key, value);
  }
  return [name, given];
}

/** A block with the properties that it has in a version. Its id is the world's. */
export function checkedBlock(reader: Reader, text: string, grammar: Grammar): { readonly id: Id } {
  const [name, given] = propertiesIn(reader, withData(reader, text)[0]);
  const id = reader.member('block', name);
  const properties =
    blockPropertiesOf(grammar.version.formats.assets[0]).get(reader.id(name)) ?? new Map<string, string[]>();
  for (const [key, value] of given) {
    const values = properties.get(key);
    if (!values)
      throw reader.fault(`${id} has no property '${key}': it has ${[...properties.keys()].join(', ') || 'none'}`);
    if (!values.includes(value))
      throw reader.fault(`'${value}' is no value for '${key}' of ${id}: use ${values.join(', ')}`);
  }
  return { id };
}

function patternIn(reader: Reader, text: string): StatePattern {
  const { grammar } = reader.scope;
  const parsed = parseState(grammar ? text.replace(/^[^[]*/, checkedBlock(reader, text, grammar).id) : text);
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
  const [tag, given] = propertiesIn(reader, text.slice(1));
  return { name: `#${reader.dataId('tags/block', tag)}`, given, data };
}
