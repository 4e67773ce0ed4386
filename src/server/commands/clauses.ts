import type { CLAUSES, Step, TESTS } from '../../commands/forms.ts';
import { isWithin } from '../../commands/numbers.ts';
import type { Holders } from '../../commands/selector.ts';
import type { Pose } from '../../world/pose.ts';
import { blockMatches } from './blocks.ts';
import { anchorOf, type Context, resolveBlock, resolvePoint, resolveView, viewTowards } from './context.ts';
import { knownObjective } from './scores.ts';
import { predicateHolds, select, someHolders } from './select.ts';

export type Clause = Step<keyof typeof CLAUSES>;
export type Test = Step<keyof typeof TESTS>;

/** Where, and as whom, the rest of the command runs: once for each. */
export function fork(clause: Clause, context: Context): Context[] {
  const { origin, fromEyes } = context;
  const moved = (changes: Partial<Pose>): Context => ({ ...context, origin: { ...origin, ...changes } });
  const poses = (): Pose[] => ('targets' in clause ? select(clause.targets, context).map(({ pose }) => pose) : []);
  switch (clause.form) {
    case 'as':
      return select(clause.targets, context).map((entity) => ({ ...context, entity }));
    case 'at':
      return poses().map(moved);
    case 'positioned': {
      const [x, y, z] = resolvePoint(clause.location, context);
      return [{ ...moved({ x, y, z }), fromEyes: false }];
    }
    case 'positioned_as':
      return poses().map(({ x, y, z }) => moved({ x, y, z }));
    case 'rotated':
      return [moved(resolveView(clause.rotation, origin))];
    case 'rotated_as':
      return poses().map(({ yaw, pitch }) => moved({ yaw, pitch }));
    case 'facing':
      return [moved(viewTowards(anchorOf(origin, fromEyes), resolvePoint(clause.facing, context)))];
    case 'facing_entity':
      return poses().map((pose) =>
        moved(viewTowards(anchorOf(origin, fromEyes), anchorOf(pose, clause.anchor === 'eyes'))),
      );
    case 'align': {
      const axes = (['x', 'y', 'z'] as const).filter((axis) => clause.axes.includes(axis));
      return [moved(Object.fromEntries(axes.map((axis) => [axis, Math.floor(origin[axis])])))];
    }
    case 'anchored':
      return [{ ...context, fromEyes: clause.anchor === 'eyes' && context.entity !== undefined }];
    case 'in':
      return clause.dimension === 'minecraft:overworld' ? [context] : [];
    case 'store': {
      const objective = knownObjective(clause.objective, context);
      const store = { holders: someHolders(clause.holders, context), objective, outcome: clause.outcome };
      return [{ ...context, stores: [...context.stores, store] }];
    }
  }
}

const COMPARISONS = { '<': [-1], '<=': [-1, 0], '=': [0], '>=': [0, 1], '>': [1] };

function matchesOf(test: Test, context: Context): number | boolean {
  const { game, origin, entity } = context;
  const score = (holder: Holders, objective: string): number | undefined =>
    game.scoreboard.get(someHolders(holder, context)[0], knownObjective(objective, context));
  switch (test.form) {
    case 'if_block':
      return blockMatches(game.level.getState(...resolveBlock(test.pos, context)), test.filter, game);
    case 'if_entity':
      return select(test.targets, context).length;
    case 'if_predicate':
      return predicateHolds(test.predicate, game, origin, entity);
    case 'if_score_matches':
      return isWithin(score(test.holder, test.objective), test.range);
    case 'if_score': {
      const [a, b] = [score(test.holder, test.objective), score(test.source, test.sourceObjective)];
      return a !== undefined && b !== undefined && COMPARISONS[test.comparison].includes(Math.sign(a - b));
    }
  }
}

/** 0 if the test fails. Else 1, or how many entities it found. */
export function scoreOfTest(test: Test, context: Context): number {
  const matches = Number(matchesOf(test, context));
  return test.mood === 'if' ? matches : Number(matches === 0);
}
