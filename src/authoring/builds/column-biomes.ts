import { AIR } from '../../core/blocks/registry.ts';
import type { BuildSection } from '../../formats/builds/build.ts';
import { cellOf } from '../../world/chunk.ts';

const COLUMNS = 256;
const MIDDLE = 8;

/** Undefined for a column of air. */
function topOf({ states }: BuildSection, column: number): number | undefined {
  if (typeof states === 'number') return states === AIR ? undefined : 15;
  for (let y = 15; y >= 0; y--) if (states[(y << 8) | column] !== AIR) return y;
  return undefined;
}

/**
 * A save has a biome for each 4×4×4 cube, and a mesh one for each column of its section: that of the column's highest
 * block, which is the one whose tint shows. `indices` translates the chunk's biomes.
 */
export function columnBiomes(
  sections: readonly BuildSection[],
  indices: readonly number[],
): { surface: Uint8Array; bySection: Map<number, Uint8Array> } {
  const surface = new Uint8Array(COLUMNS).fill(indices[0] ?? 0);
  const bySection = new Map<number, Uint8Array>();
  for (const section of indices.length > 1 ? sections : []) {
    if (section.biomes === undefined) continue;
    const own = new Uint8Array(COLUMNS);
    for (let column = 0; column < COLUMNS; column++) {
      const top = topOf(section, column);
      const cube = (((top ?? MIDDLE) >> 2) << 4) | ((column >> 6) << 2) | ((column & 15) >> 2);
      own[column] = indices[cellOf(section.biomes, cube)];
      if (top !== undefined) surface[column] = own[column];
    }
    bySection.set(section.y, own);
  }
  for (const [y, own] of bySection) if (own.every((biome, column) => biome === surface[column])) bySection.delete(y);
  return { surface, bySection };
}
