import type { CLAUSES, Step, TESTS } from '../../commands/forms.ts';
import { isWithin } from '../../commands/numbers.ts';
import type { Holders } from '../../commands/selector.ts';
import { isInWorld } from '../../world/coordinates.ts';
import { coordinateScaleOf, DIMENSIONS } from '../../world/dimensions.ts';
import type { Pose } from '../../world/pose.ts';
import { summon } from '../entities/entity-nbt.ts';
import { relatedTo } from '../entities/relations.ts';
import { fail } from '../failure.ts';
import { tagsAt } from '../nbt/paths.ts';
import { blockMatches } from './blocks.ts';
import { type Context, resolveBlock, resolvePlace } from './context.ts';
import { dataOf, targetOf } from './holders.ts';
import { countItems } from './items.ts';
import { anchorOf, resolvePoint, resolveView, viewTowards } from './places.ts';
import { knownObjective } from './scores.ts';
import { predicateHolds, select, someHolders } from './select.ts';
import { storeOf } from './stores.ts';

export type Clause = Step<keyof typeof CLAUSES>;
export type Test = Step<Exclude<keyof typeof TESTS, 'if_function'>>;

/** Where, and as whom, the rest of the command runs: once for each. */
export function fork(clause: Clause, context: Context): Context[] {
  const { origin, fromEyes } = context;
  const moved = (changes: Partial<Pose>): Context => ({ ...context, origin: { ...origin, ...changes } });
  const poses = (): Pose[] => ('targets' in clause ? select(clause.targets, context).map(({ pose }) => pose) : []);
  switch (clause.form) {
    case 'as':
      return select(clause.targets, context).map((entity) => ({ ...context, entity }));
    case 'at':
      return select(clause.targets, context).map(({ pose, dimension }) => ({
        ...moved(pose),
        game: context.game.in(dimension),
      }));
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
    case 'in': {
      const dimension =
        DIMENSIONS.find((id) => id === clause.dimension) ??
        fail(`There is no dimension ${clause.dimension} here, only ${DIMENSIONS.join(', ')}`);
      const scale = coordinateScaleOf(context.game.dimension) / coordinateScaleOf(dimension);
      return [{ ...moved({ x: origin.x * scale, z: origin.z * scale }), game: context.game.in(dimension) }];
    }
    case 'store':
    case 'store_data':
    case 'store_bossbar':
      return [{ ...context, stores: [...context.stores, storeOf(clause, context)] }];
    case 'on': {
      const { game, entity: self } = context;
      const related = self && game.isAlive(self) ? relatedTo(game, self, clause.relation) : [];
      return related.map((entity) => ({ ...context, entity }));
    }
    case 'summoning':
      return [{ ...context, entity: summon(context.game, clause.entity, resolvePlace(undefined, context))[0] }];
  }
}

const COMPARISONS = { '<': [-1], '<=': [-1, 0], '=': [0], '>=': [0, 1], '>': [1] };

function matchesOf(test: Test, context: Context): number | boolean {
  const { game, origin, entity } = context;
  const score = (holder: Holders, objective: string): number | undefined =>
    game.scoreboard.get(someHolders(holder, context)[0], knownObjective(objective, context));
  switch (test.form) {
    case 'if_block':
      return blockMatches(resolveBlock(test.pos, context), test.filter, game);
    case 'if_data':
      return tagsAt(dataOf(targetOf(test, context), context, test.path), test.path).length;
    case 'if_dimension':
      return test.dimension === game.dimension;
    case 'if_items':
      return countItems(test, context);
    case 'if_loaded': {
      // A chunk is made whenever it is needed.
      const [x, , z] = resolvePoint(test.pos, context).map(Math.floor);
      return isInWorld([x, 0, z]);
    }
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

/** 0 if the test fails. Else 1, or how many entities, tags or items it found. */
export function scoreOfTest(test: Test, context: Context): number {
  const matches = Number(matchesOf(test, context));
  return test.mood === 'if' ? matches : Number(matches === 0);
}
