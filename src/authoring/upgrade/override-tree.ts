import { hasPredicate, TRIM_ORDER } from '../../assets/items/legacy.ts';
import { type Id, pathOf } from '../../core/identifier.ts';
import { type Fields, isSame } from './json.ts';

export interface Override {
  readonly model: Id;
  /** By predicate, without 'minecraft:': the least value at which it holds. */
  readonly tests: Readonly<Record<string, number>>;
}

/** The node for when these predicates have these values. */
type Given = (values: Readonly<Record<string, number>>) => Fields;
/** Makes the node that asks about a predicate. Its thresholds are in rising order. */
type Question = (given: Given, name: string, thresholds: readonly number[], item: string) => Fields;

const node = (type: string, fields: Fields): Fields => ({ type: `minecraft:${type}`, ...fields });
const property = (name: string, fields?: Fields): Fields => ({ property: `minecraft:${name}`, ...fields });

function condition(asked: Fields, on_true: Fields, on_false: Fields): Fields {
  return isSame(on_true, on_false) ? on_true : node('condition', { ...asked, on_true, on_false });
}

export function select(asked: Fields, choices: readonly (readonly [unknown, Fields])[], fallback: Fields): Fields {
  const cases = choices.filter(([, model]) => !isSame(model, fallback)).map(([when, model]) => ({ when, model }));
  return cases.length === 0 ? fallback : node('select', { ...asked, cases, fallback });
}

const flag =
  (asked: string): Question =>
  (given, name) =>
    condition(property(asked), given({ [name]: 1 }), given({ [name]: 0 }));

const range =
  (asked: string, fields?: Fields): Question =>
  (given, name, thresholds) => {
    const fallback = given({ [name]: -Infinity });
    const all = thresholds.map((threshold) => ({ threshold, model: given({ [name]: threshold }) }));
    const entries = all.filter(({ model }, at) => !isSame(model, all[at - 1]?.model ?? fallback));
    return entries.length === 0 ? fallback : node('range_dispatch', { ...property(asked, fields), entries, fallback });
  };

const choice =
  (asked: Fields, values: readonly (readonly [when: string, value: number])[], usual = 0): Question =>
  (given, name) =>
    select(
      asked,
      values.map(([when, value]) => [when, given({ [name]: value })]),
      given({ [name]: usual }),
    );

/** A loaded crossbow is not being pulled. */
const charge: Question = (given) => {
  const loaded = { charged: 1, pulling: 0, pull: 0 };
  const choices = [
    ['arrow', given({ ...loaded, firework: 0 })] as const,
    ['rocket', given({ ...loaded, firework: 1 })] as const,
  ];
  return select(property('charge_type'), choices, given({ charged: 0, firework: 0 }));
};

const angle: Question = (...asked) => {
  const towards = (target: string): Fields => range('compass', { target })(...asked);
  if (asked[3] === 'recovery_compass') return towards('recovery');
  const isBound = property('has_component', { component: 'minecraft:lodestone_tracker' });
  return condition(isBound, towards('lodestone'), towards('spawn'));
};

const time: Question = (...asked) => {
  const [daytime, random] = ['daytime', 'random'].map((source) => range('time', { source })(...asked));
  return select(property('context_dimension'), [['minecraft:overworld', daytime]], random);
};

const blockState = (name: string): Fields => property('block_state', { block_state_property: name });
const LIGHT_LEVELS = Array.from({ length: 16 }, (_, level) => [String(level), level / 16] as const);
const TRIMS = TRIM_ORDER.map((material, at) => [`minecraft:${material}`, (at + 1) / 10] as const);

/** In the order in which they are asked. */
const QUESTIONS: ReadonlyMap<string, Question> = new Map(
  Object.entries<Question>({
    custom_model_data: range('custom_model_data'),
    charged: charge,
    firework: charge,
    damaged: flag('damaged'),
    damage: range('damage'),
    broken: flag('broken'),
    trim_type: choice(property('trim_material'), TRIMS),
    level: choice(blockState('level'), LIGHT_LEVELS, 1),
    honey_level: choice(blockState('honey_level'), [['5', 1]]),
    lefthanded: choice(property('main_hand'), [['left', 1]]),
    ...Object.fromEntries(['pulling', 'blocking', 'throwing', 'tooting'].map((name) => [name, flag('using_item')])),
    cast: flag('fishing_rod/cast'),
    pull: (...asked) =>
      (asked[3] === 'bow' ? range('use_duration', { scale: 0.05 }) : range('crossbow/pull'))(...asked),
    brushing: range('use_cycle', { period: 10, scale: 0.1 }),
    filled: range('bundle/fullness'),
    cooldown: range('cooldown'),
    angle,
    time,
  }),
);

/** Why no definition can do what an override asks, if so. */
export function obstacleTo({ tests }: Override): string | undefined {
  const unknown = Object.keys(tests).find((name) => !QUESTIONS.has(name));
  if (unknown) return `"${unknown}" is no predicate of the game's`;
  const isVanilla = !tests.trim_type || TRIMS.some(([, value]) => Math.fround(value) === Math.fround(tests.trim_type));
  return isVanilla ? undefined : `the "trim_type" ${tests.trim_type} stands for a data pack's material`;
}

/** A tree of questions that ends where the last override that holds would, or else at `model`. */
export function treeOf(item: Id, model: Id, overrides: readonly Override[], leafOf: (model: Id) => Fields): Fields {
  function grow(candidates: readonly Override[]): Fields {
    const left = candidates.slice(candidates.findLastIndex(({ tests }) => Object.keys(tests).length === 0));
    const asked = [...QUESTIONS].find(([name]) => left.some(({ tests }) => name in tests));
    if (!asked) return leafOf(left[0].model);
    const [name, question] = asked;
    // The game compares floats.
    const thresholds = new Map(
      left.flatMap(({ tests }) => (name in tests ? [[Math.fround(tests[name]), tests[name]]] : [])),
    );
    const rising = [...thresholds.values()].sort((a, b) => a - b);
    return question((values) => grow(left.flatMap((each) => decided(each, values))), name, rising, pathOf(item));
  }
  const possible = overrides.filter(({ tests }) => Object.keys(tests).every((name) => hasPredicate(item, name)));
  return grow([{ model, tests: {} }, ...possible]);
}

/** What remains of an override once some predicates are known: nothing, if one of them fails. */
function decided({ model, tests }: Override, values: Readonly<Record<string, number>>): Override[] {
  const all = Object.entries(tests);
  if (all.some(([name, least]) => Math.fround(values[name]) < Math.fround(least))) return [];
  return [{ model, tests: Object.fromEntries(all.filter(([name]) => !(name in values))) }];
}
