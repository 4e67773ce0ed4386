import { TICKS_PER_DAY } from '../../commands/arguments.ts';
import type { ChangeTime, GameRule, QueryTime } from '../../commands/time.ts';
import type { Context } from './context.ts';

export function runChangeTime({ how, ticks }: ChangeTime, { settings, changeSettings }: Context): string {
  const untilNext = (ticks - (settings.time % TICKS_PER_DAY) + TICKS_PER_DAY) % TICKS_PER_DAY;
  const time = how === 'set' ? ticks : settings.time + (how === 'add' ? ticks : untilNext);
  changeSettings({ time });
  return `Set the time of day to ${time % TICKS_PER_DAY}`;
}

export function runQueryTime({ what }: QueryTime, { settings: { time, gameTime } }: Context): string {
  if (what === 'gametime') return `The game time is ${gameTime}`;
  return what === 'day' ? `The time of day is ${time % TICKS_PER_DAY}` : `The time is ${time}`;
}

export function runGameRule({ rule, value }: GameRule, { settings: { rules }, changeSettings }: Context): string {
  if (value === undefined) return `The game rule ${rule} is ${rules[rule]}`;
  changeSettings({ rules: { ...rules, [rule]: value } });
  return `The game rule ${rule} is now ${value}`;
}
