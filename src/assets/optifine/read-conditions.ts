import { type Block, blockByName, getValue, propertyOf, type StateId } from '../../core/blocks/registry.ts';
import { parseId } from '../../core/identifier.ts';
import { compileJavaRegex } from '../../core/java-regex.ts';
import { todaysName } from '../../core/version-rules.ts';
import type { BiomeFilter, BlockFilter, Ranges, TextFilter } from './conditions.ts';
import { type Keys, some } from './keys.ts';

const RANGE = /^(\(-?\d+\)|-?\d+)(?:(-)(\(-?\d+\)|-?\d+)?)?$/;
export const MOST_INT = 2 ** 31 - 1;

/** '3', '1-3', '(-10)-15', or '63-' without an end. */
export function parseRange(word: string): Ranges[number] | undefined {
  const [, first, dash, last] = RANGE.exec(word) ?? [];
  if (first === undefined) return undefined;
  const [from, to] = [first, last ?? (dash ? 'Infinity' : first)].map((text) => Number(text.replace(/[()]/g, '')));
  return [Math.min(from, to), Math.max(from, to)];
}

export function readRanges(keys: Keys, key: string): Ranges | undefined {
  return keys.list(key, 'a number or a range, such as 1-3 or (-10)-15', parseRange, /[\s,]+/);
}

/** `end` follows each key's name: '.2'. */
export function readHeights(keys: Keys, end = ''): Ranges | undefined {
  const [least, most] = ['minHeight', 'maxHeight'].map((key) => keys.integer(key + end, -MOST_INT, MOST_INT));
  const older: Ranges | undefined =
    (least ?? most) === undefined ? undefined : [[least ?? -Infinity, most ?? Infinity]];
  return readRanges(keys, `heights${end}`) ?? older;
}

export function readBiomes(keys: Keys, key: string): BiomeFilter | undefined {
  const isNegated = keys.text(key)?.startsWith('!') ?? false;
  let place = 0;
  const ids = keys.list(key, 'the id of a biome; a "!" goes before the whole list', (word) =>
    parseId((place++ === 0 && isNegated ? word.slice(1) : word).toLowerCase()),
  );
  return ids && { ids: new Set(ids), isNegated };
}

export function readWeights(keys: Keys, key: string): number[] | undefined {
  const weightOf = (word: string): number | undefined => (/^\d{1,9}$/.test(word) ? Number(word) : undefined);
  return keys.list(key, 'a whole number, not below 0', weightOf, /[\s,]+/);
}

/** By its name in the base's version. */
export function blockNamed(name: string, resourceFormat: number): Block | undefined {
  const id = parseId(name);
  const todays = id && todaysName(resourceFormat, id);
  return todays ? blockByName(todays) : undefined;
}

/** Entries are '[namespace:]block[:property=a,b]…'. Nothing can be checked of a mod's. */
export function readBlocks(keys: Keys, key: string, resourceFormat: number): BlockFilter | undefined {
  const words = keys.text(key)?.split(/\s+/);
  if (!words) return undefined;
  const filter = new Map<number, true | Set<StateId>>();
  const ofMods: BlockFilter['ofMods'][number][] = [];
  const unknown: string[] = [];
  for (const word of words) {
    const parts = word.split(':');
    const name = parts.splice(0, parts[1] === undefined || parts[1].includes('=') ? 1 : 2).join(':');
    const block = blockNamed(name, resourceFormat);
    if (!block) {
      const id = parseId(name);
      if (!id || id.startsWith('minecraft:')) unknown.push(name);
      else ofMods.push({ block: id, values: parts.map(valuesIn) });
      continue;
    }
    const states = parts.length === 0 || statesOf(block, parts);
    const known = filter.get(block.index);
    if (typeof states === 'string') keys.warn(key, `has ${some([word])}, which is left out: ${states}`);
    else filter.set(block.index, states === true || known === true || new Set([...(known ?? []), ...states]));
  }
  if (unknown.length > 0) {
    const hint = unknown.some((name) => /^\d/.test(name)) ? ' Blocks have had no numbers since 1.13.' : '';
    keys.warn(key, `names ${some(unknown)}, but this version has no such block.${hint}`, 'optifine/unknown-block');
  }
  return { own: filter, ofMods };
}

function valuesIn(pair: string): [property: string, values: string[]] {
  const [name, list = ''] = pair.split('=');
  return [name, list.split(',')];
}

/** Or what is wrong with the pairs. */
function statesOf(block: Block, pairs: readonly string[]): StateId[] | string {
  let states = Array.from({ length: block.stateCount }, (_, at) => block.firstState + at);
  for (const [name, values] of pairs.map(valuesIn)) {
    const property = propertyOf(block, name);
    if (!property)
      return `the block's properties are ${block.properties.map((each) => each.name).join(', ') || 'none'}.`;
    if (!values.every((value) => property.values.includes(value))) return `${name} is ${property.values.join(', ')}.`;
    states = states.filter((state) => values.includes(getValue(state, name) ?? ''));
  }
  return states;
}

/** Or why it cannot be used. */
function parseTextFilter(text: string): TextFilter | string {
  const isNegated = text.startsWith('!');
  const source = text.slice(Number(isNegated));
  const [, ignoresCase, kind, body = source] = /^(i?)(pattern|regex):(.*)$/s.exec(source) ?? [];
  if (kind === 'regex') {
    const compiled = compileJavaRegex(ignoresCase ? `(?i)${body}` : body, 'whole');
    return compiled.kind === 'regex' ? { source, regex: compiled.regex, mayRunAway: true, isNegated } : compiled.reason;
  }
  const literal = (part: string): string => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  if (!kind) return { source, regex: new RegExp(`^${literal(body)}$`), isNegated };
  const [first, ...others] = body.split(/\*+/).map((part) => part.split('?').map(literal).join('.'));
  // Each part between two stars is taken at its first place, and never tried again.
  const rest = others.map((part, at) => (at < others.length - 1 ? `(?=(.*?${part}))(?:\\${at + 1})` : `.*${part}`));
  return { source, regex: new RegExp(`^${first}${rest.join('')}$`, ignoresCase ? 'is' : 's'), isNegated };
}

/** One that is at fault lets nothing pass. */
export function readTextFilter(keys: Keys, key: string, text = keys.text(key)): TextFilter | undefined {
  const filter = text === undefined ? undefined : parseTextFilter(text);
  if (typeof filter !== 'string') return filter;
  keys.warn(key, `matches nothing, since ${filter}.`);
  return { source: '', regex: /(?!)/, isNegated: false };
}
