import type { Property } from '../../core/blocks/registry.ts';
import { MOST_ALIKE } from '../../core/limits.ts';
import { laterReleaseWith, type VersionRules } from '../../core/version-rules.ts';
import type { JsonCursor } from '../../formats/json/cursor.ts';
import { type JsonPath, quoted } from '../../formats/json/parse.ts';
import type { Condition, StateSpace } from './blockstate.ts';

export interface ConditionScope {
  readonly block: StateSpace;
  readonly rules: VersionRules;
  /** Where each name that the block lacks first stands, by its cause. The file still parses, and its caller says what follows. */
  readonly unknown: Map<string, JsonPath>;
}

/** Keeps the first place of each cause, and no more causes than are ever listed. */
export function noteFirst<Place>(places: Map<string, Place>, cause: string, place: Place): void {
  if (places.size < MOST_ALIKE && !places.has(cause)) places.set(cause, place);
}

export const ALWAYS: Condition = { all: [] };

/** The states that a variant's key selects, in the game's order; or the cause, if the block has no such states. */
export function statesOfKey(block: StateSpace, key: string): number[] | string {
  const { properties } = block;
  const given = new Array<number>(properties.length).fill(-1);
  for (let start = 0, end = 0; start < key.length; start = end + 1) {
    end = key.indexOf(',', start);
    if (end < 0) end = key.length;
    const equals = key.indexOf('=', start);
    const nameEnd = equals < 0 || equals > end ? end : equals;
    if (nameEnd === start) continue;
    // A jar has tens of thousands of these pairs, so they are compared in place rather than cut out.
    let at = properties.length - 1;
    while (at >= 0 && !spells(key, start, nameEnd, properties[at].name)) at--;
    if (at < 0) return noSuchProperty(block, key.slice(start, nameEnd));
    given[at] = indexSpelt(key, nameEnd + 1, end, properties[at].values);
    if (given[at] < 0) given[at] = indexOfValue(properties[at], key.slice(nameEnd + 1, end));
    if (given[at] < 0) return noSuchValue(properties[at], key.slice(nameEnd + 1, end));
  }
  return statesWith(properties, given);
}

/** `given` has the index of each property's value, or -1 for any. */
function statesWith(properties: readonly Property[], given: readonly number[]): number[] {
  let states = [0];
  for (let at = 0; at < given.length; at++) states[0] += Math.max(0, given[at]) * properties[at].stride;
  for (let at = 0; at < given.length; at++) {
    if (given[at] >= 0) continue;
    const { values, stride } = properties[at];
    const next: number[] = [];
    for (const state of states) for (let index = 0; index < values.length; index++) next.push(state + index * stride);
    states = next;
  }
  return states;
}

function indexSpelt(text: string, start: number, end: number, words: readonly string[]): number {
  let at = words.length - 1;
  while (at >= 0 && !spells(text, start, end, words[at])) at--;
  return at;
}

function spells(text: string, start: number, end: number, word: string): boolean {
  return word.length === end - start && text.startsWith(word, start);
}

export function parseCondition(when: JsonCursor, scope: ConditionScope): Condition {
  const keys = when.keys();
  if (keys.length === 0) throw when.fault('is empty. Name a property in it, or remove it.');
  const joiner = keys.find((key) => (key === 'OR' || key === 'AND') && typeof when.at(key).value === 'object');
  if (!joiner) return { all: keys.map((key) => parseTerms(when.at(key), key, scope)) };
  const list = when.at(joiner);
  if (keys.length > 1) throw list.fault('must be the only key of its object. Put the conditions in an "AND" list.');
  const conditions = list.list((item) => parseCondition(item, scope));
  return joiner === 'OR' ? { any: conditions } : { all: conditions };
}

function parseTerms(cursor: JsonCursor, name: string, { block, rules, unknown }: ConditionScope): Condition {
  const text = typeof cursor.value === 'number' ? String(cursor.integer()) : cursor.coercedString();
  const negatesAll = !rules.negatesOneTerm && text.startsWith('!');
  const terms = text.slice(Number(negatesAll)).split('|');
  if (terms.some((term) => term === '' || term === '!')) throw cursor.fault('has an empty value. Write it like "a|b".');
  const later = laterReleaseWith(rules, block.path, `${name}=${text}`);
  if (later) noteFirst(unknown, cameLater(block, later), cursor.path);
  const property = block.properties.find((each) => each.name === name);
  if (!property) {
    noteFirst(unknown, noSuchProperty(block, name), cursor.path);
    return ALWAYS;
  }
  let allowed = 0;
  for (const term of terms) {
    const negated = rules.negatesOneTerm && term.startsWith('!');
    const value = term.slice(Number(negated));
    const index = indexOfValue(property, value);
    if (index < 0) noteFirst(unknown, noSuchValue(property, value), cursor.path);
    else allowed |= negated ? ~(1 << index) : 1 << index;
  }
  return { stride: property.stride, count: property.values.length, allowed: negatesAll ? ~allowed : allowed };
}

function indexOfValue({ values }: Property, value: string): number {
  const index = values.indexOf(value);
  // The game parses numbers, so '01' is 1.
  return index < 0 && /^\+?\d+$/.test(value) ? values.indexOf(String(Number(value))) : index;
}

function noSuchProperty({ path, properties }: StateSpace, name: string): string {
  const names = properties.map((property) => property.name);
  const mend = names.includes(name.trim())
    ? 'Remove the space.'
    : names.length > 0
      ? `Use ${names.join(', ')}.`
      : 'It has none: its one variant is "".';
  return `The block ${path} has no property ${quoted(name)}. ${mend}`;
}

export function cameLater({ path }: StateSpace, release: string): string {
  return `The block ${path} has no such state before ${release}. Remove it, or move it to an overlay.`;
}

function noSuchValue({ name, values }: Property, value: string): string {
  return `The property ${name} has no value ${quoted(value)}. Use ${values.join(', ')}.`;
}
