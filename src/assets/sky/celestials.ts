import { VANILLA } from '../../core/built-in.ts';
import { MOON_PHASE_NAMES } from '../../core/environment.ts';
import type { Id } from '../../core/identifier.ts';
import type { PlacedSource } from '../atlases/recipe.ts';

export const CELESTIALS_ATLAS = 'minecraft:celestials';
export const SUN: Id = 'minecraft:sun';

export const MOON_PHASES: readonly Id[] = MOON_PHASE_NAMES.map((name) => `minecraft:moon/${name}`);

const placed = (name: string): Pick<PlacedSource, 'line' | 'origin'> => ({
  line: 1,
  origin: { pack: VANILLA, path: `assets/minecraft/textures/environment/${name}.png`, line: 1 },
});

/** Makes the atlas of a game version that has none, from its plain textures. */
export const OLD_CELESTIAL_SOURCES: readonly PlacedSource[] = [
  { type: 'single', resource: 'minecraft:environment/sun', sprite: SUN, ...placed('sun') },
  {
    type: 'unstitch',
    resource: 'minecraft:environment/moon_phases',
    divisor_x: 4,
    divisor_y: 2,
    regions: MOON_PHASES.map((sprite, at) => ({ sprite, x: at % 4, y: Math.floor(at / 4), width: 1, height: 1 })),
    ...placed('moon_phases'),
  },
];
