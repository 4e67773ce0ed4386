import { type DataCursor, namesIn } from '../data-cursor.ts';
import { readIdSet } from '../id-set.ts';
import { readComponents, readCustomData } from '../read-stack.ts';
import { readRange, readRangeOf } from './read-number.ts';
import type { BlockTest, EntityTest, ItemTest, LocationTest } from './types.ts';

const OTHER_BLOCK_PARTS = namesIn('nbt components predicates');
const OTHER_LOCATION_PARTS = namesIn('structures light fluid smokey can_see_sky');
const OTHER_ENTITY_PARTS = namesIn(`distance movement stepping_on movement_affected_by effects nbt periodic_tick vehicle
  passenger targeted_entity team slots components predicates entity_tags`);
const OTHER_PLAYER_PARTS = namesIn('level food stats recipes advancements looking_at input');

const withoutNamespace = (key: string): string => key.replace(/^minecraft:/, '');

/** Counts the parts of a test that are valid but not run, and says whether there are any. Others are ignored. */
function skipsParts(field: DataCursor, kind: string, isSkipped: (part: string) => boolean): boolean {
  const skipped = field.keys().map(withoutNamespace).filter(isSkipped);
  for (const part of skipped) field.notRun(`the ${kind} test ${part}`);
  return skipped.length > 0;
}

/** A member whose key is an id. */
function part(field: DataCursor, name: string): DataCursor | undefined {
  return field.given(name) ?? field.given(`minecraft:${name}`);
}

export function readBlockTest(field: DataCursor, blocksKey = 'blocks', stateKey = 'state'): BlockTest {
  const properties = field.given(stateKey)?.entries() ?? [];
  return {
    blocks: field.given(blocksKey)?.read((blocks) => readIdSet(blocks, 'block')),
    state: properties.map(([name, values]) => [name, readRangeOf(values, (bound) => bound.string())]),
    incomplete: skipsParts(field, 'block', (key) => OTHER_BLOCK_PARTS.has(key)),
  };
}

export function readItemTest(field: DataCursor): ItemTest {
  return {
    items: field.given('items')?.read((items) => readIdSet(items, 'item')),
    count: field.given('count')?.read(readRange),
    components: field.given('components')?.read(readComponents),
    ...field.given('predicates')?.read(readPartialComponents),
  };
}

function readPartialComponents(field: DataCursor): ItemTest {
  return {
    customData: part(field, 'custom_data')?.read(readCustomData),
    enchantments: part(field, 'enchantments')?.list((item) => ({
      enchantments: item.given('enchantments')?.read((set) => readIdSet(set, 'enchantment')),
      levels: item.given('levels')?.read(readRange),
    })),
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
    biomes: field.given('biomes')?.read((biomes) => readIdSet(biomes, 'worldgen/biome')),
    dimension: field.given('dimension')?.id(),
    incomplete: skipsParts(field, 'location', (key) => OTHER_LOCATION_PARTS.has(key)),
  };
}

export function readEntityTest(field: DataCursor): EntityTest {
  const types = field.given('type') ? field.renamed('entity_type', 'type') : part(field, 'entity_type');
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

function readTypeSpecific(entity: DataCursor): EntityTest | undefined {
  const old = entity.given('type_specific');
  if (!old) return part(entity, 'type_specific/player')?.read(readPlayerTest);
  const type = old.old('"type_specific" is now "type_specific/<type>"').at('type').typeName();
  if (type === 'player') return readPlayerTest(old);
  old.notRun(`the entity test type_specific/${type}`);
  return { incomplete: true };
}

const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator'];

/** Only players have a game mode, so asking for any of them asks for a player. */
function readPlayerTest(field: DataCursor): EntityTest {
  return {
    gameModes: field.given('gamemode')?.list((mode) => mode.oneOf(GAME_MODES)) ?? GAME_MODES,
    incomplete: skipsParts(field, 'player', (key) => OTHER_PLAYER_PARTS.has(key)),
  };
}
