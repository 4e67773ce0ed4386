import { lookVector, normalView, type Pose } from '../../world/pose.ts';

const STILL = { forward: 0, right: 0, jump: false, sneak: false, sprint: false };
const BLOCKS_PER_MS = 0.007;
const SPRINT_FACTOR = 3;
const LONGEST_STEP_MS = 250;

/** An eye that flies through everything, and changes nothing. */
export class Visitor {
  #pose: Pose;
  #movement = STILL;
  #lastMs: number | undefined;

  constructor(pose: Pose) {
    this.#pose = pose;
  }

  advance(nowMs: number): Pose {
    const { forward, right, jump, sneak, sprint } = this.#movement;
    const elapsed = Math.min(nowMs - (this.#lastMs ?? nowMs), LONGEST_STEP_MS);
    const step = elapsed * BLOCKS_PER_MS * (sprint ? SPRINT_FACTOR : 1);
    const { x, y, z, yaw, pitch } = this.#pose;
    const [aheadX, , aheadZ] = lookVector(yaw, 0);
    this.#lastMs = nowMs;
    this.#pose = {
      x: x + step * (forward * aheadX - right * aheadZ),
      y: y + step * (Number(jump) - Number(sneak)),
      z: z + step * (forward * aheadZ + right * aheadX),
      yaw,
      pitch,
    };
    return this.#pose;
  }

  move(movement: typeof STILL): void {
    this.#movement = movement;
  }

  look(yaw: number, pitch: number): void {
    this.#pose = { ...this.#pose, ...normalView(this.#pose.yaw + yaw, this.#pose.pitch + pitch) };
  }

  toggleFlying(): void {}
  setBreaking(): void {}
  setPlacing(): void {}
  pick(): void {}
}
