import { normalView, type Pose } from '../../world/pose.ts';

/** Radians of a full stride for each block covered. */
const STRIDE_RATE = 4 * 0.6662;
/** The speed, in blocks a tick, at which limbs swing furthest. */
const FULL_SPEED = 0.25;
/** Two ticks, so that one late report does not halt the walk. */
const GLIDE_MS = 100;
const LONGEST_GLIDE = 8;

/** From -1 to 1, and 0 at rest. `speed` is in blocks a tick. */
export function swingOf(walked: number, speed: number): number {
  return Math.cos(walked * STRIDE_RATE) * Math.min(1, speed / FULL_SPEED);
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

  at(nowMs: number): { readonly pose: Pose; readonly swing: number } {
    const share = this.#share(nowMs);
    const [from, to] = [this.#from, this.#to];
    if (share === 1) return { pose: to, swing: 0 };
    const [x, y, z, pitch] = (['x', 'y', 'z', 'pitch'] as const).map(
      (key) => from[key] + (to[key] - from[key]) * share,
    );
    const yaw = from.yaw + normalView(to.yaw - from.yaw, 0).yaw * share;
    return { pose: { x, y, z, yaw, pitch }, swing: swingOf(this.#walked + this.#distance * share, this.#distance / 2) };
  }

  get #distance(): number {
    return Math.hypot(this.#to.x - this.#from.x, this.#to.z - this.#from.z);
  }

  #share(nowMs: number): number {
    return Math.max(0, Math.min(1, (nowMs - this.#startMs) / GLIDE_MS));
  }
}
