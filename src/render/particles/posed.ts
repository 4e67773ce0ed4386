import type { Vec3 } from '../../world/coordinates.ts';
import type { Frame } from '../frame.ts';
import { particlesOf } from './bursts.ts';
import { aged, type Particle } from './particle.ts';

const STILL_SIZE = 0.4;
/** In ticks. */
const [INTERVAL, LONGEST_LIFE] = [3, 120];
const SPREAD: Vec3 = [0.4, 0.1, 0.4];

/** A scene's particles, which follow from the tick alone. */
export function posedAt(posed: NonNullable<Frame['posedParticles']>, tick: number): Particle[] {
  return posed.flatMap(({ type, at, frame }) => {
    const burst = { particle: type, options: {}, position: at, delta: SPREAD, speed: 0 };
    if (frame !== undefined) {
      return (particlesOf({ ...burst, count: 0 }, 0) ?? []).map((each) => ({ ...each, frame, size: STILL_SIZE }));
    }
    const alive: Particle[] = [];
    for (let age = tick % INTERVAL; age < LONGEST_LIFE; age += INTERVAL) {
      let [particle] = particlesOf({ ...burst, speed: 0.02, count: 1 }, tick - age) ?? [];
      if (!particle || age >= particle.lifetime) continue;
      while (particle.age < age) particle = aged(particle);
      alive.push(particle);
    }
    return alive;
  });
}
