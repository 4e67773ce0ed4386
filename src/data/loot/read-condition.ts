import { type Field, namesIn } from '../field.ts';
import { readNumber, readRangeOf } from './read-number.ts';
import { readBlockTest, readEntityTest, readItemTest, readLocationTest } from './read-tests.ts';
import type { Condition } from './types.ts';

const OTHER_TYPES = namesIn(`time_check weather_check killed_by_player damage_source_properties enchantment_active_check
  environment_attribute_check random_chance_with_enchanted_bonus`);

export function readCondition(field: Field): Condition {
  if (typeof field.value === 'string') return { type: 'reference', id: field.reference('predicate') };
  if (Array.isArray(field.value)) {
    return { type: 'all_of', terms: field.old('a list of conditions is now "all_of"').list(readCondition) };
  }
  const typeField = field.renamed('type', 'condition');
  const type = typeField.typeName();
  switch (type) {
    case 'all_of':
    case 'any_of':
      return { type, terms: field.get('terms').list(readCondition) };
    case 'inverted':
      return { type, term: readCondition(field.get('term')) };
    case 'reference':
      return { type, id: field.old('a "reference" is now the bare id').get('name').reference('predicate') };
    case 'survives_explosion':
      return { type };
    case 'block_state_property':
      field.old('"block_state_property" is now "match_block"').get('block').id();
      return { type: 'match_block', test: readBlockTest(field, 'block', 'properties') };
    case 'match_block':
      return { type, test: readBlockTest(field) };
    case 'match_tool':
      return { type, test: field.get('predicate').optional(readItemTest) ?? {} };
    case 'table_bonus': {
      const chances = field.get('chances').list((chance) => chance.number());
      if (chances.length === 0) field.get('chances').fail('must not be empty.');
      return { type, enchantment: field.get('enchantment').id(), chances };
    }
    case 'random_chance':
      return { type, chance: readNumber(field.get('chance')) };
    case 'location_check': {
      const offset = ['offsetX', 'offsetY', 'offsetZ'].map((key) => field.get(key).integer(0));
      return { type, offset, test: field.get('predicate').optional(readLocationTest) ?? {} };
    }
    case 'entity_properties':
      return aboutThis(field, { type, test: field.get('predicate').optional(readEntityTest) ?? {} });
    case 'entity_scores': {
      const scores = field.get('scores').entries();
      return aboutThis(field, { type, scores: scores.map(([name, range]) => [name, readRangeOf(range, readNumber)]) });
    }
    // The snapshots of 26.3 still have `value_check`, so it earns no warning.
    case 'value_check':
    case 'int_value_check':
    case 'float_value_check': {
      const range = readRangeOf(field.get(type === 'value_check' ? 'range' : 'test'), readNumber);
      return {
        type: 'value_check',
        value: readNumber(field.get('value')),
        range,
        integer: type !== 'float_value_check',
      };
    }
    default:
      return typeField.otherType('condition', OTHER_TYPES);
  }
}

/** The other entities belong to fights, which do not happen here. */
function aboutThis(field: Field, condition: Condition): Condition {
  const entity = field.get('entity').string();
  return entity === 'this' ? condition : field.notRun(`the entity ${entity}`);
}

/** The condition of a pool, an entry or a modifier. */
export function readConditionOf(owner: Field): Condition | undefined {
  return owner.renamed('condition', 'conditions').optional(readCondition);
}
