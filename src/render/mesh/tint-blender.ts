import { swampPatchAt } from '../../world/biomes.ts';
import { columnIndex, type Vec3 } from '../../world/coordinates.ts';
import { biomeIndex } from '../../world/neighbourhood.ts';
import type { BiomeColors, BiomeTint, Tint } from './job.ts';

/** 0xRRGGBB for a tint at a column of the section. */
export type TintBlender = (tint: Tint, x: number, z: number) => number;

/** Unblended, for a biome's index and a column of the world. */
export function biomeColorAt(colors: BiomeColors, tint: BiomeTint, biome: number, x: number, z: number): number {
  return (tint === 'grass' && colors.isSwamp[biome] && swampPatchAt(x, z)) || colors[tint][biome];
}

/** Averages a biome colour over the columns within `radius` on both axes. */
export function tintBlender(biomes: Uint8Array, biomeColors: BiomeColors, radius: number, origin: Vec3): TintBlender {
  const samples = (2 * radius + 1) ** 2;
  const blended: Partial<Record<BiomeTint, Int32Array>> = {};

  function average(tint: BiomeTint, x: number, z: number): number {
    let [red, green, blue] = [0, 0, 0];
    for (let dz = -radius; dz <= radius; dz++) {
      for (let dx = -radius; dx <= radius; dx++) {
        const biome = biomes[biomeIndex(x + dx, z + dz)];
        const color = biomeColorAt(biomeColors, tint, biome, origin[0] + x + dx, origin[2] + z + dz);
        red += (color >> 16) & 255;
        green += (color >> 8) & 255;
        blue += color & 255;
      }
    }
    return ((red / samples) << 16) | ((green / samples) << 8) | (blue / samples);
  }

  return (tint, x, z) => {
    if (typeof tint === 'number') return tint;
    blended[tint] ??= new Int32Array(256).fill(-1);
    const columns = blended[tint];
    const column = columnIndex(x, z);
    if (columns[column] < 0) columns[column] = average(tint, x, z);
    return columns[column];
  };
}
