import { Evaluation, type LootContext } from './context.ts';
import { boundsOf, isInRange, numberOf } from './numbers.ts';
import {
  allPass,
  enchantmentsOf,
  not,
  testBlock,
  testEntity,
  testItem,
  testLocation,
  type Verdict,
} from './run-tests.ts';
import type { Condition, Conditional, NumberProvider, Range } from './types.ts';

/** Undefined when the answer hangs on something that is not run here. */
export function testCondition(condition: Condition, context: LootContext): Verdict {
  return evaluate(condition, new Evaluation(context));
}

/** In loot, what cannot be decided does not pass. */
export function passes({ condition }: Conditional, run: Evaluation): boolean {
  return !condition || evaluate(condition, run) === true;
}

function evaluate(condition: Condition, run: Evaluation): Verdict {
  const { context } = run;
  const { data, block, tool, entity, position } = context;
  switch (condition.type) {
    case 'all_of':
      return allPass(condition.terms, (term) => evaluate(term, run));
    case 'any_of':
      return not(allPass(condition.terms, (term) => not(evaluate(term, run))));
    case 'inverted':
      return not(evaluate(condition.term, run));
    case 'reference':
      return run.follow<Condition, Verdict>(data.predicates, condition.id, false, (target) => evaluate(target, run));
    case 'survives_explosion':
      return true;
    case 'weather_check': {
      const { weather } = context.world;
      return condition.raining !== (weather === 'clear') && condition.thundering !== (weather !== 'thunder');
    }
    case 'match_block':
      return block !== undefined && testBlock(condition.test, block, data.tags);
    case 'match_tool':
      // A block that is broken by hand has an empty tool; `execute if predicate` has none at all.
      return (tool !== undefined || block !== undefined) && testItem(condition.test, tool, data.tags);
    case 'table_bonus': {
      const level = enchantmentsOf(tool).get(condition.enchantment) ?? 0;
      return context.random() < condition.chances[Math.min(level, condition.chances.length - 1)];
    }
    case 'random_chance': {
      const chance = numberOf(condition.chance, run, false);
      return Number.isNaN(chance) ? undefined : context.random() < chance;
    }
    case 'location_check': {
      const [x, y, z] = condition.offset;
      return testLocation(condition.test, { x: position.x + x, y: position.y + y, z: position.z + z }, context);
    }
    case 'entity_properties':
      return entity !== undefined && testEntity(condition.test, entity, context);
    case 'entity_scores':
      return (
        entity !== undefined &&
        allPass(condition.scores, ([objective, range]) => {
          const score = context.world.score(entity.holder, objective);
          return score !== undefined && testRange(score, range, run, true);
        })
      );
    case 'value_check':
      return testRange(numberOf(condition.value, run, condition.integer), condition.range, run, condition.integer);
    case 'not_run':
      return undefined;
  }
}

function testRange(value: number, range: Range<NumberProvider>, run: Evaluation, integer: boolean): Verdict {
  const bounds = boundsOf(range, run, integer);
  return [value, bounds.min, bounds.max].some(Number.isNaN) ? undefined : isInRange(value, bounds);
}
