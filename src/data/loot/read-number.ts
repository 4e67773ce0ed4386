import { isJsonObject } from '../../core/json.ts';
import { type Field, namesIn } from '../field.ts';
import type { NumberProvider, Range } from './types.ts';

const OTHER_TYPES = namesIn(`storage sum product average minimum maximum conditional number_dispatcher weighted_list
  enchantment_level environment_attribute add mul avg min max abs sub div mod pow negate floor_div floor_mod from_int
  from_float floor ceil round truncate sqrt sin cos length`);

export function readNumber(field: Field): NumberProvider {
  if (typeof field.value === 'string') return { type: 'reference', id: field.reference('number_provider') };
  if (!isJsonObject(field.value)) return field.number();
  const type = field.get('type');
  if (!type.present) field.old('a random {min, max} now needs "type": "uniform"');
  switch (type.present ? type.typeName() : 'uniform') {
    case 'constant':
      return field.get('value').number();
    case 'uniform':
      return { type: 'uniform', min: readNumber(field.get('min')), max: readNumber(field.get('max')) };
    case 'binomial':
      return { type: 'binomial', n: readNumber(field.get('n')), p: readNumber(field.get('p')) };
    case 'score':
      return readScore(field);
    default:
      return type.otherType('number provider', OTHER_TYPES);
  }
}

function readScore(field: Field): NumberProvider {
  const score = { type: 'score', objective: field.get('score').string(), scale: field.get('scale').number(1) } as const;
  const target = field.get('target');
  const spelledOut = isJsonObject(target.value);
  if (spelledOut && target.get('type').typeName() === 'fixed') return { ...score, holder: target.get('name').string() };
  const entity = (spelledOut ? target.get('target') : target).string();
  return entity === 'this' ? score : field.notRun(`the entity ${entity}`);
}

/** One bound for both ends, or `{min?, max?}`. */
export function readRangeOf<Bound>(field: Field, readBound: (bound: Field) => Bound): Range<Bound> {
  if (isJsonObject(field.value) && field.value.type === undefined) {
    return { min: field.get('min').optional(readBound), max: field.get('max').optional(readBound) };
  }
  const exact = readBound(field);
  return { min: exact, max: exact };
}

export function readRange(field: Field): Range {
  return readRangeOf(field, (bound) => bound.number());
}
