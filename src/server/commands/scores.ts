import type { Step } from '../../commands/forms.ts';
import { MAX_INT } from '../../commands/numbers.ts';
import type { Holders } from '../../commands/selector.ts';
import { fail } from '../failure.ts';
import { isCounted } from '../vitals/vitals.ts';
import { type Context, listed, type Reply, type Runners } from './context.ts';
import { someHolders } from './select.ts';
import { resolveText } from './text.ts';

export function knownObjective(name: string, { game }: Context): string {
  return game.scoreboard.objectives.rows.has(name) ? name : fail(`Unknown objective '${name}'`);
}

const divisor = (value: number): number => value || fail('A score cannot be divided by 0');

const OPERATIONS: Record<Step<'score_operation'>['operation'], (a: number, b: number) => number> = {
  '=': (_, b) => b,
  '+=': (a, b) => a + b,
  '-=': (a, b) => a - b,
  '*=': Math.imul,
  '/=': (a, b) => Math.floor(a / divisor(b)),
  '%=': (a, b) => a - Math.floor(a / divisor(b)) * b,
  '<': Math.min,
  '>': Math.max,
  '><': (_, b) => b,
};

/** The result is the sum of the new scores. */
function update(holders: Holders, objective: string, context: Context, next: (score: number) => number): Reply {
  const { scoreboard } = context.game;
  knownObjective(objective, context);
  const names = someHolders(holders, context);
  let sum = 0;
  for (const name of names) {
    const score = next(scoreboard.get(name, objective) ?? 0) | 0;
    scoreboard.set(name, objective, score);
    sum += score;
  }
  return [
    sum,
    names.length === 1
      ? `${names[0]} now has ${sum} [${objective}]`
      : `Changed [${objective}] for ${names.length} holders`,
  ];
}

export const SCORE_RUNNERS: Runners<
  | `objective_${'add' | 'remove' | 'list'}`
  | `score_${'set' | 'add' | 'get' | 'reset' | 'list' | 'operation'}`
  | 'random'
> = {
  random({ draw, range: { min, max } }, { game, entity }) {
    const span = max - min;
    if (span < 1 || span >= MAX_INT) fail(`The range must hold from 2 to ${MAX_INT} numbers`);
    const value = min + Math.floor(Math.random() * (span + 1));
    if (draw === 'value') return [value, `Drew ${value}`];
    game.broadcast({ type: 'chat', text: `${entity?.name ?? 'Server'} rolled ${value} (from ${min} to ${max})` });
    return [value];
  },

  objective_add({ objective, criterion, text }, context) {
    const { game } = context;
    const { objectives } = game.scoreboard;
    if (!/^\S+$/.test(objective)) fail("An objective's name is one word");
    if (objectives.rows.has(objective)) fail(`There is an objective '${objective}' already`);
    objectives.set(objective, criterion);
    game.tables.objectiveLooks.set(objective, {
      name: resolveText(text ?? objective, context),
      renderType: criterion === 'health' ? 'hearts' : 'integer',
    });
    const note =
      criterion === 'dummy' || isCounted(criterion)
        ? ''
        : `. Here only commands change it: ${criterion} is not counted`;
    return [objectives.rows.size, `Added the objective [${objective}]${note}`];
  },
  objective_remove({ objective }, context) {
    const { scoreboard } = context.game;
    scoreboard.removeObjective(knownObjective(objective, context));
    return [scoreboard.objectives.rows.size, `Removed the objective [${objective}]`];
  },
  objective_list: (_, { game }) => listed('Objectives', [...game.scoreboard.objectives.rows.keys()]),

  score_set: ({ holders, objective, value }, context) => update(holders, objective, context, () => value),
  score_add: ({ holders, objective, change, amount }, context) =>
    update(holders, objective, context, (score) => (change === 'add' ? score + amount : score - amount)),
  score_get({ holder, objective }, context) {
    const [name] = someHolders(holder, context);
    const score = context.game.scoreboard.get(name, knownObjective(objective, context));
    return score === undefined
      ? fail(`${name} has no score in [${objective}]`)
      : [score, `${name} has ${score} [${objective}]`];
  },
  score_reset({ holders, objective }, context) {
    const { scoreboard } = context.game;
    const names = someHolders(holders, context);
    for (const name of names) {
      if (objective === undefined) scoreboard.forget(name);
      else scoreboard.set(name, knownObjective(objective, context), undefined);
    }
    return [names.length, `Reset the scores of ${names.length === 1 ? names[0] : `${names.length} holders`}`];
  },
  score_list({ holder }, context) {
    const { scoreboard } = context.game;
    if (holder === undefined) return listed('Holders', scoreboard.holders());
    const [name] = someHolders(holder, context);
    const scores = scoreboard.all().filter((score) => score.holder === name);
    return listed(
      `Scores of ${name}`,
      scores.map(({ objective, value }) => `[${objective}] ${value}`),
    );
  },
  score_operation({ holders, objective, operation, sources, sourceObjective }, context) {
    const { scoreboard } = context.game;
    knownObjective(sourceObjective, context);
    const others = someHolders(sources, context);
    return update(holders, objective, context, (start) =>
      others.reduce((score, other) => {
        const operand = scoreboard.get(other, sourceObjective) ?? 0;
        scoreboard.set(other, sourceObjective, operation === '><' ? score : operand);
        return OPERATIONS[operation](score, operand) | 0;
      }, start),
    );
  },
};
