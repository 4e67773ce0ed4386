import { EFFECTS } from '../core/active-effects.ts';
import { BLOCKS } from '../core/blocks/registry.ts';
import { BAR_COLORS, BAR_STYLES } from '../core/hud.ts';
import type { Id } from '../core/identifier.ts';
import type { ItemStack } from '../core/item-stack.ts';
import { ITEM_IDS } from '../core/items.ts';
import { parseColor } from '../core/text/colors.ts';
import { WEATHERS } from '../core/weather.ts';
import { nbtToJson } from '../formats/nbt/nbt.ts';
import { blockInput, blockTest } from './blocks.ts';
import { blockPosition, point, rotation, vector } from './coordinates.ts';
import { readParticle } from './grammar/particles.ts';
import { itemInput, itemTest, SLOTS, slotName, slotRange } from './items.ts';
import { COLLISION_RULES, DISPLAY_SLOTS, ENTITY_TYPES, GAME_MODES, TEAM_COLORS, TEAM_VISIBILITIES } from './names.ts';
import { nbtPath } from './nbt-path.ts';
import { duration, integerIn, MAX_INT, numberIn, rangeIn } from './numbers.ts';
import type { InlineKind, Particle, Reader } from './reader.ts';
import type { Selector } from './selector.ts';
import { entityTypeIn, type Holders, oneOf, readHolders, readSelector, SELECTOR_VARIABLES } from './selector.ts';
import { compoundIn, type JsonFields, jsonIn, stringIn, tagIn, textComponent, textStyle, withData } from './snbt.ts';

export interface ArgumentType<Value> {
  /** Throws the reader's `fault`. */
  read(reader: Reader): Value;
  /** To suggest. */
  readonly words?: Iterable<string>;
  /** Which of the tree's lists of ids to suggest too. */
  readonly ids?: string;
}

/** A thing of the data by its id, or as it was read from the command. */
export type Reference = Id | { readonly inline: unknown };

function type<Value>(read: (reader: Reader) => Value, words?: Iterable<string>, ids?: string): ArgumentType<Value> {
  return { read, words, ids };
}

const choice = <const Word extends string>(...words: readonly Word[]): ArgumentType<Word> =>
  type((reader) => oneOf(reader, reader.word(), words), words);
const integer = (least?: number, most?: number): ArgumentType<number> =>
  type((reader) => integerIn(reader, reader.word(), least, most));
const decimal = (least?: number, most?: number): ArgumentType<number> =>
  type((reader) => numberIn(reader, reader.word(), least, most));
const id = (ids?: string): ArgumentType<Id> => type((reader) => reader.id(reader.word()), [], ids);
const string = (ids?: string): ArgumentType<string> => type((reader) => stringIn(reader, reader.token()), [], ids);
const selector = (options?: Parameters<typeof readSelector>[1]): ArgumentType<Selector> =>
  type((reader) => readSelector(reader, options), SELECTOR_VARIABLES, 'player');
const holders = (single?: boolean): ArgumentType<Holders> =>
  type((reader) => readHolders(reader, single), SELECTOR_VARIABLES, 'player');
const reference = (kind: InlineKind): ArgumentType<Reference> =>
  type((reader) => readReference(reader, kind), [], kind);

/** Before 1.20.5 it is always an id, which is sought only when the command runs. */
export function readReference(reader: Reader, kind: InlineKind): Reference {
  const { grammar, readInline } = reader.scope;
  if (grammar?.rules.itemComponents === false) return reader.id(reader.word());
  if (!/[{[]/.test(reader.ahead)) return reader.dataId(kind, reader.word());
  const json = jsonIn(reader, reader.token());
  return { inline: readInline ? readInline(kind, json, reader.remarks) : json };
}

function idOrTag(reader: Reader): string {
  const word = reader.word();
  return word.startsWith('#') ? `#${reader.id(word.slice(1))}` : reader.id(word);
}

function particle(reader: Reader): Particle {
  if (reader.scope.grammar) return readParticle(reader, reader.scope.grammar);
  const [name, data] = withData(reader, reader.token());
  return { id: reader.id(name), options: data ? (nbtToJson(data) as JsonFields) : {} };
}

function displaySlot(reader: Reader): string {
  if (reader.scope.grammar?.rules.macros !== false) return oneOf(reader, reader.word(), DISPLAY_SLOTS);
  const older = DISPLAY_SLOTS.map((slot) => (slot === 'below_name' ? 'belowName' : slot));
  return DISPLAY_SLOTS[older.indexOf(oneOf(reader, reader.word(), older))];
}

const CLOCKS = ['time', 'day', 'gametime'] as const;

function clock(reader: Reader): (typeof CLOCKS)[number] {
  if (reader.scope.grammar?.rules.worldClocks !== false) return oneOf(reader, reader.word(), CLOCKS);
  return oneOf(reader, reader.word(), ['daytime', 'gametime']) === 'daytime' ? 'day' : 'gametime';
}

function tool(reader: Reader): ItemStack | 'mainhand' | 'offhand' {
  const isHand = /^(main|off)hand\s*$/.test(reader.text.slice(reader.cursor));
  return isHand ? oneOf(reader, reader.word(), ['mainhand', 'offhand']) : itemInput(reader);
}

/** 0xRRGGBB. */
function colorAfter(prefix: string): ArgumentType<number> {
  return type((reader) => {
    const word = reader.word();
    const color = parseColor(prefix + (prefix && word.length === 3 ? word.replace(/./g, '$&$&') : word));
    if (color === undefined) throw reader.expected(prefix ? 'a colour such as FF8800' : 'a colour such as gold', word);
    return Number.parseInt(color.slice(1), 16);
  });
}

function mark(reader: Reader): string {
  if (reader.ahead !== '@') return stringIn(reader, reader.token());
  reader.notRun("an entity's waypoint");
  return readSelector(reader, { single: true }).text;
}

function axes(reader: Reader): string {
  const word = reader.word();
  if (!/^[xyz]+$/.test(word) || new Set(word).size < word.length) throw reader.expected('axes such as xz', word);
  return word;
}

function mobEffect(reader: Reader): Id {
  const effect = reader.member('mob_effect', reader.word());
  if (!EFFECTS.includes(effect)) throw reader.fault(`Unknown effect '${effect}'`);
  return effect;
}

const HERE = ['~ ~ ~'];
const BLOCK_IDS = BLOCKS.map(({ name }) => name);

/** Every argument, by the name that it has in a usage. */
export const ARGUMENTS = {
  targets: selector(),
  destination: selector({ single: true }),
  target: selector({ single: true }),
  vehicle: selector({ single: true }),
  relation: choice('attacker', 'controller', 'leasher', 'origin', 'owner', 'passengers', 'target', 'vehicle'),
  players: selector({ playersOnly: true }),
  holders: holders(),
  holder: holders(true),
  sources: holders(),
  source: holders(true),
  anchor: choice('eyes', 'feet'),

  pos: type(blockPosition, HERE),
  from: type(blockPosition, HERE),
  to: type(blockPosition, HERE),
  location: type(point, HERE),
  facing: type(point, HERE),
  delta: type(vector),
  rotation: type(rotation, ['~ ~']),
  axes: type(axes, ['xyz', 'xz']),

  block: type(blockInput, BLOCK_IDS),
  filter: type(blockTest, BLOCK_IDS, 'tags/block'),
  setMode: choice('replace', 'keep', 'destroy', 'strict'),
  fillMode: choice('keep', 'destroy', 'hollow', 'outline', 'strict'),
  template: id('structure'),
  turn: choice('none', 'clockwise_90', '180', 'counterclockwise_90'),
  mirror: choice('none', 'left_right', 'front_back'),
  integrity: decimal(0, 1),
  seed: integer(),
  strict: choice('strict'),

  item: type(itemInput, ITEM_IDS),
  itemTest: type(itemTest, ITEM_IDS, 'tags/item'),
  tool: type(tool, ['mainhand', 'offhand']),
  slot: type(slotName, [...SLOTS.keys()]),
  sourceSlot: type(slotName, [...SLOTS.keys()]),
  slots: type(slotRange, [...SLOTS.keys()]),
  count: integer(1),
  amount: integer(0, MAX_INT),
  table: reference('loot_table'),
  modifier: reference('item_modifier'),
  predicate: reference('predicate'),

  entity: type((reader) => entityTypeIn(reader, reader.word()), ENTITY_TYPES),
  nbt: type((reader) => compoundIn(reader, reader.token())),
  gameMode: choice(...GAME_MODES),
  model: choice('wide', 'slim', 'default'),
  advancement: id('advancement'),
  grant: choice('grant', 'revoke'),
  change: choice('add', 'remove'),

  storage: id('storage'),
  path: type(nbtPath),
  sourceEntity: selector({ single: true }),
  sourcePos: type(blockPosition, HERE),
  sourceStorage: id('storage'),
  sourcePath: type(nbtPath),
  tag: type((reader) => tagIn(reader, reader.token())),
  edit: choice('set', 'merge', 'append', 'prepend'),
  index: integer(),
  start: integer(),
  end: integer(),
  scale: decimal(),
  numberType: choice('byte', 'short', 'int', 'long', 'float', 'double'),

  team: string('team'),
  teamText: choice('displayName', 'prefix', 'suffix'),
  teamFlag: choice('friendlyFire', 'seeFriendlyInvisibles'),
  teamVisibility: choice('nametagVisibility', 'deathMessageVisibility'),
  teamColor: choice(...TEAM_COLORS, 'reset'),
  seenBy: choice(...TEAM_VISIBILITIES),
  collisionRule: choice(...COLLISION_RULES),
  bar: id('bossbar'),
  barField: choice('value', 'max', 'players', 'visible'),
  barColor: choice(...BAR_COLORS),
  barStyle: choice(...BAR_STYLES),
  barNumber: choice('value', 'max'),

  mobEffect: type(mobEffect, EFFECTS),
  seconds: integer(1, 1_000_000),
  endless: choice('infinite'),
  amplifier: integer(0, 255),
  player: selector({ playersOnly: true, single: true }),
  unit: choice('points', 'levels'),
  harm: decimal(0),
  damageType: type((reader) => reader.dataId('damage_type', reader.word())),
  attacker: selector({ single: true }),
  cause: selector({ single: true }),
  dialog: reference('dialog'),
  displaySlot: type(displaySlot, DISPLAY_SLOTS),
  renderType: choice('integer', 'hearts'),
  blank: choice('blank'),
  textStyle: type(textStyle),

  text: type(textComponent),
  message: type((reader) => reader.rest()),
  titlePart: choice('title', 'subtitle', 'actionbar'),
  titleEnd: choice('clear', 'reset'),
  fadeIn: type(duration),
  stay: type(duration),
  fadeOut: type(duration),
  sound: id('sound'),
  channel: choice(...'master music record weather block hostile neutral player ambient voice ui'.split(' ')),
  volume: decimal(0),
  pitch: decimal(0, 2),
  minVolume: decimal(0, 1),
  particle: type(particle, [], 'particle'),
  speed: decimal(0),
  visibility: choice('force', 'normal'),
  effect: id('post_effect'),
  mark: type(mark, [], 'waypoint'),
  color: colorAfter(''),
  hex: colorAfter('#'),
  style: id('waypoint_style'),

  time: type(duration),
  weather: choice(...WEATHERS),
  marker: choice('day', 'noon', 'night', 'midnight'),
  clock: type(clock, CLOCKS),
  enabled: type((reader) => oneOf(reader, reader.word(), ['true', 'false']) === 'true', ['true', 'false']),

  function: type(idOrTag, [], 'function'),
  arguments: type((reader) => compoundIn(reader, reader.token())),
  scheduleMode: choice('replace', 'append'),
  value: integer(),
  objective: string('objective'),
  sourceObjective: string('objective'),
  criterion: type((reader) => reader.word(), ['dummy']),
  operation: choice('=', '+=', '-=', '*=', '/=', '%=', '<', '>', '><'),
  comparison: choice('<', '<=', '=', '>=', '>'),
  range: type((reader) => rangeIn(reader, reader.word(), 'integers')),
  mood: choice('if', 'unless'),
  outcome: choice('result', 'success'),
  dimension: id('dimension'),
  sequence: id(),
  draw: choice('value', 'roll'),

  pack: string('pack'),
  otherPack: string('pack'),
  packEnd: choice('first', 'last'),
  packSide: choice('before', 'after'),
  packList: choice('available', 'enabled'),

  name: string(),
};

export type ArgumentName = keyof typeof ARGUMENTS;
export type ArgumentValues = { readonly [Name in ArgumentName]: ReturnType<(typeof ARGUMENTS)[Name]['read']> };
