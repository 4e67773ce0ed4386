import { fail } from '../failure.ts';
import type { Game } from '../game.ts';
import type { Row } from '../saves/records.ts';
import { listed, type Reply, type Runners } from './context.ts';
import { select } from './select.ts';
import { resolveText } from './text.ts';

type Bar = Row<'bossbars'>;

const NEW_BAR = { value: 0, max: 100, color: 'white', style: 'progress', visible: true, players: [] } as const;

export function knownBar(id: string, { tables }: Game): Bar {
  return tables.bossbars.get(id) ?? fail(`Unknown boss bar ${id}`);
}

function change<Key extends keyof Bar>(game: Game, bar: string, key: Key, value: Bar[Key], result = 0): Reply {
  const present = knownBar(bar, game);
  if (JSON.stringify(present[key]) === JSON.stringify(value)) fail(`Nothing changed: ${bar} has that ${key} already`);
  game.tables.bossbars.set(bar, { ...present, [key]: value });
  return [result, typeof value === 'number' ? `The ${key} of ${bar} is now ${value}` : `Set the ${key} of ${bar}`];
}

type Forms = 'add' | 'remove' | 'list' | 'get' | 'set' | 'max' | 'name' | 'color' | 'style' | 'visible' | 'players';

export const BOSSBAR_RUNNERS: Runners<`bossbar_${Forms}`> = {
  bossbar_add({ bar, text }, context) {
    const { bossbars } = context.game.tables;
    if (bossbars.get(bar)) fail(`There is a boss bar ${bar} already`);
    bossbars.set(bar, { ...NEW_BAR, name: resolveText(text, context) });
    return [bossbars.rows.size, `Added the boss bar ${bar}. To see it: /bossbar set ${bar} players @a`];
  },
  bossbar_remove({ bar }, { game }) {
    knownBar(bar, game);
    game.tables.bossbars.set(bar, undefined);
    return [game.tables.bossbars.rows.size, `Removed the boss bar ${bar}`];
  },
  bossbar_list: (_, { game }) => listed('Boss bars', [...game.tables.bossbars.rows.keys()]),
  bossbar_get({ bar, barField }, { game }) {
    const found = knownBar(bar, game);
    if (barField === 'visible') return [Number(found.visible), `${bar} is ${found.visible ? 'shown' : 'hidden'}`];
    if (barField !== 'players') return [found[barField], `The ${barField} of ${bar} is ${found[barField]}`];
    const present = [...game.players].map(({ name }) => name).filter((name) => found.players.includes(name));
    return listed(`Players of ${bar}`, present);
  },
  bossbar_set: ({ bar, amount }, { game }) => change(game, bar, 'value', amount, amount),
  bossbar_max: ({ bar, count }, { game }) => change(game, bar, 'max', count, count),
  bossbar_name: ({ bar, text }, context) => change(context.game, bar, 'name', resolveText(text, context)),
  bossbar_color: ({ bar, barColor }, { game }) => change(game, bar, 'color', barColor),
  bossbar_style: ({ bar, barStyle }, { game }) => change(game, bar, 'style', barStyle),
  bossbar_visible: ({ bar, enabled }, { game }) => change(game, bar, 'visible', enabled),
  bossbar_players({ bar, players }, context) {
    const names = (players ? select(players, context) : []).map(({ name }) => name).sort();
    return change(context.game, bar, 'players', names, names.length);
  },
};
