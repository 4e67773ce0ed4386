import { fail } from '../failure.ts';
import type { Game } from '../game.ts';
import type { Row } from '../saves/records.ts';
import { listed, type Runners } from './context.ts';

export function knownBar(id: string, { tables }: Game): Row<'bossbars'> {
  return tables.bossbars.get(id) ?? fail(`Unknown boss bar ${id}`);
}

/** A boss bar is only its two numbers here, which `execute store` can write. */
export const BOSSBAR_RUNNERS: Runners<`bossbar_${'add' | 'remove' | 'list' | 'get' | 'set'}`> = {
  bossbar_add({ bar }, { game: { tables } }) {
    if (tables.bossbars.get(bar)) fail(`There is a boss bar ${bar} already`);
    tables.bossbars.set(bar, { value: 0, max: 100 });
    return [tables.bossbars.rows.size, `Added the boss bar ${bar}. Here it keeps its numbers, and is not drawn`];
  },
  bossbar_remove({ bar }, { game }) {
    knownBar(bar, game);
    game.tables.bossbars.set(bar, undefined);
    return [game.tables.bossbars.rows.size, `Removed the boss bar ${bar}`];
  },
  bossbar_list: (_, { game }) => listed('Boss bars', [...game.tables.bossbars.rows.keys()]),
  bossbar_get({ bar, barNumber }, { game }) {
    const value = knownBar(bar, game)[barNumber];
    return [value, `The ${barNumber} of ${bar} is ${value}`];
  },
  bossbar_set({ bar, barNumber, amount }, { game }) {
    const present = knownBar(bar, game);
    if (present[barNumber] === amount) fail(`Nothing changed: that is the ${barNumber} of ${bar} already`);
    game.tables.bossbars.set(bar, { ...present, [barNumber]: amount });
    return [amount, `The ${barNumber} of ${bar} is now ${amount}`];
  },
};
