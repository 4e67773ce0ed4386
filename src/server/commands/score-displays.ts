import type { ArgumentValues } from '../../commands/arguments.ts';
import { fail } from '../failure.ts';
import type { Row } from '../saves/records.ts';
import type { Context, Reply, Runners } from './context.ts';
import { knownObjective } from './scores.ts';
import { someHolders } from './select.ts';
import { resolveText } from './text.ts';

type Format = Partial<Pick<ArgumentValues, 'blank' | 'text' | 'textStyle'>>;
type ScoreLook = Row<'scoreLooks'>;

function formatOf({ blank, text, textStyle }: Format, context: Context): ScoreLook['format'] {
  if (text !== undefined) return { type: 'fixed', text: resolveText(text, context) };
  return textStyle ? { type: 'styled', style: textStyle } : blank && { type: 'blank' };
}

function restyle(objective: string, context: Context, look: Row<'objectiveLooks'>): Reply {
  const { objectiveLooks } = context.game.tables;
  objectiveLooks.set(knownObjective(objective, context), { ...objectiveLooks.get(objective), ...look });
  return [0, `Changed how [${objective}] is shown`];
}

function restyleScores(step: Pick<ArgumentValues, 'holders' | 'objective'>, context: Context, look: ScoreLook): Reply {
  const objective = knownObjective(step.objective, context);
  const names = someHolders(step.holders, context);
  for (const name of names) context.game.scoreboard.restyle(name, objective, look);
  return [
    names.length,
    `Changed how [${objective}] shows ${names.length === 1 ? names[0] : `${names.length} holders`}`,
  ];
}

export const SCORE_DISPLAY_RUNNERS: Runners<
  `objective_${'display' | 'name' | 'hearts' | 'updates' | 'format'}` | `score_${'name' | 'format'}`
> = {
  objective_display({ displaySlot, objective }, context) {
    const { displays } = context.game.tables;
    if (displays.get(displaySlot) === objective) fail(`Nothing changed: ${displaySlot} shows that already`);
    displays.set(displaySlot, objective === undefined ? undefined : knownObjective(objective, context));
    const note = displaySlot === 'below_name' ? '. Here that slot is kept, and not drawn' : '';
    return [0, objective === undefined ? `Cleared ${displaySlot}` : `${displaySlot} now shows [${objective}]${note}`];
  },
  objective_name: ({ objective, text }, context) => restyle(objective, context, { name: resolveText(text, context) }),
  objective_hearts: ({ objective, renderType }, context) => restyle(objective, context, { renderType }),
  objective_updates: ({ objective, enabled }, context) => restyle(objective, context, { autoUpdates: enabled }),
  objective_format: (step, context) => restyle(step.objective, context, { format: formatOf(step, context) }),
  score_name: (step, context) => restyleScores(step, context, { name: step.text && resolveText(step.text, context) }),
  score_format: (step, context) => restyleScores(step, context, { format: formatOf(step, context) }),
};
