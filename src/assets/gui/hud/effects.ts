import { type ActiveEffect, BENEFICIAL_EFFECTS, ENDLESS, FADING_TICKS } from '../../../core/active-effects.ts';
import { fileIdOf, type Id } from '../../../core/identifier.ts';
import type { Painter } from '../painter.ts';

/** 18×18. */
export function drawEffectIcon(painter: Painter, effect: Id, x: number, y: number): void {
  const sprite = fileIdOf(effect, 'mob_effect', '');
  if (painter.rules.effectSprites) painter.sprite(sprite, x, y, 18, 18);
  else painter.sheet(fileIdOf(sprite, 'textures', '.png'), [x, y, 18, 18], 0, 0, { nominal: [18, 18] });
}

function alphaOf({ ticks, ambient }: ActiveEffect): number {
  if (ambient || ticks === ENDLESS || ticks > FADING_TICKS) return 1;
  const swing = (10 - Math.floor(ticks / 20)) / 40;
  return Math.min(0.5, ticks / 100) + Math.cos((ticks * Math.PI) / 5) * swing;
}

const lengthOf = ({ ticks }: ActiveEffect): number => (ticks === ENDLESS ? Number.MAX_SAFE_INTEGER : ticks);

/** From the right: those of beacons, then the longest. */
export function drawEffects(painter: Painter, effects: readonly ActiveEffect[]): void {
  const shown = effects
    .filter(({ hidden }) => !hidden)
    .sort((a, b) => Number(b.ambient ?? 0) - Number(a.ambient ?? 0) || lengthOf(b) - lengthOf(a));
  const counts = [0, 0];
  for (const effect of shown) {
    const row = Number(!BENEFICIAL_EFFECTS.includes(effect.id));
    const [x, y] = [painter.width - 25 * ++counts[row], 1 + 26 * row];
    painter.builtInSprite(`minecraft:hud/effect_background${effect.ambient ? '_ambient' : ''}`, x, y, 24, 24);
    painter.faded(alphaOf(effect), () => drawEffectIcon(painter, effect.id, x + 3, y + 3));
  }
}
