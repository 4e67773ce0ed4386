import { isJsonObject } from '../../core/json.ts';
import { ARGUMENTS, type ArgumentName, readReference } from '../arguments.ts';
import { blockTest, checkedBlock } from '../blocks.ts';
import { coordinate } from '../coordinates.ts';
import { GAME_MODES, TEAM_COLORS } from '../names.ts';
import { duration, integerIn, numberIn, rangeIn } from '../numbers.ts';
import { type DataKind, findOutside, type Grammar, Reader } from '../reader.ts';
import { fullUuid, oneOf, readHolders, readSelector } from '../selector.ts';
import { jsonIn, stringIn } from '../snbt.ts';
import type { GameNode } from './tables.ts';

type Parser = (reader: Reader, properties: GameNode['properties'], grammar: Grammar) => unknown;

const like =
  (name: ArgumentName): Parser =>
  (reader) =>
    ARGUMENTS[name].read(reader);
const choice =
  (...words: readonly string[]): Parser =>
  (reader) =>
    oneOf(reader, reader.word(), words);
const bounds = ({ min, max }: GameNode['properties']): (number | undefined)[] =>
  [min, max].map((bound) => (bound === undefined ? undefined : Number(bound)));
const decimal: Parser = (reader, properties) => numberIn(reader, reader.word(), ...bounds(properties));
const id: Parser = (reader) => reader.id(reader.word());

function plainWord(reader: Reader): void {
  const word = reader.word();
  if (!/^[\w.+-]+$/.test(word)) throw reader.expected('a word of letters, digits and _ . + -', word);
}

/** A place on the map: x and z. */
function flatPosition(reader: Reader, isWhole: boolean): void {
  for (const axis of ['x', 'z']) {
    const word = reader.word();
    const { relative } = coordinate(reader, word, `a coordinate for ${axis}`);
    if (isWhole && !relative) integerIn(reader, word);
  }
}

function resource(reader: Reader, registry: string, text: string, grammar: Grammar): void {
  if (grammar.registry(registry)) reader.member(registry, text);
  else reader.dataId(registry as DataKind, text);
}

function message(reader: Reader, _: unknown, grammar: Grammar): void {
  const { cursor, text } = reader;
  for (const { index } of reader.rest().matchAll(/@[sapren]\[/g)) {
    const start = cursor + index;
    if (text[start + 1] === 'n' && !grammar.rules.nearestEntity) continue;
    readSelector(new Reader(text.slice(0, findOutside(text, start + 3, ']') + 1), start, { grammar, isStrict: true }));
  }
}

const SIMPLE_CRITERIA = new Set([
  ...'dummy trigger deathCount playerKillCount totalKillCount health food air armor xp level'.split(' '),
  ...TEAM_COLORS.flatMap((color) => [`teamkill.${color}`, `killedByTeam.${color}`]),
]);
/** The registry that each kind of statistic counts. */
const STATISTICS = new Map([
  ...['crafted', 'used', 'broken', 'picked_up', 'dropped'].map((kind) => [kind, 'item'] as const),
  ...Object.entries({ mined: 'block', killed: 'entity_type', killed_by: 'entity_type', custom: 'custom_stat' }),
]);

function criterion(reader: Reader): void {
  const word = reader.word();
  if (SIMPLE_CRITERIA.has(word)) return;
  const [, kind, name] = /^(?:minecraft\.)?(\w+):(.+)$/.exec(word) ?? [];
  const registry = STATISTICS.get(kind);
  if (!registry) throw reader.fault(`Unknown criterion '${word}'`);
  reader.member(registry, name.replace('.', ':'));
}

const SLOT_COUNTS = new Map(
  Object.entries({ container: 54, hotbar: 9, inventory: 27, enderchest: 27, horse: 15, 'player.crafting': 4 }),
);
const SINGLE_SLOT = /^(weapon(\.(main|off)hand)?|armor\.(head|chest|legs|feet)|horse\.chest)$/;

function isSlot(word: string, { rules }: Grammar): boolean {
  const [, group = '', index] = /^(.+)\.(\*|0|[1-9]\d*)$/.exec(word) ?? [];
  const count = group === (rules.mobSlots ? 'mob.inventory' : 'villager') ? 8 : SLOT_COUNTS.get(group);
  if (index === '*') return count !== undefined || group === 'armor' || group === 'weapon';
  if (count !== undefined) return Number(index) < count;
  const later = rules.itemComponents ? ['contents', 'armor.body', 'player.cursor'] : ['horse.armor'];
  return SINGLE_SLOT.test(word) || later.includes(word) || word === (rules.saddleSlot ? 'saddle' : 'horse.saddle');
}

function slots(reader: Reader, grammar: Grammar, isSingle: boolean): void {
  const word = reader.word();
  if (isSlot(word, grammar) && !(isSingle && word.endsWith('*'))) return;
  throw reader.expected('a slot such as armor.head or hotbar.0', word);
}

/** A slot's name, or a slot source by its id or spelled out. */
function slotSource(reader: Reader, _: unknown, grammar: Grammar): void {
  const word = reader.token();
  if (isSlot(word, grammar)) return;
  if (/^[{[]/.test(word)) {
    jsonIn(reader, word);
    reader.unchecked('the fields of a slot source');
  } else if (word.includes(':')) reader.dataId('slot_source', word);
  else throw reader.expected('a slot such as armor.head or hotbar.0', word);
}

function feature(reader: Reader): void {
  const token = reader.token();
  if (!token.startsWith('{')) reader.dataId('worldgen/feature', token);
  else if (isJsonObject(jsonIn(reader, token))) reader.unchecked('the fields of a feature');
}

/** The types whose own reading skips the spaces before them. */
export const FREE_TEXT: ReadonlySet<string> = new Set(['message', 'component', 'style', 'nbt_tag', 'nbt_compound_tag']);

/** Every type of argument that the game has had since 1.20. What a key names is sought only when the command runs. */
export const PARSERS: Readonly<Record<string, Parser>> = {
  angle: (reader) => coordinate(reader, reader.word(), 'an angle'),
  block_pos: like('pos'),
  block_predicate: (reader, _, grammar) =>
    reader.ahead === '#' ? blockTest(reader) : checkedBlock(reader, reader.token(), grammar),
  block_state: (reader, _, grammar) => checkedBlock(reader, reader.token(), grammar),
  bool: like('enabled'),
  color: like('teamColor'),
  column_pos: (reader) => flatPosition(reader, true),
  component: like('text'),
  dialog: (reader) => readReference(reader, 'dialog'),
  dimension: id,
  double: decimal,
  entity: (reader, { type, amount }) =>
    readSelector(reader, { single: amount === 'single', playersOnly: type === 'players' }),
  entity_anchor: like('anchor'),
  feature,
  float: decimal,
  float_range: (reader) => rangeIn(reader, reader.word(), 'numbers'),
  function: like('function'),
  game_profile: (reader) => (reader.ahead === '@' ? readSelector(reader, { playersOnly: true }) : reader.word()),
  gamemode: choice(...GAME_MODES),
  heightmap: choice('world_surface', 'motion_blocking', 'motion_blocking_no_leaves', 'ocean_floor'),
  hex_color: like('hex'),
  int_range: like('range'),
  integer: (reader, properties) => integerIn(reader, reader.word(), ...bounds(properties)),
  item_predicate: like('itemTest'),
  item_slot: (reader, _, grammar) => slots(reader, grammar, true),
  item_slots: (reader, _, grammar) => slots(reader, grammar, false),
  item_stack: like('item'),
  loot_modifier: like('modifier'),
  loot_predicate: like('predicate'),
  loot_table: like('table'),
  message,
  nbt_compound_tag: like('nbt'),
  nbt_path: like('path'),
  nbt_tag: like('tag'),
  objective: plainWord,
  objective_criteria: criterion,
  operation: like('operation'),
  particle: like('particle'),
  resource: (reader, { registry = '' }, grammar) => resource(reader, registry, reader.word(), grammar),
  resource_key: id,
  resource_location: id,
  resource_or_tag(reader, { registry = '' }, grammar) {
    const word = reader.word();
    if (word.startsWith('#')) reader.dataId(`tags/${registry}`, word.slice(1));
    else resource(reader, registry, word, grammar);
  },
  resource_or_tag_key: like('function'),
  resource_selector(reader) {
    reader.id(reader.word().replace(/[*?]/g, 'a'));
    reader.unchecked('whether a test of that name exists');
  },
  rotation: like('rotation'),
  score_holder: (reader, { amount }) => readHolders(reader, amount === 'single'),
  scoreboard_slot: like('displaySlot'),
  slot_source: slotSource,
  string(reader, { type }) {
    if (type === 'word') return plainWord(reader);
    return type === 'greedy' ? reader.rest() : stringIn(reader, reader.token());
  },
  style: like('textStyle'),
  swing_animation(reader) {
    plainWord(reader);
    reader.unchecked('the name of a swing animation');
  },
  swizzle: like('axes'),
  team: plainWord,
  team_color: choice(...TEAM_COLORS),
  template_mirror: like('mirror'),
  template_rotation: like('turn'),
  time(reader, { min = '0' }) {
    if (duration(reader) < Number(min)) throw reader.fault(`A time must be at least ${min} tick here`);
  },
  /** The tree of 26.3 is that of its last snapshot, which lacks a command of the release. */
  unknown(reader) {
    reader.rest();
    reader.unchecked('the arguments of the command compute');
  },
  uuid(reader) {
    const word = reader.word();
    if (!fullUuid(word)) throw reader.expected('a UUID', word);
  },
  vec2: (reader) => flatPosition(reader, false),
  vec3: like('delta'),
};
