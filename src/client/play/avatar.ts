import type { Id } from '../../core/identifier.ts';
import type { Stance } from '../../protocol/messages.ts';
import type { Camera } from '../../render/stage.ts';
import type { ChunkMap } from '../../world/chunk-map.ts';
import type { Movement } from '../../world/controls.ts';
import { chunkCoordinate } from '../../world/coordinates.ts';
import { type Body, bodyAt, stepBody } from '../../world/physics.ts';
import { normalView, type Pose } from '../../world/pose.ts';
import { lerp } from '../../world/terrain/noise.ts';
import { SPAWN } from '../../world/terrain/spawn.ts';

const STILL: Movement = { forward: 0, right: 0, jump: false, sneak: false, sprint: false };
const EYE_HEIGHT = 1.62;
const SNEAKING_EYE_HEIGHT = 1.27;
const FOV = 70;

/** The player's body at one moment, between two ticks. The position is the feet's. */
export interface BodyPose extends Pose {
  readonly onGround: boolean;
  readonly flying: boolean;
  readonly sneaking: boolean;
  /** Blocks covered in all, not counting height or teleports. */
  readonly walked: number;
  /** Blocks a tick, not counting height. */
  readonly speed: number;
}

/** The player's own body and view. */
export class Avatar {
  readonly #world: ChunkMap;
  #body: Body = bodyAt([SPAWN.x, SPAWN.y, SPAWN.z], false);
  #view: Pick<Pose, 'yaw' | 'pitch'> = normalView(SPAWN.yaw, SPAWN.pitch);
  #eyeHeight = EYE_HEIGHT;
  /** As they were a tick ago: the camera glides from there. */
  #before = { position: this.#body.position, eyeHeight: EYE_HEIGHT };
  #held = STILL;
  /** All that was held at any time since the last tick, so that a tap between two slow frames still counts. */
  #pressed = STILL;
  #resting = false;
  #walked = 0;

  constructor(world: ChunkMap) {
    this.#world = world;
  }

  get stance(): Stance {
    const [x, y, z] = this.#body.position;
    return { pose: { x, y, z, ...this.#view }, flying: this.#body.flying, sneaking: this.sneaking };
  }

  get sneaking(): boolean {
    return this.#held.sneak;
  }

  /** The last tick moved nothing, and the next will not unless a key is pressed. */
  get resting(): boolean {
    return this.#resting;
  }

  /** Says that the ground may have changed. */
  disturb(): void {
    this.#resting = false;
  }

  put({ pose: { x, y, z, yaw, pitch }, flying }: Stance): void {
    this.#body = bodyAt([x, y, z], flying);
    this.#view = { yaw, pitch };
    this.#before = { position: this.#body.position, eyeHeight: this.#eyeHeight };
    this.disturb();
  }

  move(held: Movement): void {
    const pressed = this.#pressed;
    this.#held = held;
    this.#pressed = {
      ...held,
      forward: held.forward || pressed.forward,
      right: held.right || pressed.right,
      jump: held.jump || pressed.jump,
    };
    this.disturb();
  }

  look(yaw: number, pitch: number): void {
    this.#view = normalView(this.#view.yaw + yaw, this.#view.pitch + pitch);
  }

  toggleFlying(): void {
    this.#body = { ...bodyAt(this.#body.position, !this.#body.flying), onGround: this.#body.onGround };
    this.disturb();
  }

  tick(climbable: readonly Id[], spectating = false, riding = false): void {
    const body = this.#body;
    const [x, y, z] = body.position;
    this.#before = { position: body.position, eyeHeight: this.#eyeHeight };
    // A tick's move stays within the chunks around the player's: until those are here, the body waits.
    if (!this.#world.hasNeighbours(chunkCoordinate(x), chunkCoordinate(z))) return;
    const next = riding
      ? body
      : stepBody(this.#world, body, { ...this.#pressed, yaw: this.#view.yaw, climbable, spectating });
    this.#body = next;
    this.#walked += this.#stride;
    this.#eyeHeight = this.#held.sneak && !next.flying ? SNEAKING_EYE_HEIGHT : EYE_HEIGHT;
    this.#pressed = this.#held;
    this.#resting =
      [x, y, z].every((coordinate, axis) => coordinate === next.position[axis]) &&
      next.velocity[1] === body.velocity[1] &&
      this.#eyeHeight === this.#before.eyeHeight;
  }

  get #stride(): number {
    const [from, to] = [this.#before.position, this.#body.position];
    return Math.hypot(to[0] - from[0], to[2] - from[2]);
  }

  pose(share: number): BodyPose {
    const [x, y, z] = this.#body.position.map((now, axis) => lerp(this.#before.position[axis], now, share));
    const { onGround, flying } = this.#body;
    const walked = this.#walked - this.#stride * (1 - share);
    return { x, y, z, ...this.#view, onGround, flying, sneaking: this.sneaking, walked, speed: this.#stride };
  }

  /** `share` is how far the time has gone from the last tick to the next. */
  camera(share: number): Camera {
    const { x, y, z } = this.pose(share);
    return { x, y: y + lerp(this.#before.eyeHeight, this.#eyeHeight, share), z, ...this.#view, fov: FOV };
  }
}
