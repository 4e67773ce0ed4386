import { SPRITE_PARTICLES } from '../../assets/particles/types.ts';
import type { StateId } from '../../core/blocks/registry.ts';
import { parseState } from '../../core/blocks/state-names.ts';
import { outlineOf } from '../../core/blocks/traits.ts';
import { isJsonObject, type JsonObject } from '../../core/json.ts';
import type { Burst } from '../../world/burst.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { type Random, randomAt } from '../../world/terrain/noise.ts';
import { clamp01 } from '../mesh/mesh-builder.ts';
import { newParticle, type Particle, vectorOf } from './particle.ts';

export const MOST_PARTICLES = 4096;
/** Of a broken block, along each side. */
const PIECES_PER_BLOCK = 4;
const BLOCK_PARTICLES = /^minecraft:(block|block_crumble|block_marker|dust_pillar)$/;

/** The same numbers for the same place and `salt`. */
export function randomFor([x, y, z]: Vec3, salt: number): Random {
  return randomAt(Math.imul(salt, 7919) + Math.floor(y), Math.floor(x), Math.floor(z));
}

/** The pieces of a broken block, flying apart from where its shape was. */
export function debrisOf(state: StateId, block: Vec3, tick: number): Particle[] {
  const random = randomFor(block, tick);
  return outlineOf(state).flatMap((box) => {
    const sides = vectorOf((axis) => box[axis + 3] - box[axis]);
    const count = sides.reduce((product, side) => product * Math.max(2, Math.ceil(side * PIECES_PER_BLOCK)), 1);
    return Array.from({ length: count }, () => {
      const share = vectorOf(random);
      const position = vectorOf((axis) => block[axis] + box[axis] + share[axis] * sides[axis]);
      const velocity = vectorOf((axis) => (share[axis] - 0.5) * 0.2 + (axis === 1 ? 0.1 : 0));
      return newParticle(state, position, velocity, random);
    });
  });
}

/** Undefined for a particle that Restitch does not draw. */
export function particlesOf(burst: Burst, tick: number): Particle[] | undefined {
  const { particle: type, options, position, delta, speed, count } = burst;
  const look = BLOCK_PARTICLES.test(type) ? stateIn(options) : SPRITE_PARTICLES.has(type) ? type : undefined;
  if (look === undefined) return undefined;
  const random = randomFor(position, tick);
  const gaussian = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const color = colorIn(options.color ?? options.from_color);
  const scale = typeof options.scale === 'number' ? Math.min(4, Math.max(0.01, options.scale)) : 1;
  return Array.from({ length: Math.min(Math.max(count, 1), MOST_PARTICLES) }, () => {
    const start = count === 0 ? position : vectorOf((axis) => position[axis] + gaussian() * delta[axis]);
    const velocity = vectorOf((axis) => (count === 0 ? delta[axis] : gaussian()) * speed);
    const particle = newParticle(look, start, velocity, random);
    return { ...particle, color: color ?? particle.color, size: particle.size * scale };
  });
}

/** A block's name, or `{Name, Properties}`. */
function stateIn({ block_state: given }: JsonObject): StateId | undefined {
  const { Name, Properties } = isJsonObject(given) ? given : { Name: given, Properties: undefined };
  const pairs = Object.entries(isJsonObject(Properties) ? Properties : {}).map((pair) => pair.join('='));
  const parsed = parseState(pairs.length > 0 ? `${Name}[${pairs}]` : String(Name));
  return 'error' in parsed ? undefined : parsed.state;
}

/** A packed number, or red, green and blue from 0 to 1. */
function colorIn(given: unknown): number | undefined {
  if (typeof given === 'number') return given & 0xffffff;
  if (!Array.isArray(given)) return undefined;
  return [0, 1, 2].reduce((packed, at) => (packed << 8) | Math.round(clamp01(Number(given[at])) * 255), 0);
}
