import { BLOCK_INDEX, BLOCKS, blockOf, getValue, type StateId } from '../../core/blocks/registry.ts';
import { DIRECTION_NAMES, DIRECTION_VECTORS, type DirectionName } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';
import type { ChunkMap } from '../../world/chunk-map.ts';
import { blocksBetween, chunkCoordinate, type Vec3 } from '../../world/coordinates.ts';
import { randomFor } from './bursts.ts';
import { aged, newParticle, type Particle, vectorOf } from './particle.ts';

/** In blocks from the eye. */
const REACH = 16;
/** The nearest only, so that a floor of torches does not stall the page. */
const MOST_EMITTERS = 128;
/** Each emitter gives one particle of each of its types in every period, at some tick of it. */
const PERIOD_TICKS = 12;
/** How many periods a particle can outlive. */
const OVERLAP = { torch: 3, campfire: 10 };

export interface Emitter {
  readonly position: Vec3;
  readonly types: readonly Id[];
  readonly overlap: number;
}

const TORCH = /^minecraft:(?:(soul|copper|redstone)_)?(?:wall_)?torch$/;
const CAMPFIRE = /^minecraft:(soul_)?campfire$/;
const MAY_EMIT = BLOCKS.map(({ name }) => TORCH.test(name) || CAMPFIRE.test(name));

/** With its position inside the block. */
function emitterOf(state: StateId): Emitter | undefined {
  if (getValue(state, 'lit') === 'false') return undefined;
  const torch = TORCH.exec(blockOf(state).name);
  if (!torch) return { position: [0.5, 0.8, 0.5], types: ['minecraft:campfire_cosy_smoke'], overlap: OVERLAP.campfire };
  const flame = torch[1] ? `minecraft:${torch[1]}_fire_flame` : 'minecraft:flame';
  const facing = DIRECTION_VECTORS[DIRECTION_NAMES.indexOf(getValue(state, 'facing') as DirectionName)];
  return {
    position: facing ? [0.5 - 0.27 * facing[0], 0.92, 0.5 - 0.27 * facing[2]] : [0.5, 0.7, 0.5],
    types: torch[1] === 'redstone' ? ['minecraft:dust'] : ['minecraft:smoke', flame],
    overlap: OVERLAP.torch,
  };
}

/** Sections are replaced whole, never written to, so an answer stays true. */
const bySection = new WeakMap<Uint16Array, readonly Emitter[]>();

/** With their positions inside the section. */
function emittersIn(states: Uint16Array): readonly Emitter[] {
  const known = bySection.get(states);
  if (known) return known;
  const emitters: Emitter[] = [];
  for (let index = 0; index < states.length; index++) {
    const emitter = MAY_EMIT[BLOCK_INDEX[states[index]]] && emitterOf(states[index]);
    if (emitter) emitters.push(moved(emitter, [index & 15, index >> 8, (index >> 4) & 15]));
  }
  bySection.set(states, emitters);
  return emitters;
}

function moved(emitter: Emitter, by: Vec3): Emitter {
  return { ...emitter, position: vectorOf((axis) => emitter.position[axis] + by[axis]) };
}

export function emittersNear(world: ChunkMap, eye: Vec3): Emitter[] {
  const [low, high] = [-REACH, REACH].map((reach) => vectorOf((axis) => chunkCoordinate(eye[axis] + reach)));
  const distance = ({ position }: Emitter): number => Math.hypot(...vectorOf((axis) => position[axis] - eye[axis]));
  return [...blocksBetween(low, high)]
    .flatMap((section) => {
      const states = world.section(...section)?.states;
      const origin = vectorOf((axis) => section[axis] * 16);
      return typeof states === 'object' ? emittersIn(states).map((emitter) => moved(emitter, origin)) : [];
    })
    .filter((emitter) => distance(emitter) <= REACH)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, MOST_EMITTERS);
}

/** Worked out afresh from the place and the tick, so that they never depend on what was shown before. */
export function ambientParticles({ position, types, overlap }: Emitter, tick: number): Particle[] {
  const particles: Particle[] = [];
  const present = Math.floor(tick / PERIOD_TICKS);
  for (let period = present - overlap; period <= present; period++) {
    const random = randomFor(position, period);
    const age = tick - Math.floor((period + random()) * PERIOD_TICKS);
    for (const type of types) {
      const drift = vectorOf(() => (random() - 0.5) * 0.006);
      let particle = newParticle(type, position, drift, random);
      if (age < 0 || age >= particle.lifetime) continue;
      while (particle.age < age) particle = aged(particle);
      particles.push(particle);
    }
  }
  return particles;
}
