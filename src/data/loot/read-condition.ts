import type { DataCursor } from '../data-cursor.ts';
import { readNumber, readRangeOf } from './read-number.ts';
import { readBlockTest, readEntityTest, readItemTest, readLocationTest } from './read-tests.ts';
import type { Condition } from './types.ts';

/** What 26.3 has in place of the older types. */
const SUCCESSORS = new Map([
  ['reference', 'write a "reference" as the bare id'],
  ['block_state_property', 'write "match_block", not "block_state_property"'],
  ['value_check', 'write "int_value_check" or "float_value_check", not "value_check"'],
]);

export function readCondition(field: DataCursor): Condition {
  if (typeof field.value === 'string') {
    field.since('typedLoot', 'write {"condition": "reference", "name": …}');
    return { type: 'reference', id: field.reference('predicate') };
  }
  if (Array.isArray(field.value)) {
    return {
      type: 'all_of',
      terms: field.before('typedLoot', 'write a list of conditions as "all_of"').list(readCondition),
    };
  }
  const typeField = field.renamed('typedLoot', 'type', 'condition');
  const mend = field.grammar.registry('loot_condition_type')?.has(typeField.id())
    ? undefined
    : SUCCESSORS.get(typeField.typeName());
  const type = mend
    ? typeField.before('typedLoot', mend).typeName()
    : typeField.typeIn('loot_condition_type', 'condition');
  switch (type) {
    case 'all_of':
    case 'any_of':
      return { type, terms: field.at('terms').list(readCondition) };
    case 'inverted':
      return { type, term: readCondition(field.at('term')) };
    case 'reference':
      return { type, id: field.at('name').reference('predicate') };
    case 'survives_explosion':
      return { type };
    case 'weather_check':
      return { type, raining: field.given('raining')?.boolean(), thundering: field.given('thundering')?.boolean() };
    case 'block_state_property':
      field.at('block').id();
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
    case 'killed_by_player':
      return typeField.notRun(`the condition ${type}`);
    default:
      return typeField.unread(`the condition ${type}`);
  }
}

/** The other entities belong to fights, which do not happen here. */
function aboutThis(field: DataCursor, condition: Condition): Condition {
  const entity = field.at('entity').string();
  return entity === 'this' ? condition : field.notRun(`the entity ${entity}`);
}

/** The condition of a pool, an entry or a modifier. */
export function readConditionOf(owner: DataCursor): Condition | undefined {
  return owner.respelled('typedLoot', 'condition', 'conditions')?.read((field) => {
    if (!field.grammar.rules.typedLoot) field.items();
    return readCondition(field);
  });
}
