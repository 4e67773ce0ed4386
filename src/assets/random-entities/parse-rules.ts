import { parseId, pathOf } from '../../core/identifier.ts';
import { fieldOf, idIn } from '../entities/data-fields.ts';
import { DYE_COLORS } from '../entities/dyes.ts';
import { attributeOf, numberAt } from '../entities/mobs/rules.ts';
import { isInRanges, passesBiome, passesBlock, passesText, type Ranges } from '../optifine/conditions.ts';
import { customNameIn } from '../optifine/custom-name.ts';
import type { Keys } from '../optifine/keys.ts';
import {
  parseRange,
  readBiomes,
  readBlocks,
  readHeights,
  readRanges,
  readTextFilter,
  readWeights,
} from '../optifine/read-conditions.ts';
import type { Condition, Facts } from './facts.ts';
import { mostHealthOf } from './most-health.ts';
import { readNbtCondition } from './nbt-condition.ts';

export interface VariantRule {
  /** The key of its list, such as 'skins.2'. */
  readonly key: string;
  readonly line: number | undefined;
  readonly variants: readonly number[];
  readonly weights: readonly number[] | undefined;
  readonly conditions: readonly Condition[];
}

const MOST_VARIANTS = 4096;
const DYES = [...DYE_COLORS.keys()];
const RED = DYES.indexOf('red');
const KNOWN_KEYS = `textures skins weights biomes heights minHeight maxHeight name baby professions colors collarColors
  health sizes moonPhase dayTime weather blocks nbt`.split(/\s+/);

/** In the order of their numbers. One without variants is left out. */
export function parseVariantRules(keys: Keys, resourceFormat: number): VariantRule[] {
  const numbers = new Set(keys.names().flatMap((key) => /^[a-zA-Z]+\.(\d+)(?:\.|$)/.exec(key)?.[1] ?? []));
  const rules = [...numbers]
    .sort((a, b) => Number(a) - Number(b))
    .flatMap((number) => parseRule(keys, `.${number}`, resourceFormat) ?? []);
  keys.warnOfUnread(KNOWN_KEYS);
  return rules;
}

function parseRule(keys: Keys, end: string, resourceFormat: number): VariantRule | undefined {
  const conditions = readConditions(keys, end, resourceFormat);
  const weights = readWeights(keys, `weights${end}`);
  const key = (keys.text(`textures${end}`) ? 'textures' : 'skins') + end;
  const ranges = readRanges(keys, key);
  if (!ranges) {
    const first = keys.names().find((name) => `${name}.`.includes(`${end}.`)) ?? key;
    return keys.warn(first, `belongs to a rule without "textures${end}", which is skipped.`);
  }
  if (ranges.some(([least]) => least < 1) || !(ranges.reduce((sum, [a, b]) => sum + b - a + 1, 0) <= MOST_VARIANTS)) {
    return keys.warn(key, `must list up to ${MOST_VARIANTS} variants, numbered from 1. The rule is skipped.`);
  }
  const variants = ranges.flatMap(([least, most]) => Array.from({ length: most - least + 1 }, (_, at) => least + at));
  const isWeighted = weights?.length === variants.length && weights.some((weight) => weight > 0);
  if (weights && !isWeighted) {
    keys.warn(
      `weights${end}`,
      `is ignored: it must have ${variants.length} weights, one for each variant, and not all 0.`,
    );
  }
  return variants.length > 0
    ? { key, line: keys.lineOf(key), variants, weights: isWeighted ? weights : undefined, conditions }
    : undefined;
}

function readConditions(keys: Keys, end: string, resourceFormat: number): Condition[] {
  const when = <Wanted>(
    wanted: Wanted | undefined,
    test: (wanted: Wanted, facts: Facts) => boolean,
  ): Condition | undefined => (wanted === undefined ? undefined : (facts) => test(wanted, facts));
  const within = (key: string, of: (facts: Facts) => number): Condition | undefined =>
    when(readRanges(keys, key + end), (ranges, facts) => isInRanges(ranges, of(facts)));
  const among = (
    key: string,
    words: readonly string[],
    of: (facts: Facts) => string | undefined,
  ): Condition | undefined => {
    const isNegated = keys.text(key + end)?.startsWith('!') ?? false;
    const listed = keys.list(key + end, `one of ${words.join(', ')}`, (word) =>
      words.find((each) => each === word.toLowerCase().replace(/^!/, '')),
    );
    return when(listed, (wanted, facts) => wanted.includes(of(facts) ?? '') !== isNegated);
  };
  const nbt = `nbt${end}.`;
  return [
    when(readBiomes(keys, `biomes${end}`), (filter, { biome }) => passesBiome(filter, biome)),
    when(readHeights(keys, end), (ranges, { height }) => isInRanges(ranges, height)),
    when(readTextFilter(keys, `name${end}`), (filter, { data }) =>
      passesText(filter, customNameIn(data, resourceFormat)),
    ),
    when(keys.flag(`baby${end}`), (wanted, { isBaby }) => isBaby === wanted),
    when(
      keys.list(`professions${end}`, 'a profession, such as farmer or librarian:1,3-4', parseProfession),
      (wanted, facts) => wanted.some((test) => test(facts)),
    ),
    among('colors', DYES, colorOf),
    among('collarColors', DYES, colorOf),
    when(keys.list(`health${end}`, 'a range, such as 1-10 or 0-50%', parseHealth), (wanted, facts) =>
      wanted.some((test) => test(facts)),
    ),
    within('sizes', ({ data }) => numberAt(data, 'Size', numberAt(data, 'size'))),
    within('moonPhase', ({ moonPhase }) => moonPhase),
    within('dayTime', ({ dayTime }) => dayTime),
    among('weather', ['clear', 'rain', 'thunder'], ({ weather }) => weather),
    when(readBlocks(keys, `blocks${end}`, resourceFormat), (filter, { blocks }) =>
      blocks.some((state) => passesBlock(filter, state)),
    ),
    ...keys
      .names()
      .map((key) => (key.startsWith(nbt) ? readNbtCondition(keys, key, key.slice(nbt.length)) : undefined)),
  ].filter((condition) => condition !== undefined);
}

function parseProfession(word: string): Condition | undefined {
  const [, name = word, list] = /^(.*):([\d,-]+)$/.exec(word) ?? [];
  const [id, levels] = [parseId(name), list?.split(',').map(parseRange)];
  if (!id || levels?.includes(undefined)) return undefined;
  return ({ data }) => {
    const villager = fieldOf(data, 'VillagerData');
    const profession = idIn(fieldOf(villager, 'profession')) ?? 'minecraft:none';
    return profession === id && (!levels || isInRanges(levels as Ranges, numberAt(villager, 'level', 1)));
  };
}

function parseHealth(word: string): Condition | undefined {
  const range = parseRange(word.replaceAll('%', ''));
  if (!range) return undefined;
  return ({ type, data }) => {
    const most = attributeOf(data, 'max_health', Math.max(mostHealthOf(type), numberAt(data, 'Health')));
    const health = numberAt(data, 'Health', most);
    return isInRanges([range], Math.ceil(word.includes('%') ? (100 * health) / most : health));
  };
}

/** Of its collar, its wool, its shell or its carpet. */
function colorOf({ type, data, equipment }: Facts): string | undefined {
  if (type === 'minecraft:wolf' || type === 'minecraft:cat') {
    return fieldOf(data, 'Owner') === undefined ? undefined : DYES[numberAt(data, 'CollarColor', RED)];
  }
  const carpet = equipment.body && /^(.*)_carpet$/.exec(pathOf(equipment.body.id))?.[1];
  return carpet ?? DYES[numberAt(data, 'Color', type === 'minecraft:sheep' ? 0 : -1)];
}
