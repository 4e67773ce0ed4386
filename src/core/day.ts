export const TICKS_PER_DAY = 24_000;

/** What `/time set` takes by name. */
export const TIME_MARKERS = { day: 1000, noon: 6000, night: 13_000, midnight: 18_000 };

const NOON = 6000;

/** In degrees from noon, westward. The easing makes the day a little longer than the night. */
export function sunAngleAt(time: number): number {
  const days = (time - NOON) / TICKS_PER_DAY;
  const turn = days - Math.floor(days);
  return 120 * (2 * turn + (1 - Math.cos(Math.PI * turn)) / 2);
}

/** What the game made of the sun's height before it had timelines. All runs from 0 to 1. */
export interface Daylight {
  /** How much of the colours of sky, fog and clouds is left. */
  readonly color: number;
  /** How much of the sun's light. */
  readonly light: number;
  readonly stars: number;
  /** Red, green, blue and alpha. */
  readonly sunrise: readonly number[];
}

export const clamp01 = (value: number): number => Math.min(1, Math.max(0, value));

export function daylightAt(time: number): Daylight {
  const height = Math.cos((sunAngleAt(time) * Math.PI) / 180);
  const risen = clamp01(0.5 + height / 0.8);
  const alpha = Math.abs(height) > 0.4 ? 0 : (0.01 + 0.99 * Math.sin(Math.PI * risen)) ** 2;
  return {
    color: clamp01(2 * height + 0.5),
    light: clamp01(2 * height + 0.2),
    stars: clamp01(0.75 - 2 * height) ** 2 / 2,
    sunrise: [0.7 + 0.3 * risen, 0.2 + 0.7 * risen ** 2, 0.2, alpha],
  };
}
