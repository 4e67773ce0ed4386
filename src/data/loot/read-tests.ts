import { type Field, namesIn } from '../field.ts';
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
function skipsParts(field: Field, kind: string, isSkipped: (part: string) => boolean): boolean {
  const skipped = Object.keys(field.object()).map(withoutNamespace).filter(isSkipped);
  for (const part of skipped) field.notRun(`the ${kind} test ${part}`);
  return skipped.length > 0;
}

/** A member whose key is an id. */
function part(field: Field, name: string): Field {
  const bare = field.get(name);
  return bare.present ? bare : field.get(`minecraft:${name}`);
}

export function readBlockTest(field: Field, blocksKey = 'blocks', stateKey = 'state'): BlockTest {
  const properties = field.get(stateKey).optional((state) => state.entries()) ?? [];
  return {
    blocks: field.get(blocksKey).optional((blocks) => readIdSet(blocks, 'block')),
    state: properties.map(([name, values]) => [name, readRangeOf(values, (bound) => bound.string())]),
    incomplete: skipsParts(field, 'block', (key) => OTHER_BLOCK_PARTS.has(key)),
  };
}

export function readItemTest(field: Field): ItemTest {
  return {
    items: field.get('items').optional((items) => readIdSet(items, 'item')),
    count: field.get('count').optional(readRange),
    components: field.get('components').optional(readComponents),
    ...field.get('predicates').optional(readPartialComponents),
  };
}

function readPartialComponents(field: Field): ItemTest {
  return {
    customData: part(field, 'custom_data').optional(readCustomData),
    enchantments: part(field, 'enchantments').optional((list) =>
      list.list((item) => ({
        enchantments: item.get('enchantments').optional((set) => readIdSet(set, 'enchantment')),
        levels: item.get('levels').optional(readRange),
      })),
    ),
    incomplete: skipsParts(field, 'item', (key) => key !== 'custom_data' && key !== 'enchantments'),
  };
}

export function readLocationTest(field: Field): LocationTest {
  return {
    block: field.get('block').optional(readBlockTest),
    position: field.get('position').optional((position) => {
      const [x, y, z] = ['x', 'y', 'z'].map((axis) => position.get(axis).optional(readRange));
      return { x, y, z };
    }),
    biomes: field.get('biomes').optional((biomes) => readIdSet(biomes, 'worldgen/biome')),
    dimension: field.get('dimension').optional((dimension) => dimension.id()),
    incomplete: skipsParts(field, 'location', (key) => OTHER_LOCATION_PARTS.has(key)),
  };
}

export function readEntityTest(field: Field): EntityTest {
  const types = field.get('type').present ? field.renamed('entity_type', 'type') : part(field, 'entity_type');
  const specific = readTypeSpecific(field);
  const isOther = (key: string): boolean =>
    OTHER_ENTITY_PARTS.has(key) || (key.startsWith('type_specific/') && key !== 'type_specific/player');
  return {
    types: types.optional((set) => readIdSet(set, 'entity_type')),
    location: part(field, 'location').optional(readLocationTest),
    flags: part(field, 'flags').optional((flags) => flags.entries().map(([flag, value]) => [flag, value.boolean()])),
    equipment: part(field, 'equipment').optional((slots) =>
      slots.entries().map(([slot, test]) => [slot, readItemTest(test)]),
    ),
    gameModes: specific?.gameModes,
    incomplete: skipsParts(field, 'entity', isOther) || specific?.incomplete,
  };
}

function readTypeSpecific(entity: Field): EntityTest | undefined {
  const old = entity.get('type_specific');
  if (!old.present) return part(entity, 'type_specific/player').optional(readPlayerTest);
  const type = old.old('"type_specific" is now "type_specific/<type>"').get('type').typeName();
  if (type === 'player') return readPlayerTest(old);
  old.notRun(`the entity test type_specific/${type}`);
  return { incomplete: true };
}

const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator'];

/** Only players have a game mode, so asking for any of them asks for a player. */
function readPlayerTest(field: Field): EntityTest {
  return {
    gameModes: field.get('gamemode').optional((modes) => modes.list((mode) => mode.choice(GAME_MODES))) ?? GAME_MODES,
    incomplete: skipsParts(field, 'player', (key) => OTHER_PLAYER_PARTS.has(key)),
  };
}
