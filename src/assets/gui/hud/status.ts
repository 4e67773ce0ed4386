import { effectIn } from '../../../core/active-effects.ts';
import { FULL_AIR, type Vitals } from '../../../core/hud.ts';
import type { Painter } from '../painter.ts';
import { ageOf, icon } from './parts.ts';
import type { HudState } from './state.ts';

const SHAKES_AT = 4;
const MOST_MOUNT_HEARTS = 30;
const TEN = Array.from({ length: 10 }, (_, at) => at);

/** Of icon `at` in a row that shows so many halves. */
const fillOf = (halves: number, at: number): 'full' | 'half' | undefined =>
  2 * at + 1 < halves ? 'full' : 2 * at + 1 === halves ? 'half' : undefined;

/** 0 or 1, the same for the same tick. */
const jitter = (tick: number, at: number): number => Math.imul((tick * 31 + at + 1) ** 2 % 65_521, 0x9e3779b1) >>> 31;

function kindOf({ effects, frozen }: Vitals): string {
  if (effectIn(effects, 'poison')) return 'poisoned_';
  return effectIn(effects, 'wither') ? 'withered_' : frozen >= 1 ? 'frozen_' : '';
}

function isBlinking(painter: Painter, { hurt }: HudState, health: number): boolean {
  const lifetime = hurt && hurt.from > health ? 20 : 10;
  const age = hurt && ageOf(painter, hurt, lifetime, lifetime - 3);
  return age !== undefined && Math.floor((lifetime - Math.floor(age)) / 3) % 2 === 1;
}

function heartRows({ maxHealth, health, absorption }: Vitals): { count: number; rows: number; step: number } {
  const most = Math.max(maxHealth, Math.ceil(health));
  const rows = Math.ceil((most + Math.ceil(absorption)) / 20);
  return { count: Math.ceil(most / 2), rows, step: Math.max(12 - rows, 3) };
}

function drawHearts(painter: Painter, state: HudState, vitals: Vitals): void {
  const [health, absorption] = [vitals.health, vitals.absorption].map(Math.ceil);
  const { count, step } = heartRows(vitals);
  const tick = (): number => state.tick ?? Math.floor(painter.age(0, Infinity) ?? 0);
  const lifted = effectIn(vitals.effects, 'regeneration') ? tick() % Math.ceil(vitals.maxHealth + 5) : -1;
  const blinks = isBlinking(painter, state, vitals.health);
  const kind = kindOf(vitals);
  for (let at = count + Math.ceil(absorption / 2) - 1; at >= 0; at--) {
    const drop = (health + absorption <= SHAKES_AT ? jitter(tick(), at) : 0) - (at === lifted && at < count ? 2 : 0);
    const [x, y] = [painter.centre - 91 + 8 * (at % 10), painter.height - 39 - step * Math.floor(at / 10) + drop];
    const heart = (of: string, fill: string | undefined, end = ''): void => {
      if (fill) icon(painter, `heart/${of}${state.hardcore ? 'hardcore_' : ''}${fill}${end}`, x, y);
    };
    icon(painter, `heart/container${state.hardcore ? '_hardcore' : ''}${blinks ? '_blinking' : ''}`, x, y);
    if (at >= count) heart(kind === 'withered_' ? kind : 'absorbing_', fillOf(absorption, at - count));
    if (blinks) heart(kind, fillOf(Math.ceil(state.hurt?.from ?? 0), at), '_blinking');
    heart(kind, fillOf(health, at));
  }
}

function drawAir(painter: Painter, air: number, isUnderWater: boolean, y: number): void {
  if (air >= FULL_AIR && !isUnderWater) return;
  const [full, begun, kept] = [-2, 0, Number(air > 0 && isUnderWater)].map((more) => Math.ceil((air + more) / 30));
  const { emptyBubbles } = painter.rules;
  for (const at of TEN) {
    const x = painter.centre + 82 - 8 * at;
    if (at < full) icon(painter, 'air', x, y);
    else if (at < begun && (isUnderWater || !emptyBubbles)) icon(painter, 'air_bursting', x, y);
    else if (at >= kept && emptyBubbles) icon(painter, 'air_empty', x, y);
  }
}

const mountHearts = ({ mount }: Vitals): number =>
  Math.min(MOST_MOUNT_HEARTS, Math.floor(Math.round(mount?.maxHealth ?? 0) / 2));

/** Armour, hearts, food and air. */
export function drawStatus(painter: Painter, state: HudState, vitals: Vitals): void {
  const { centre, height } = painter;
  const { rows, step } = heartRows(vitals);
  for (const at of vitals.armor > 0 ? TEN : []) {
    icon(
      painter,
      `armor_${fillOf(vitals.armor, at) ?? 'empty'}`,
      centre - 91 + 8 * at,
      height - 49 - step * (rows - 1),
    );
  }
  drawHearts(painter, state, vitals);
  const mountRows = Math.ceil(mountHearts(vitals) / 10);
  const hunger = effectIn(vitals.effects, 'hunger') ? '_hunger' : '';
  for (const at of mountRows === 0 ? TEN : []) {
    for (const fill of ['empty', fillOf(vitals.food, at)]) {
      if (fill) icon(painter, `food_${fill}${hunger}`, centre + 82 - 8 * at, height - 39);
    }
  }
  drawAir(painter, vitals.air, state.overlays?.water !== undefined, height - 39 - 10 * Math.max(1, mountRows));
}

export function drawMountHearts(painter: Painter, vitals: Vitals): void {
  for (let at = 0; at < mountHearts(vitals); at++) {
    const [x, y] = [painter.centre + 82 - 8 * (at % 10), painter.height - 39 - 10 * Math.floor(at / 10)];
    for (const fill of ['container', fillOf(Math.ceil(vitals.mount?.health ?? 0), at)]) {
      if (fill) icon(painter, `heart/vehicle_${fill}`, x, y);
    }
  }
}
