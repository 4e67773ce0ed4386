import { TICKS_PER_DAY, TIME_MARKERS } from '../../core/day.ts';
import { counted } from '../counted.ts';
import { fail } from '../failure.ts';
import type { Game } from '../game.ts';
import type { WorldSettings } from '../saves/records.ts';
import type { Reply, Runners } from './context.ts';
import { someFunctions } from './named-functions.ts';

/** Whole days, and few enough ticks to count exactly. */
const LONGEST_TIME = TICKS_PER_DAY * 2 ** 32;
const MOST_SCHEDULED = 4096;

function changeClock(game: Game, changes: Partial<WorldSettings>): void {
  game.save.changeSettings(changes);
  game.broadcast(game.timeMessage());
}

function setTime(game: Game, time: number): Reply {
  changeClock(game, { time: time % LONGEST_TIME });
  return [time % TICKS_PER_DAY, `Set the time of day to ${time % TICKS_PER_DAY}`];
}

function advanceTime(game: Game, enabled?: boolean): Reply {
  if (enabled !== undefined) changeClock(game, { rules: { advance_time: enabled } });
  const value = game.save.settings.rules.advance_time;
  return [Number(value), `The game rule advance_time is ${enabled === undefined ? '' : 'now '}${value}`];
}

export const TIME_RUNNERS: Runners<
  `time_${'set' | 'next' | 'add' | 'query' | 'pause' | 'resume'}` | 'gamerule' | 'schedule' | 'schedule_clear'
> = {
  time_set: ({ time }, { game }) => setTime(game, time),
  time_add: ({ time }, { game }) => setTime(game, game.save.settings.time + time),
  time_next({ marker }, { game }) {
    const { time } = game.save.settings;
    return setTime(game, time + ((TIME_MARKERS[marker] - (time % TICKS_PER_DAY) + TICKS_PER_DAY) % TICKS_PER_DAY));
  },
  time_query({ clock }, { game }) {
    const { time, gameTime } = game.save.settings;
    if (clock === 'gametime') return [gameTime, `The game time is ${gameTime}`];
    return clock === 'day'
      ? [time % TICKS_PER_DAY, `The time of day is ${time % TICKS_PER_DAY}`]
      : [time, `The time is ${time}`];
  },
  time_pause: (_, { game }) => advanceTime(game, false),
  time_resume: (_, { game }) => advanceTime(game, true),
  gamerule: ({ enabled }, { game }) => advanceTime(game, enabled),

  schedule({ function: name, time, scheduleMode }, context) {
    const { game } = context;
    const functions = someFunctions(name, context);
    if (time === 0) fail('A function cannot be scheduled for this very tick');
    if (!name.startsWith('#') && functions[0].parameters.length > 0) fail('A macro cannot be scheduled');
    const due = game.save.settings.gameTime + time;
    const earlier = scheduleMode === 'append' ? (game.tables.schedule.get(name) ?? []) : [];
    if (earlier.length >= MOST_SCHEDULED) fail(`${name} is scheduled ${MOST_SCHEDULED} times already`);
    game.tables.schedule.set(name, [...new Set([...earlier, due])]);
    return [due, `Scheduled ${name} in ${counted(time, 'tick')}`];
  },
  schedule_clear({ function: name }, { game }) {
    const { length } = game.tables.schedule.get(name) ?? fail(`${name} is not scheduled`);
    game.tables.schedule.set(name, undefined);
    return [length, `Cleared ${counted(length, 'call')} of ${name}`];
  },
};
