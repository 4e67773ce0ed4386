import type { Movement, PlayerControls } from '../../world/controls.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { lookVector, normalView, type Pose } from '../../world/pose.ts';

/** A camera that looks at a point from a distance. */
export interface Viewpoint extends Pick<Pose, 'yaw' | 'pitch'> {
  readonly centre: Vec3;
  readonly distance: number;
}

/** Where a user has taken the camera. `zoom` is in doublings of the first distance. */
export interface OrbitStance extends Pick<Pose, 'yaw' | 'pitch'> {
  readonly zoom: number;
}

const STILL: Movement = { forward: 0, right: 0, jump: false, sneak: false, sprint: false };
const DEGREES_PER_MS = 0.09;
const DOUBLINGS_PER_MS = 0.0015;
const LONGEST_STEP_MS = 250;
/** In doublings of the first distance. */
const ZOOM_RANGE = 3;

export function eyeOf({ centre: [x, y, z], distance, yaw, pitch }: Viewpoint): Pose {
  const [dx, dy, dz] = lookVector(yaw, pitch);
  return { x: x - dx * distance, y: y - dy * distance, z: z - dz * distance, yaw, pitch };
}

/** Circles a subject. The movement keys go round it, nearer, further, up and down. */
export class Orbit implements PlayerControls {
  readonly #start: Viewpoint;
  #view: Pick<Pose, 'yaw' | 'pitch'>;
  #doublings = 0;
  #movement = STILL;
  #lastMs: number | undefined;

  constructor(start: Viewpoint) {
    this.#start = start;
    this.#view = start;
  }

  advance(nowMs: number): Pose {
    const { forward, right, jump, sneak } = this.#movement;
    const elapsed = Math.min(nowMs - (this.#lastMs ?? nowMs), LONGEST_STEP_MS);
    this.#lastMs = nowMs;
    this.look(-right * elapsed * DEGREES_PER_MS, (Number(jump) - Number(sneak)) * elapsed * DEGREES_PER_MS);
    this.zoom(-forward * elapsed * DOUBLINGS_PER_MS);
    return eyeOf({ ...this.#start, ...this.#view, distance: this.#start.distance * 2 ** this.#doublings });
  }

  get stance(): OrbitStance {
    return { yaw: this.#view.yaw, pitch: this.#view.pitch, zoom: this.#doublings };
  }

  take({ yaw, pitch, zoom }: OrbitStance): void {
    this.#view = normalView(yaw, pitch);
    this.zoom(zoom - this.#doublings);
  }

  move(movement: Movement): void {
    this.#movement = movement;
  }

  look(yaw: number, pitch: number): void {
    this.#view = normalView(this.#view.yaw + yaw, this.#view.pitch + pitch);
  }

  /** 1 goes twice as far away. */
  zoom(doublings: number): void {
    this.#doublings = Math.max(-ZOOM_RANGE, Math.min(this.#doublings + doublings, ZOOM_RANGE));
  }

  toggleFlying(): void {}
  setBreaking(): void {}
  setPlacing(): void {}
  pick(): void {}
}
