import { FLAGS, FLUID, NO_FLUID, SOLID } from '../../core/blocks/traits.ts';
import type { BiomeData } from '../../core/environment.ts';
import { type Chunk, ceilingOf, cellOf, floorOf, sectionAt } from '../../world/chunk.ts';
import type { ClientWorld } from '../../world/client-world.ts';
import { cellIndex, MIN_Y, type Vec3 } from '../../world/coordinates.ts';
import { randomAt } from '../../world/terrain/noise.ts';
import { packLight, SPRITE_FORMAT, VertexWriter } from '../gl/vertices.ts';

export type Precipitation = 'rain' | 'snow';

const RADIUS = 10;
const FREEZING = 0.15;

export function precipitationAt({ hasPrecipitation, temperature }: BiomeData, y: number): Precipitation | undefined {
  if (!hasPrecipitation) return undefined;
  return temperature - 0.00125 * Math.max(0, y - 80) < FREEZING ? 'snow' : 'rain';
}

/** The height just above a column's highest block that stops motion. */
function groundOf(chunk: Chunk | undefined, x: number, z: number): number {
  if (!chunk) return MIN_Y;
  for (let y = ceilingOf(chunk); y >= floorOf(chunk); y--) {
    const { states } = sectionAt(chunk, y);
    const state = cellOf(states, cellIndex(x, y, z));
    if (FLAGS[state] & SOLID || FLUID[state] !== NO_FLUID) return y + 1;
    if (typeof states === 'number') y &= ~15;
  }
  return floorOf(chunk);
}

/** How far a column's texture has moved. Only the fractions count, as it repeats. */
function offsetOf(kind: Precipitation, x: number, z: number, ticks: number): readonly [u: number, v: number] {
  const random = randomAt(0, x, z);
  if (kind === 'rain') return [0, ((-(ticks + 256 * random()) * (3 + random())) / 32) % 1];
  const drift = (speed: number): number => random() + ticks * speed * 2 * (random() + random() + random() - 1.5);
  return [drift(0.01) % 1, (drift(0.001) - ticks / 512) % 1];
}

/** One upright quad for each column near the eye, measured from the eye. `level` runs from 0 to 1. */
export function precipitationVertices(
  world: ClientWorld,
  eye: Vec3,
  level: number,
  ticks: number,
): Record<Precipitation, VertexWriter> {
  const writers = { rain: new VertexWriter(SPRITE_FORMAT), snow: new VertexWriter(SPRITE_FORMAT) };
  const [eyeX, eyeY, eyeZ] = eye.map(Math.floor);
  for (let z = eyeZ - RADIUS; z <= eyeZ + RADIUS; z++) {
    for (let x = eyeX - RADIUS; x <= eyeX + RADIUS; x++) {
      const ground = groundOf(world.chunk(x >> 4, z >> 4), x, z);
      const [bottom, top] = [Math.max(eyeY - RADIUS, ground), eyeY + RADIUS];
      const kind = precipitationAt(world.biomeAt(x, z), Math.max(eyeY, ground));
      // The eye's own column is seen from no side.
      const away = Math.hypot(x - eyeX, z - eyeZ);
      if (!kind || top <= bottom || away === 0) continue;
      const [middleX, middleZ] = [x + 0.5 - eye[0], z + 0.5 - eye[2]];
      const nearest = kind === 'snow' ? 0.8 : 1;
      const alpha = level * (nearest + (0.5 - nearest) * Math.min(1, (middleX ** 2 + middleZ ** 2) / RADIUS ** 2));
      const light = world.getLight(x, Math.max(eyeY, ground), z);
      const [block, sky] = [light & 15, light >> 4].map((each) => (kind === 'snow' ? (3 * each + 15) >> 2 : each));
      const [u, v] = offsetOf(kind, x, z, ticks);
      for (const [side, y] of [
        [-0.5, top],
        [0.5, top],
        [0.5, bottom],
        [-0.5, bottom],
      ]) {
        writers[kind]
          .vertex(middleX - (side * (z - eyeZ)) / away, y - eye[1], middleZ + (side * (x - eyeX)) / away)
          .uv(u + side + 0.5, v + (top + bottom - y) / 4)
          .color((Math.floor(alpha * 255) << 24) | 0xffffff)
          .light(packLight(block, sky));
      }
    }
  }
  return writers;
}
