import { columnIndex } from '../../world/coordinates.ts';
import { BIOME_MARGIN, biomeIndex } from '../../world/neighbourhood.ts';
import type { BiomeColors, BiomeTint, Tint } from './job.ts';

/** 0xRRGGBB for a tint at a column of the section. */
export type TintBlender = (tint: Tint, x: number, z: number) => number;

const SAMPLES = (2 * BIOME_MARGIN + 1) ** 2;

/** Averages a biome colour over the 5 × 5 columns around, as the game does by default. */
export function tintBlender(biomes: Uint8Array, biomeColors: BiomeColors): TintBlender {
  const blended: Partial<Record<BiomeTint, Int32Array>> = {};

  function average(colors: readonly number[], x: number, z: number): number {
    let [red, green, blue] = [0, 0, 0];
    for (let dz = -BIOME_MARGIN; dz <= BIOME_MARGIN; dz++) {
      for (let dx = -BIOME_MARGIN; dx <= BIOME_MARGIN; dx++) {
        const color = colors[biomes[biomeIndex(x + dx, z + dz)]];
        red += (color >> 16) & 255;
        green += (color >> 8) & 255;
        blue += color & 255;
      }
    }
    return ((red / SAMPLES) << 16) | ((green / SAMPLES) << 8) | (blue / SAMPLES);
  }

  return (tint, x, z) => {
    if (typeof tint === 'number') return tint;
    blended[tint] ??= new Int32Array(256).fill(-1);
    const columns = blended[tint];
    const column = columnIndex(x, z);
    if (columns[column] < 0) columns[column] = average(biomeColors[tint], x, z);
    return columns[column];
  };
}
