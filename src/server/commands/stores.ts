import type { Step } from '../../commands/forms.ts';
import { CommandFailure } from '../failure.ts';
import { setAt } from '../nbt/paths.ts';
import { numberTag } from '../nbt/tags.ts';
import { knownBar } from './bossbars.ts';
import type { Context, Store } from './context.ts';
import { editData } from './data.ts';
import { dataOf, targetOf } from './holders.ts';
import { knownObjective } from './scores.ts';
import { someHolders } from './select.ts';

type StoreClause = Step<'store' | 'store_data' | 'store_bossbar'>;

function writerOf(clause: StoreClause, context: Context): (value: number) => void {
  if (clause.form === 'store') {
    const objective = knownObjective(clause.objective, context);
    const holders = someHolders(clause.holders, context);
    return (value) => {
      for (const holder of holders) context.game.scoreboard.set(holder, objective, value);
    };
  }
  if (clause.form === 'store_bossbar') {
    const { game } = context;
    knownBar(clause.bar, game);
    return (value) => {
      const bar = game.tables.bossbars.get(clause.bar);
      if (bar) game.tables.bossbars.set(clause.bar, { ...bar, [clause.barNumber]: value });
    };
  }
  const holder = targetOf(clause, context);
  // A block that holds no data fails the command before it runs.
  if ('block' in holder) dataOf(holder, context, 'own');
  return (value) => {
    try {
      editData(holder, context, (data) => setAt(data, clause.path, numberTag(clause.numberType, value * clause.scale)));
    } catch (error) {
      // As in the game, a store that cannot be made does not fail the command.
      if (!(error instanceof CommandFailure)) throw error;
    }
  };
}

/** Its target is chosen now, and written once the command has a result. */
export function storeOf(clause: StoreClause, context: Context): Store {
  const write = writerOf(clause, context);
  return (ok, value) => write(clause.outcome === 'result' ? value : Number(ok));
}
