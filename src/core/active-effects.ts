import { EFFECT_COLORS } from './effects.ts';
import type { Id } from './identifier.ts';

const ids = (paths: string): Id[] => paths.split(/\s+/).map((path) => `minecraft:${path}`);

/** These show in the HUD's upper row. */
export const BENEFICIAL_EFFECTS = ids(`absorption breath_of_the_nautilus conduit_power dolphins_grace fire_resistance
  haste health_boost hero_of_the_village instant_health invisibility jump_boost luck night_vision regeneration
  resistance saturation slow_falling speed strength water_breathing`);

export const EFFECTS = [...EFFECT_COLORS.keys()].map((path): Id => `minecraft:${path}`);

export const ENDLESS = -1;
/** For this many ticks before an effect ends, it flickers. */
export const FADING_TICKS = 200;

export interface ActiveEffect {
  readonly id: Id;
  /** 0 is level I. */
  readonly amplifier: number;
  /** What is left, or `ENDLESS`. */
  readonly ticks: number;
  /** As a beacon gives it. */
  readonly ambient?: boolean;
  /** It has no icon in the HUD. */
  readonly hidden?: boolean;
}

export function effectIn(effects: readonly ActiveEffect[] | undefined, path: string): ActiveEffect | undefined {
  return effects?.find(({ id }) => id === `minecraft:${path}`);
}
