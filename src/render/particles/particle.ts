import type { Family } from '../../assets/particles/types.ts';
import { SPRITE_PARTICLES } from '../../assets/particles/types.ts';
import type { StateId } from '../../core/blocks/registry.ts';
import { collisionOf } from '../../core/blocks/traits.ts';
import type { Id } from '../../core/identifier.ts';
import type { BlockView } from '../../world/chunk.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { between, type Random } from '../../world/terrain/noise.ts';

/** Lengths are in blocks and times in ticks. */
interface Motion {
  /** Half the side. */
  readonly size: number;
  readonly lifetime: readonly [least: number, most: number];
  /** Added to the upward speed at each tick. */
  readonly lift: number;
  /** The share of the speed that each tick leaves. */
  readonly friction: number;
  /** It runs through its sprites, and does not keep one. */
  readonly ages?: true;
  readonly shrinks?: true;
  readonly glows?: true;
  readonly blends?: true;
}

const MOTIONS: Readonly<Record<Family | 'debris', Motion>> = {
  flame: { size: 0.14, lifetime: [12, 30], lift: 0, friction: 0.96, shrinks: true, glows: true },
  smoke: { size: 0.11, lifetime: [10, 32], lift: 0.003, friction: 0.96, ages: true },
  puff: { size: 0.25, lifetime: [16, 36], lift: 0.002, friction: 0.92, ages: true },
  plume: { size: 0.45, lifetime: [70, 110], lift: 0.003, friction: 0.95, blends: true },
  dust: { size: 0.11, lifetime: [12, 36], lift: 0, friction: 0.96, ages: true },
  spore: { size: 0.06, lifetime: [30, 80], lift: -0.0002, friction: 0.99 },
  swirl: { size: 0.12, lifetime: [12, 36], lift: 0.004, friction: 0.96, ages: true, blends: true },
  spark: { size: 0.12, lifetime: [40, 70], lift: -0.0005, friction: 0.91, ages: true, glows: true, blends: true },
  glint: { size: 0.11, lifetime: [20, 40], lift: 0, friction: 0.9 },
  emblem: { size: 0.2, lifetime: [16, 20], lift: 0.004, friction: 0.86 },
  blast: { size: 1, lifetime: [6, 10], lift: 0, friction: 0, ages: true, glows: true },
  bubble: { size: 0.08, lifetime: [10, 36], lift: 0.002, friction: 0.85 },
  drop: { size: 0.12, lifetime: [12, 40], lift: -0.04, friction: 0.98 },
  leaf: { size: 0.09, lifetime: [80, 120], lift: -0.001, friction: 0.98 },
  debris: { size: 0.08, lifetime: [6, 24], lift: -0.04, friction: 0.98, blends: true },
};

/** The game colours these sprites, which are white or grey. The first match counts. */
const TINTS: readonly (readonly [RegExp, number])[] = [
  [/:(smoke|large_smoke|ash)$/, 0x3c3c3c],
  [/:squid_ink/, 0x101018],
  [/ing_(dripstone_)?water|underwater|dolphin/, 0x3350ff],
  [/ing_(dripstone_)?lava/, 0xff4a14],
  [/honey|wax_on/, 0xe89018],
  [/obsidian_tear|portal|dragon_breath|witch/, 0xb040f0],
  [/:(note|sneeze|totem_of_undying|tinted_leaves)|spore_blossom/, 0x66cc33],
  [/:dust$|:dust_color|crimson_spore/, 0xe83020],
  [/glow|warped_spore/, 0x44e0c0],
];

const SCALES: Readonly<Record<Id, number>> = { 'minecraft:small_flame': 0.5, 'minecraft:large_smoke': 2.5 };

export interface Particle {
  /** The one sprite that it shows, whatever its age. */
  readonly frame?: number;
  /** A type with sprites, or the block that it is a piece of. */
  readonly look: Id | StateId;
  readonly motion: Motion;
  /** From 0 to 1: picks its sprite, or its piece of one. */
  readonly variant: number;
  readonly size: number;
  /** 0xRRGGBB */
  readonly color: number;
  readonly lifetime: number;
  readonly age: number;
  readonly position: Vec3;
  readonly velocity: Vec3;
}

export function newParticle(look: Id | StateId, position: Vec3, velocity: Vec3, random: Random): Particle {
  const id = typeof look === 'string' ? look : '';
  const motion = MOTIONS[SPRITE_PARTICLES.get(id) ?? 'debris'];
  return {
    look,
    motion,
    variant: random(),
    size: motion.size * (SCALES[id] ?? 1) * (0.7 + 0.6 * random()),
    color: TINTS.find(([pattern]) => pattern.test(id))?.[1] ?? 0xffffff,
    lifetime: between(random, ...motion.lifetime),
    age: 0,
    position,
    velocity,
  };
}

export const vectorOf = (component: (axis: 0 | 1 | 2) => number): Vec3 => [component(0), component(1), component(2)];

/** One tick later. Without a world, it passes through blocks. */
export function aged(particle: Particle, world?: BlockView): Particle {
  const { lift, friction } = particle.motion;
  const position: [number, number, number] = [...particle.position];
  const velocity: [number, number, number] = [...particle.velocity];
  velocity[1] += lift;
  let drag = friction;
  for (const axis of [1, 0, 2]) {
    position[axis] += velocity[axis];
    if (!world || !isInBlock(world, position, particle.size)) continue;
    position[axis] -= velocity[axis];
    velocity[axis] = 0;
    drag = friction * 0.7;
  }
  return { ...particle, age: particle.age + 1, position, velocity: vectorOf((axis) => velocity[axis] * drag) };
}

/** Tests the particle's lower edge, so that it comes to rest on the ground and not half inside it. */
function isInBlock(world: BlockView, [x, y, z]: Vec3, size: number): boolean {
  const point = [x, y - Math.min(size, 0.1), z];
  const block = vectorOf((axis) => Math.floor(point[axis]));
  return collisionOf(world.getState(...block)).some((box) =>
    point.every((value, axis) => value - block[axis] >= box[axis] && value - block[axis] < box[axis + 3]),
  );
}
