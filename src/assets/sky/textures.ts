import type { BuiltInFile } from '../../core/built-in.ts';

/** The textures of sky and weather that are in no atlas. */
export const SKY_TEXTURES = {
  rain: 'minecraft:textures/environment/rain.png',
  snow: 'minecraft:textures/environment/snow.png',
  end: 'minecraft:textures/environment/end_sky.png',
} as const satisfies Record<string, BuiltInFile>;
