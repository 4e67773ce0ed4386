import { ChunkMap } from '../chunk-map.ts';
import { ClientWorld } from '../client-world.ts';
import { chunkCoordinate, streamedOffsets } from '../coordinates.ts';
import { lightChunk } from '../light.ts';
import { generateChunk } from '../terrain/generate.ts';
import { DEFAULT_SEED, SPAWN } from '../terrain/spawn.ts';

/** The lit terrain of a new world around a place, without a server. */
export function sampleWorld(viewDistance: number, { x, z }: { x: number; z: number } = SPAWN): ClientWorld {
  const lit = new ChunkMap();
  for (const [dx, dz] of streamedOffsets(viewDistance)) {
    const chunk = generateChunk(DEFAULT_SEED, chunkCoordinate(x) + dx, chunkCoordinate(z) + dz);
    lit.add(chunk);
    lightChunk(lit, chunk);
  }
  const world = new ClientWorld();
  for (const chunk of lit.chunks()) world.add(chunk);
  return world;
}
