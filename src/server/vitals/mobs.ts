import { type ActiveEffect, ENDLESS } from '../../core/active-effects.ts';
import { FULL_HEALTH } from '../../core/hud.ts';
import { parseId, pathOf } from '../../core/identifier.ts';
import { isCompound, isList, type Nbt, type NbtCompound } from '../../formats/nbt/nbt.ts';
import { isMob } from '../entities/fields.ts';
import type { Summoned } from '../entities/summoned.ts';
import { compoundOf, numberIn, numberTag } from '../nbt/tags.ts';

/** Those of mounts, whose hearts a rider sees. */
const USUAL_HEALTH: ReadonlyMap<string, number> = new Map(
  Object.entries({ pig: 10, camel: 32, camel_husk: 32, nautilus: 15, zombie_nautilus: 15, skeleton_horse: 15 }),
);

const compoundsIn = (nbt: Nbt | undefined): NbtCompound[] => (isList(nbt) ? nbt.filter(isCompound) : []);

export const isLiving = ({ type }: Summoned): boolean => isMob(type) || /:(armor_stand|mannequin)$/.test(type);

export function healthOf({ type, row: { nbt } }: Summoned): { health: number; maxHealth: number } {
  const attribute = compoundsIn(nbt.get('attributes')).find((each) => /max_health$/.test(String(each.get('id'))));
  const health = numberIn(nbt.get('Health'));
  const usual = Math.max(health ?? 0, USUAL_HEALTH.get(pathOf(type)) ?? FULL_HEALTH);
  const maxHealth = numberIn(attribute?.get('base')) ?? usual;
  return { health: Math.min(health ?? maxHealth, maxHealth), maxHealth };
}

export function effectsTag(effects: readonly ActiveEffect[]): Nbt {
  return effects.map(({ id, amplifier, ticks, ambient = false, hidden = false }) =>
    compoundOf({
      id,
      amplifier: numberTag('byte', amplifier),
      duration: numberTag('int', ticks),
      ambient,
      show_particles: !hidden,
      show_icon: !hidden,
    }),
  );
}

export function effectsOfMob({ row }: Summoned): ActiveEffect[] {
  return compoundsIn(row.nbt.get('active_effects')).flatMap((each) => {
    const id = parseId(String(each.get('id')));
    const duration = Math.trunc(numberIn(each.get('duration')) ?? 0);
    if (!id) return [];
    return {
      id,
      amplifier: (numberIn(each.get('amplifier')) ?? 0) & 0xff,
      ticks: duration === ENDLESS ? ENDLESS : Math.max(1, duration),
      ambient: Boolean(numberIn(each.get('ambient'))),
      hidden: numberIn(each.get('show_particles')) === 0,
    };
  });
}

export function setEffectsOfMob(mob: Summoned, effects: readonly ActiveEffect[]): void {
  mob.setField('active_effects', effects.length > 0 ? effectsTag(effects) : undefined);
}
