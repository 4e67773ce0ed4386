import { AIR } from '../core/blocks/registry.ts';
import { stateName } from '../core/blocks/state-names.ts';
import type { Id } from '../core/identifier.ts';
import type { Worldgen } from '../data/game-data.ts';
import { stateNamed } from '../protocol/palette.ts';
import { type Biome, BUILT_IN_BIOMES } from '../world/biomes.ts';
import type { Chunk } from '../world/chunk.ts';
import { MAX_Y, MIN_Y } from '../world/coordinates.ts';
import type { Dimension } from '../world/dimensions.ts';
import type { Pose } from '../world/pose.ts';
import { endChunk } from '../world/terrain/end.ts';
import { flatChunk } from '../world/terrain/flat.ts';
import { generateChunk } from '../world/terrain/generate.ts';
import { NETHER_BIOMES, netherChunk } from '../world/terrain/nether.ts';
import { SPAWN } from '../world/terrain/spawn.ts';
import type { WorldSettings } from './saves/records.ts';

/** A dimension as it is before anyone builds in it. */
export interface Terrain {
  /** A chunk's columns index this. */
  readonly biomes: readonly Biome[];
  readonly isFlat: boolean;
  /** Only the overworld's is used. */
  readonly spawn: Pose;
  generate(chunkX: number, chunkZ: number): Chunk;
}

/** What a flat world saves of its preset. Undefined if the data has no such preset. */
export function flatSettings(preset: Id, { flatPresets }: Worldgen): WorldSettings['flat'] {
  const found = flatPresets.get(preset);
  const layers = found?.layers.map(({ state, height }) => ({ state: stateName(state), height }));
  return found && layers && { preset, biome: found.biome, layers };
}

export function terrainOf(dimension: Dimension, { seed, flat }: WorldSettings, data: Worldgen): Terrain {
  const fromData = (biome: Biome): Biome => ({ ...biome, ...data.biomes.get(biome.name) });
  if (dimension !== 'minecraft:overworld') {
    const [names, generate] =
      dimension === 'minecraft:the_end' ? [['minecraft:the_end'], endChunk] : [NETHER_BIOMES, netherChunk];
    return {
      biomes: names.map((name) => fromData({ ...BUILT_IN_BIOMES[0], name, hasPrecipitation: false })),
      isFlat: false,
      spawn: SPAWN,
      generate: (x, z) => generate(seed, x, z),
    };
  }
  if (!flat) {
    return {
      biomes: BUILT_IN_BIOMES.map(fromData),
      isFlat: false,
      spawn: SPAWN,
      generate: (x, z) => generateChunk(seed, x, z),
    };
  }
  const most = MAX_Y - MIN_Y + 1;
  const column = flat.layers
    .flatMap(({ state, height }) => Array<number>(Math.min(height, most)).fill(stateNamed(state)))
    .slice(0, most);
  return {
    biomes: [fromData({ ...BUILT_IN_BIOMES[0], name: flat.biome })],
    isFlat: true,
    spawn: { ...SPAWN, y: MIN_Y + column.findLastIndex((state) => state !== AIR) + 1 },
    generate: (x, z) => flatChunk(column, x, z),
  };
}
