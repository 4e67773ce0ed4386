import { type DataCursor, namesIn } from '../data-cursor.ts';
import { readNumber, readRangeOf } from './read-number.ts';
import { readBlockTest, readEntityTest, readItemTest, readLocationTest } from './read-tests.ts';
import type { Condition } from './types.ts';

const OTHER_TYPES = namesIn(`time_check weather_check killed_by_player damage_source_properties enchantment_active_check
  environment_attribute_check random_chance_with_enchanted_bonus`);

export function readCondition(field: DataCursor): Condition {
  if (typeof field.value === 'string') return { type: 'reference', id: field.reference('predicate') };
  if (Array.isArray(field.value)) {
    return { type: 'all_of', terms: field.old('a list of conditions is now "all_of"').list(readCondition) };
  }
  const typeField = field.renamed('type', 'condition') ?? field.at('type');
  const type = typeField.typeName();
  switch (type) {
    case 'all_of':
    case 'any_of':
      return { type, terms: field.at('terms').list(readCondition) };
    case 'inverted':
      return { type, term: readCondition(field.at('term')) };
    case 'reference':
      return { type, id: field.old('a "reference" is now the bare id').at('name').reference('predicate') };
    case 'survives_explosion':
      return { type };
    case 'block_state_property':
      field.old('"block_state_property" is now "match_block"').at('block').id();
      return { type: 'match_block', test: readBlockTest(field, 'block', 'properties') };
    case 'match_block':
      return { type, test: readBlockTest(field) };
    case 'match_tool':
      return { type, test: field.given('predicate')?.read(readItemTest) ?? {} };
    case 'table_bonus': {
      const chances = field.at('chances').filled().items();
      return { type, enchantment: field.at('enchantment').id(), chances: chances.map((chance) => chance.number()) };
    }
    case 'random_chance':
      return { type, chance: readNumber(field.at('chance')) };
    case 'location_check': {
      const offset = ['offsetX', 'offsetY', 'offsetZ'].map((key) => field.given(key)?.integer() ?? 0);
      return { type, offset, test: field.given('predicate')?.read(readLocationTest) ?? {} };
    }
    case 'entity_properties':
      return aboutThis(field, { type, test: field.given('predicate')?.read(readEntityTest) ?? {} });
    case 'entity_scores': {
      const scores = field.at('scores').entries();
      return aboutThis(field, { type, scores: scores.map(([name, range]) => [name, readRangeOf(range, readNumber)]) });
    }
    // The snapshots of 26.3 still have `value_check`, so it earns no warning.
    case 'value_check':
    case 'int_value_check':
    case 'float_value_check': {
      const range = readRangeOf(field.at(type === 'value_check' ? 'range' : 'test'), readNumber);
      return {
        type: 'value_check',
        value: readNumber(field.at('value')),
        range,
        integer: type !== 'float_value_check',
      };
    }
    default:
      return typeField.otherType('condition', OTHER_TYPES);
  }
}

/** The other entities belong to fights, which do not happen here. */
function aboutThis(field: DataCursor, condition: Condition): Condition {
  const entity = field.at('entity').string();
  return entity === 'this' ? condition : field.notRun(`the entity ${entity}`);
}

/** The condition of a pool, an entry or a modifier. */
export function readConditionOf(owner: DataCursor): Condition | undefined {
  return owner.renamed('condition', 'conditions')?.read(readCondition);
}
