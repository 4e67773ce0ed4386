import { isJsonObject } from '../../core/json.ts';
import type { DataCursor } from '../data-cursor.ts';
import type { NumberProvider, Range } from './types.ts';

export function readNumber(field: DataCursor): NumberProvider {
  if (typeof field.value === 'string')
    return { type: 'reference', id: field.since('typedLoot', 'write a number').reference('number_provider') };
  if (!isJsonObject(field.value)) return field.number();
  const type = field.given('type');
  if (!type) field.before('typedLoot', 'give a random {min, max} "type": "uniform"');
  const name = type?.typeIn('loot_number_provider_type', 'number provider') ?? 'uniform';
  switch (name) {
    case 'constant':
      return field.at('value').number();
    case 'uniform':
      return { type: 'uniform', min: readNumber(field.at('min')), max: readNumber(field.at('max')) };
    case 'binomial':
      return { type: 'binomial', n: readNumber(field.at('n')), p: readNumber(field.at('p')) };
    case 'score':
      return readScore(field);
    default:
      return field.unread(`the number provider ${name}`);
  }
}

function readScore(field: DataCursor): NumberProvider {
  const score = {
    type: 'score',
    objective: field.at('score').string(),
    scale: field.given('scale')?.number() ?? 1,
  } as const;
  const target = field.at('target');
  const spelledOut = isJsonObject(target.value);
  if (spelledOut && target.at('type').typeName() === 'fixed') return { ...score, holder: target.at('name').string() };
  const entity = (spelledOut ? target.at('target') : target).string();
  return entity === 'this' ? score : field.notRun(`the entity ${entity}`);
}

/** One bound for both ends, or `{min?, max?}`. */
export function readRangeOf<Bound>(field: DataCursor, readBound: (bound: DataCursor) => Bound): Range<Bound> {
  if (isJsonObject(field.value) && field.value.type === undefined) {
    return { min: field.given('min')?.read(readBound), max: field.given('max')?.read(readBound) };
  }
  const exact = readBound(field);
  return { min: exact, max: exact };
}

export function readRange(field: DataCursor): Range {
  return readRangeOf(field, (bound) => bound.number());
}
