import { type DataCursor, namesIn } from '../data-cursor.ts';
import { type IdSet, readIdSet, readTag } from '../id-set.ts';
import { readComponents, readCustomData } from '../read-stack.ts';
import { readRange, readRangeOf } from './read-number.ts';
import type { BlockTest, EntityTest, ItemTest, LocationTest } from './types.ts';

const OTHER_BLOCK_PARTS = namesIn('nbt components predicates');
const OTHER_LOCATION_PARTS = namesIn('structure structures light fluid smokey can_see_sky');
const OTHER_ENTITY_PARTS = namesIn(`distance movement stepping_on movement_affected_by effects nbt periodic_tick vehicle
  passenger targeted_entity team slots components predicates entity_tags`);
const OTHER_PLAYER_PARTS = namesIn('level food stats recipes advancements looking_at input');

const withoutNamespace = (key: string): string => key.replace(/^minecraft:/, '');

/** Counts the parts of a test that are valid but not run, and says whether there are any. Others are ignored. */
function skipsParts(field: DataCursor, kind: string, isSkipped: (part: string) => boolean): boolean {
  const skipped = field.keys().map(withoutNamespace).filter(isSkipped);
  for (const part of skipped) field.unread(`the ${kind} test ${part}`);
  return skipped.length > 0;
}

/** A member whose key is an id. */
function part(field: DataCursor, name: string): DataCursor | undefined {
  return field.given(name) ?? field.given(`minecraft:${name}`);
}

/** Before 1.20.5, a test's ids are a list, and its tag has a key of its own. */
function readTested(field: DataCursor, key: string, registry: string): IdSet | undefined {
  const [ids, tag] = [field.given(key), field.given('tag')];
  if (field.grammar.rules.itemComponents) tag?.ignored(`a test's "tag": write "${key}": "#…"`);
  else if (tag && !ids) return [readTag(tag, registry)];
  if (key !== 'block' && typeof ids?.value === 'string') ids.since('itemComponents', 'write a list of ids, or a "tag"');
  return ids && readIdSet(ids, registry);
}

export function readBlockTest(field: DataCursor, blocksKey = 'blocks', stateKey = 'state'): BlockTest {
  const properties = field.given(stateKey)?.entries() ?? [];
  return {
    blocks: readTested(field, blocksKey, 'block'),
    state: properties.map(([name, values]) => [
      name,
      readRangeOf(values, (bound) => (field.grammar.rules.macros ? bound.string() : bound.coercedString())),
    ]),
    incomplete: skipsParts(field, 'block', (key) => OTHER_BLOCK_PARTS.has(key)),
  };
}

const OLD_ITEM_PARTS = ['nbt', 'enchantments', 'stored_enchantments', 'durability', 'potion'];
const ITEM_PARTS = ['components', 'predicates'];

export function readItemTest(field: DataCursor): ItemTest {
  const test = { items: readTested(field, 'items', 'item'), count: field.given('count')?.read(readRange) };
  const isOld = !field.grammar.rules.itemComponents;
  for (const key of isOld ? ITEM_PARTS : OLD_ITEM_PARTS) {
    field.given(key)?.ignored(`an item test's "${key}": write ${isOld ? '"nbt"' : '"components" or "predicates"'}`);
  }
  if (!isOld) {
    const components = field.given('components')?.read(readComponents);
    return { ...test, components, ...field.given('predicates')?.read(readPartialComponents) };
  }
  return {
    ...test,
    customData: field.given('nbt')?.read(readCustomData),
    enchantments: field.given('enchantments')?.list(readEnchantmentTest),
    incomplete: skipsParts(field, 'item', (key) => OLD_ITEM_PARTS.indexOf(key) > 1),
  };
}

function readEnchantmentTest(field: DataCursor): NonNullable<ItemTest['enchantments']>[number] {
  const set = field.respelled('listedTests', 'enchantments', 'enchantment');
  return { enchantments: set && readIdSet(set, 'enchantment'), levels: field.given('levels')?.read(readRange) };
}

function readPartialComponents(field: DataCursor): ItemTest {
  const { grammar } = field;
  for (const [key, test] of field.entries()) {
    const isKnown = (registry: string): unknown => grammar.registry(registry)?.has(test.id(key));
    if (isKnown('data_component_predicate_type') || (grammar.rules.presenceTests && isKnown('data_component_type')))
      continue;
    throw test.fault(`is no test of a component that ${grammar.version.id} has.`);
  }
  return {
    customData: part(field, 'custom_data')?.read(readCustomData),
    enchantments: part(field, 'enchantments')?.list(readEnchantmentTest),
    incomplete: skipsParts(field, 'item', (key) => key !== 'custom_data' && key !== 'enchantments'),
  };
}

export function readLocationTest(field: DataCursor): LocationTest {
  return {
    block: field.given('block')?.read(readBlockTest),
    position: field.given('position')?.read((position) => {
      const [x, y, z] = ['x', 'y', 'z'].map((axis) => position.given(axis)?.read(readRange));
      return { x, y, z };
    }),
    biomes: field.respelled('itemComponents', 'biomes', 'biome')?.read((biomes) => readIdSet(biomes, 'worldgen/biome')),
    dimension: field.given('dimension')?.id(),
    incomplete: skipsParts(field, 'location', (key) => OTHER_LOCATION_PARTS.has(key)),
  };
}

export function readEntityTest(field: DataCursor): EntityTest {
  const types = readEntityKeys(field);
  for (const key of ['vehicle', 'passenger', 'targeted_entity']) part(field, key)?.read(readEntityTest);
  const specific = readTypeSpecific(field);
  const isOther = (key: string): boolean =>
    OTHER_ENTITY_PARTS.has(key) || (key.startsWith('type_specific/') && key !== 'type_specific/player');
  return {
    types: types?.read((set) => readIdSet(set, 'entity_type')),
    location: part(field, 'location')?.read(readLocationTest),
    flags: part(field, 'flags')?.read((flags) => flags.entries().map(([flag, value]) => [flag, value.boolean()])),
    equipment: part(field, 'equipment')?.read((slots) =>
      slots.entries().map(([slot, test]) => [slot, readItemTest(test)]),
    ),
    gameModes: specific?.gameModes,
    incomplete: skipsParts(field, 'entity', isOther) || specific?.incomplete,
  };
}

/** Gives the place of the entity's type. From 26.2 the game refuses a key that it does not know. */
function readEntityKeys(field: DataCursor): DataCursor | undefined {
  const { grammar } = field;
  if (!grammar.rules.entityTestIds) return field.respelled('entityTestIds', 'entity_type', 'type');
  for (const [key, value] of field.entries()) {
    if (key === 'type' || key === 'type_specific' || grammar.registry('entity_sub_predicate_type')?.has(value.id(key)))
      continue;
    throw value.fault(`is no part of an entity test in ${grammar.version.id}.`);
  }
  return field.given('type')?.before('entityTestIds', 'write "entity_type", not "type"') ?? part(field, 'entity_type');
}

function readTypeSpecific(entity: DataCursor): EntityTest | undefined {
  const old = entity.given('type_specific');
  const player = part(entity, 'type_specific/player');
  if (!old && entity.grammar.rules.entityTestIds) return player?.read(readPlayerTest);
  if (!old) {
    player?.ignored('"type_specific/player": write "type_specific" with "type": "player"');
    return undefined;
  }
  const type = old.before('entityTestIds', 'write "type_specific/<type>", not "type_specific"').at('type').typeName();
  if (type === 'player') return readPlayerTest(old);
  old.unread(`the entity test type_specific/${type}`);
  return { incomplete: true };
}

const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator'];

/** Only players have a game mode, so asking for any of them asks for a player. */
function readPlayerTest(field: DataCursor): EntityTest {
  const modes = field.given('gamemode');
  // Before 1.21 it is one mode, and not a list.
  const listed = field.grammar.rules.listedTests ? modes?.items() : modes && [modes];
  return {
    gameModes: listed?.map((mode) => mode.oneOf(GAME_MODES)) ?? GAME_MODES,
    incomplete: skipsParts(field, 'player', (key) => OTHER_PLAYER_PARTS.has(key)),
  };
}
