import { type ActiveEffect, ENDLESS, effectIn } from '../../core/active-effects.ts';
import { FULL_AIR, FULL_FOOD, FULL_HEALTH } from '../../core/hud.ts';

/** How a player is. */
export interface Body {
  readonly health: number;
  readonly absorption: number;
  /** Hunger takes it in fractions. */
  readonly food: number;
  /** It and the next three count ticks. */
  readonly air: number;
  readonly frozen: number;
  readonly fire: number;
  readonly portal: number;
  readonly effects: readonly ActiveEffect[];
}

export const NEW_BODY: Body = {
  health: FULL_HEALTH,
  absorption: 0,
  food: FULL_FOOD,
  air: FULL_AIR,
  frozen: 0,
  fire: 0,
  portal: 0,
  effects: [],
};

export const FROZEN_TICKS = 140;
export const PORTAL_TICKS = 80;
const BURNING_TICKS = 160;
const FOOD_A_TICK_OF_HUNGER = 0.005 / 4;

/** What a body is in. */
export interface Surroundings {
  readonly isUnderWater: boolean;
  /** The ids of the blocks at its feet and its eyes. */
  readonly blocks: readonly string[];
  /** In survival or adventure mode. */
  readonly isMortal: boolean;
}

const levelOf = (effects: readonly ActiveEffect[], path: string): number =>
  (effectIn(effects, path)?.amplifier ?? -1) + 1;
const clamp = (value: number, most: number): number => Math.max(0, Math.min(most, value));

export const maxHealthOf = ({ effects }: Body): number => FULL_HEALTH + 4 * levelOf(effects, 'health_boost');

/** Takes away the hearts that came with effects that have gone. */
export function withEffects(body: Body, effects: readonly ActiveEffect[]): Body {
  return {
    ...body,
    effects,
    health: Math.min(body.health, maxHealthOf({ ...body, effects })),
    absorption: Math.min(body.absorption, 4 * levelOf(effects, 'absorption')),
  };
}

/** Absorption goes first. */
export function hurt(body: Body, amount: number): Body {
  const absorbed = Math.min(body.absorption, amount);
  return { ...body, absorption: body.absorption - absorbed, health: Math.max(0, body.health - amount + absorbed) };
}

export function healed(body: Body, amount: number): Body {
  return { ...body, health: Math.min(maxHealthOf(body), body.health + amount) };
}

export function countedDown(effects: readonly ActiveEffect[]): readonly ActiveEffect[] {
  if (effects.every(({ ticks }) => ticks === ENDLESS)) return effects;
  return effects
    .map((effect) => (effect.ticks === ENDLESS ? effect : { ...effect, ticks: effect.ticks - 1 }))
    .filter(({ ticks }) => ticks !== 0);
}

function underEffects(start: Body, isMortal: boolean, gameTime: number): Body {
  const { effects } = start;
  /** Each level halves the time between two pulses. */
  const pulses = (path: string, period: number): boolean => {
    const level = levelOf(effects, path);
    return level > 0 && gameTime % Math.max(1, Math.floor(period / 2 ** (level - 1))) === 0;
  };
  let body = pulses('regeneration', 50) ? healed(start, 1) : start;
  if (isMortal && body.health > 1 && (pulses('poison', 25) || pulses('wither', 40))) body = hurt(body, 1);
  const eaten = levelOf(effects, 'saturation') - (isMortal ? levelOf(effects, 'hunger') * FOOD_A_TICK_OF_HUNGER : 0);
  return withEffects({ ...body, food: clamp(body.food + eaten, FULL_FOOD) }, countedDown(effects));
}

/** The same object if nothing changed. Nothing here kills. */
export function afterTick(body: Body, { isUnderWater, blocks, isMortal }: Surroundings, gameTime: number): Body {
  const isIn = (...paths: string[]): boolean => paths.some((path) => blocks.includes(`minecraft:${path}`));
  const breathes = ['water_breathing', 'conduit_power', 'breath_of_the_nautilus'].some((path) =>
    effectIn(body.effects, path),
  );
  const isAlight = isIn('fire', 'soul_fire', 'lava');
  const next: Body = {
    ...underEffects(body, isMortal, gameTime),
    air: clamp(body.air + (isUnderWater && isMortal && !breathes ? -1 : 4), FULL_AIR),
    frozen: clamp(body.frozen + (isIn('powder_snow') ? 1 : -2), FROZEN_TICKS),
    fire: !isMortal || isIn('water', 'powder_snow') ? 0 : isAlight ? BURNING_TICKS : Math.max(0, body.fire - 1),
    portal: clamp(body.portal + (isIn('nether_portal') ? 1 : -4), PORTAL_TICKS),
  };
  return (Object.keys(next) as (keyof Body)[]).every((key) => next[key] === body[key]) ? body : next;
}
