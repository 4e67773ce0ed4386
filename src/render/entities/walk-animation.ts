import { normalView, type Pose } from '../../world/pose.ts';

/** Radians of a full stride for each block covered. */
const STRIDE_RATE = 4 * 0.6662;
/** The speed, in blocks a tick, at which limbs swing furthest. */
const FULL_SPEED = 0.25;
/** Two ticks, so that one late report does not halt the walk. */
const GLIDE_MS = 100;
const LONGEST_GLIDE = 8;

/** In blocks, and in blocks a tick. */
export interface Stride {
  readonly walked: number;
  readonly speed: number;
}

export const STANDING: Stride = { walked: 0, speed: 0 };

/** How widely limbs swing, from 0 to 1, and their phase. A baby takes three steps for an adult's one. */
export function gaitOf({ walked, speed }: Stride, isBaby = false): { readonly s: number; readonly w: number } {
  return { s: Math.min(1, speed / FULL_SPEED), w: walked * STRIDE_RATE * (isBaby ? 3 : 1) };
}

/** Smooths the poses that a server reports of another player into a walk. */
export class WalkAnimation {
  #from: Pose;
  #to: Pose;
  #startMs = -Infinity;
  #walked = 0;

  constructor(pose: Pose) {
    this.#from = pose;
    this.#to = pose;
  }

  isMoving(nowMs: number): boolean {
    return this.#share(nowMs) < 1;
  }

  headFor(pose: Pose, nowMs: number): void {
    this.#walked += this.#distance * this.#share(nowMs);
    const here = this.at(nowMs).pose;
    const isTeleport = Math.hypot(pose.x - here.x, pose.y - here.y, pose.z - here.z) > LONGEST_GLIDE;
    this.#from = isTeleport ? pose : here;
    this.#to = pose;
    this.#startMs = nowMs;
  }

  at(nowMs: number): { readonly pose: Pose; readonly stride: Stride } {
    const share = this.#share(nowMs);
    const [from, to] = [this.#from, this.#to];
    if (share === 1) return { pose: to, stride: STANDING };
    const [x, y, z, pitch] = (['x', 'y', 'z', 'pitch'] as const).map(
      (key) => from[key] + (to[key] - from[key]) * share,
    );
    const yaw = from.yaw + normalView(to.yaw - from.yaw, 0).yaw * share;
    return {
      pose: { x, y, z, yaw, pitch },
      stride: { walked: this.#walked + this.#distance * share, speed: this.#distance / 2 },
    };
  }

  get #distance(): number {
    return Math.hypot(this.#to.x - this.#from.x, this.#to.z - this.#from.z);
  }

  #share(nowMs: number): number {
    return Math.max(0, Math.min(1, (nowMs - this.#startMs) / GLIDE_MS));
  }
}
