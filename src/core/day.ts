export const TICKS_PER_DAY = 24_000;
