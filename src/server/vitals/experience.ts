import { MAX_INT } from '../../commands/numbers.ts';

export interface Experience {
  readonly level: number;
  /** Towards the next level, from 0 up to 1. */
  readonly progress: number;
}

export const NO_EXPERIENCE: Experience = { level: 0, progress: 0 };

/** From this level to the next. */
export function pointsToPass(level: number): number {
  return level >= 30 ? 9 * level - 158 : level >= 15 ? 5 * level - 38 : 2 * level + 7;
}

export const pointsOf = ({ level, progress }: Experience): number => Math.round(progress * pointsToPass(level));

function pointsToReach(level: number): number {
  if (level > 30) return 4.5 * level ** 2 - 162.5 * level + 2220;
  return level > 15 ? 2.5 * level ** 2 - 40.5 * level + 360 : level ** 2 + 6 * level;
}

export const totalOf = (experience: Experience): number =>
  Math.min(MAX_INT, pointsToReach(experience.level) + pointsOf(experience));

export function withPoints(experience: Experience, added: number): Experience {
  let { level } = experience;
  let points = pointsOf(experience) + added;
  while (points < 0 && level > 0) points += pointsToPass(--level);
  while (points >= pointsToPass(level)) points -= pointsToPass(level++);
  return { level: Math.min(level, MAX_INT), progress: Math.max(0, points) / pointsToPass(level) };
}

export function withLevel({ progress }: Experience, level: number): Experience {
  return level < 0 ? NO_EXPERIENCE : { level: Math.min(level, MAX_INT), progress };
}
