import { pathOf } from '../../../core/identifier.ts';
import type { ItemStack, Json } from '../../../core/item-stack.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import { rulesFor } from '../../../core/version-rules.ts';
import { stackIn } from '../../displays/fields.ts';
import { asId, asList, asNumber, componentOf, dig, stacksIn } from '../../items/components.ts';
import { spelledOut } from '../../items/names.ts';
import { effectLines, effectsIn } from './potions.ts';
import { nameOfId, say, styled } from './words.ts';

export interface LineSources {
  readonly stack: ItemStack;
  readonly resourceFormat: number;
  nameOf(stack: ItemStack): TextComponent;
}

const MOST_ITEMS = 5;
const MOST_PATTERNS = 6;
const GENERATIONS = ['Original', 'A copy', 'A copy of a copy', 'Worn out'];
const SPARK_COLORS = new Map(
  `f0f0f0 white eb8844 orange c354cd magenta 6689d3 light_blue decf2a yellow 41cd34 lime d88198 pink 434343 gray
  ababab light_gray 287697 cyan 7b2fbe purple 253192 blue 51301a brown 3b511a green b3312c red 1e1b1b black`
    .match(/\w+ \w+/g)
    ?.map((pair) => [Number.parseInt(pair, 16), pair.slice(7)]),
);

const gray = (...parts: TextComponent[]): TextComponent => styled('gray', ...parts);
const idOf = (value: Json | undefined): string => asId(value) ?? 'minecraft:unknown';

function explosionLines(explosion: Json): TextComponent[] {
  const word = (key: string, words = spelledOut(key.replace('shape.', ''))): TextComponent =>
    say(`item.minecraft.firework_star.${key}`, words);
  const colorsOf = (field: string): TextComponent[] =>
    asList(dig(explosion, field)).flatMap((color, at) => [
      at > 0 ? ', ' : '',
      word(SPARK_COLORS.get(Number(color)) ?? 'custom_color'),
    ]);
  const [colors, fades] = [colorsOf('colors'), colorsOf('fade_colors')];
  return [
    gray(word(`shape.${dig(explosion, 'shape') ?? 'small_ball'}`)),
    ...(colors.length > 0 ? [gray(...colors)] : []),
    ...(fades.length > 0 ? [gray(word('fade_to', 'Then'), ' ', ...fades)] : []),
    ...(dig(explosion, 'has_trail') ? [gray(word('trail'))] : []),
    ...(dig(explosion, 'has_twinkle') ? [gray(word('flicker'))] : []),
  ];
}

function templateLines(pattern: string | undefined, isNamedForIt: boolean): TextComponent[] {
  const key = 'item.minecraft.smithing_template';
  const [kind, base, addition] = pattern
    ? ['armor_trim', 'Armour', 'An ingot or a crystal']
    : ['netherite_upgrade', 'Diamond gear', 'A netherite ingot'];
  const what = pattern
    ? nameOfId('trim_pattern', `minecraft:${pattern}`)
    : nameOfId('upgrade', 'minecraft:netherite_upgrade');
  return [
    gray(isNamedForIt ? say(key, 'Template') : what),
    '',
    gray(say(`${key}.applies_to`, 'For:')),
    styled('blue', ' ', say(`${key}.${kind}.applies_to`, base)),
    gray(say(`${key}.ingredients`, 'With:')),
    styled('blue', ' ', say(`${key}.${kind}.ingredients`, addition)),
  ];
}

/** The lines that an item has by its id, whatever its components. */
export function ownLines({ stack: { id }, resourceFormat }: LineSources): TextComponent[] {
  const { plainItemWords } = rulesFor(resourceFormat);
  const template = /^minecraft:(?:(\w+)_armor_trim|netherite_upgrade)_smithing_template$/.exec(id);
  if (template) return templateLines(template[1], plainItemWords);
  const isDescribed = id === 'minecraft:disc_fragment_5' || (!plainItemWords && id.endsWith('_banner_pattern'));
  return isDescribed ? [gray(say(`item.${id.replace(':', '.')}.desc`, spelledOut(id)))] : [];
}

/** The lines that tell what an item holds, by component and in their order. */
export const CONTENT_LINES: Readonly<Record<string, (value: Json, sources: LineSources) => TextComponent[]>> = {
  instrument: (value) => (asId(value) ? [gray(nameOfId('instrument', idOf(value)))] : []),
  map_id: (value) => [gray(say('filled_map.id', 'Map %s', String(value)))],
  container(value, { nameOf, resourceFormat }) {
    const [count, more] = rulesFor(resourceFormat).containerWords
      ? ['item.container.item_count', 'item.container.more_items']
      : ['container.shulkerBox.itemCount', 'container.shulkerBox.more'];
    const stacks = asList(value).flatMap((entry) => stackIn(dig(entry, 'item')) ?? []);
    const lines = stacks.slice(0, MOST_ITEMS).map((each) => say(count, '%s x%s', nameOf(each), each.count));
    const rest = stacks.length - MOST_ITEMS;
    return rest > 0 ? [...lines, styled({ italic: true }, say(more, '%s others', rest))] : lines;
  },
  banner_patterns: (value) =>
    asList(value)
      .slice(0, MOST_PATTERNS)
      .map((layer) => {
        const [pattern, color] = [idOf(dig(layer, 'pattern')), String(dig(layer, 'color'))];
        const key = dig(layer, 'pattern', 'translation_key') ?? `block.minecraft.banner.${pathOf(pattern)}`;
        return gray(say(`${key}.${color}`, spelledOut(`${color}_${pathOf(pattern)}`)));
      }),
  written_book_content(value) {
    const [author, generation] = [String(dig(value, 'author') ?? ''), asNumber(dig(value, 'generation')) ?? 0];
    const byline = author.trim() ? [gray(say('book.byAuthor', 'By %s', author))] : [];
    return [...byline, gray(say(`book.generation.${generation}`, GENERATIONS[generation] ?? ''))];
  },
  charged_projectiles: (_, { stack, nameOf }) =>
    stacksIn(stack, 'charged_projectiles')
      .slice(0, 1)
      .map((shot) => ['', say('item.minecraft.crossbow.projectile', 'Loaded:'), ' [', nameOf(shot), ']']),
  fireworks(value) {
    const flight = asNumber(dig(value, 'flight_duration')) ?? 0;
    const stars = asList(dig(value, 'explosions')).flatMap((explosion) =>
      explosionLines(explosion).map((line, at) => (at > 0 ? ['  ', line] : line)),
    );
    return [
      ...(flight > 0 ? [gray(say('item.minecraft.firework_rocket.flight', 'Flight:'), ` ${flight}`)] : []),
      ...stars,
    ];
  },
  firework_explosion: explosionLines,
  potion_contents: (value, { stack, resourceFormat }) =>
    effectLines(effectsIn(value), asNumber(componentOf(stack, 'potion_duration_scale')) ?? 1, resourceFormat),
  ominous_bottle_amplifier: (value, { resourceFormat }) =>
    effectLines([{ name: 'bad_omen', amplifier: Number(value), ticks: 120_000 }], 1, resourceFormat),
  jukebox_playable(value, { stack, resourceFormat }) {
    const song = nameOfId('jukebox_song', idOf(dig(value, 'song') ?? value));
    const own = { ...song, translate: `item.${stack.id.replace(':', '.')}.desc` };
    return [gray(rulesFor(resourceFormat).jukeboxSongs ? song : own)];
  },
};
