import { blockOf } from '../core/blocks/registry.ts';
import type { Box, Shape } from '../core/blocks/shapes.ts';
import { FLUID, fluidHeight, NO_FLUID } from '../core/blocks/traits.ts';
import type { Id } from '../core/identifier.ts';
import type { BlockView } from './chunk.ts';
import { clip, obstaclesNear, shifted, slide } from './collision.ts';
import { MIN_Y, type Vec3, WORLD_RADIUS } from './coordinates.ts';
import type { Pose } from './pose.ts';
import { RADIANS } from './pose.ts';

export const TICK_MS = 50;

/** A player's body between two ticks. Speeds are in blocks a tick. */
export interface Body {
  /** The middle of the soles. */
  readonly position: Vec3;
  readonly velocity: Vec3;
  readonly onGround: boolean;
  /** Something stopped it sideways. */
  readonly blocked: boolean;
  readonly flying: boolean;
}

/** What the player wants in a tick. `forward` and `right` run from -1 to 1. */
export interface Intent {
  readonly forward: number;
  readonly right: number;
  readonly jump: boolean;
  readonly sneak: boolean;
  readonly sprint: boolean;
  readonly yaw: number;
  /** The blocks that can be climbed, which is the data's to say. */
  readonly climbable?: readonly Id[];
  /** A spectator always flies, and nothing is in the way. */
  readonly spectating?: boolean;
}

/** `push` is added to the speed before a move, and the drags multiply it afterwards. */
interface Medium {
  readonly push: number;
  readonly drag: number;
  readonly verticalDrag: number;
  readonly gravity: number;
}

const GROUND: Medium = { push: 0.098, drag: 0.546, verticalDrag: 0.98, gravity: 0.0784 };
const FALL: Medium = { ...GROUND, push: 0.02, drag: 0.91 };
const LIQUID: Medium = { push: 0.025, drag: 0.8, verticalDrag: 0.8, gravity: 0.02 };
const FLIGHT: Medium = { push: 0.11, drag: 0.8, verticalDrag: 0.6, gravity: 0 };

const HALF_WIDTH = 0.3;
const HEIGHT = 1.8;
const STEP_HEIGHT = 0.6;
const JUMP_SPEED = 0.42;
const CLIMB_SPEED = 0.15;
/** Anything slower is a standstill. */
const LEAST_SPEED = 0.003;
/** Nobody falls for ever: here they start to fly. */
const VOID_FLOOR = MIN_Y - 64;

export function bodyAt(position: Vec3, flying: boolean): Body {
  return { position, velocity: [0, 0, 0], onGround: false, blocked: false, flying };
}

export function boxAround([x, y, z]: Vec3): Box {
  return [x - HALF_WIDTH, y, z - HALF_WIDTH, x + HALF_WIDTH, y + HEIGHT, z + HALF_WIDTH];
}

/** The fluid at a point: `NO_FLUID` above its surface. */
export function fluidAt(world: BlockView, x: number, y: number, z: number): number {
  const [blockX, blockY, blockZ] = [x, y, z].map(Math.floor);
  const state = world.getState(blockX, blockY, blockZ);
  const submerged = y - blockY < fluidHeight(state) || FLUID[world.getState(blockX, blockY + 1, blockZ)] !== NO_FLUID;
  return submerged ? FLUID[state] : NO_FLUID;
}

/** By `FLUID` value. */
const FLUID_NAMES = [undefined, 'water', 'lava'] as const;

/** What a camera there is under. */
export function fluidAround(world: BlockView, { x, y, z }: Pick<Pose, 'x' | 'y' | 'z'>): 'water' | 'lava' | undefined {
  return FLUID_NAMES[fluidAt(world, x, y, z)];
}

function mediumOf(world: BlockView, { position: [x, y, z], flying, onGround }: Body): Medium {
  if (flying) return FLIGHT;
  if (fluidAt(world, x, y + 0.3, z) !== NO_FLUID) return LIQUID;
  return onGround ? GROUND : FALL;
}

function verticalSpeed(world: BlockView, body: Body, { jump, sneak, climbable }: Intent, medium: Medium): number {
  const speed = body.velocity[1];
  const lift = Number(jump) - Number(sneak);
  if (medium === FLIGHT) return speed + 0.15 * lift;
  // Swimming against a bank heaves the player on to it.
  if (medium === LIQUID) return jump && body.blocked ? JUMP_SPEED : speed + 0.05 * lift;
  if (jump && body.onGround) return JUMP_SPEED;
  const [x, y, z] = body.position.map(Math.floor);
  if (!climbable?.includes(blockOf(world.getState(x, y, z)).name)) return speed;
  return Math.max(speed, jump || body.blocked ? CLIMB_SPEED : sneak ? 0 : -CLIMB_SPEED);
}

function wantedMove(world: BlockView, body: Body, intent: Intent, medium: Medium): Vec3 {
  const { forward, right, sneak, sprint, yaw } = intent;
  const pace = medium === FLIGHT ? (sprint ? 2 : 1) : sneak ? 0.3 : sprint && forward > 0 ? 1.3 : 1;
  const push = (medium.push * pace) / Math.max(1, Math.hypot(forward, right));
  const [sin, cos] = [Math.sin(yaw * RADIANS), Math.cos(yaw * RADIANS)];
  return [
    body.velocity[0] - push * (forward * sin + right * cos),
    verticalSpeed(world, body, intent, medium),
    body.velocity[2] + push * (forward * cos - right * sin),
  ];
}

/** Drops the parts of a move that would leave nothing underfoot. */
function keptFromEdges(obstacles: Shape, box: Box, [dx, dy, dz]: Vec3): Vec3 {
  const hasFooting = (x: number, z: number): boolean =>
    clip(obstacles, shifted(box, [x, 0, z]), 1, -STEP_HEIGHT) > -STEP_HEIGHT;
  const x = hasFooting(dx, 0) ? dx : 0;
  return [x, dy, hasFooting(x, dz) ? dz : 0];
}

/** The move made by way of a step up and down again, if that gets farther. */
function withStepUp(obstacles: Shape, box: Box, wanted: Vec3, level: Vec3): Vec3 {
  const over = slide(obstacles, box, [wanted[0], STEP_HEIGHT, wanted[2]]);
  if (Math.hypot(over[0], over[2]) <= Math.hypot(level[0], level[2]) + LEAST_SPEED) return level;
  return [over[0], over[1] + clip(obstacles, shifted(box, over), 1, -over[1]), over[2]];
}

const damped = (speed: number): number => (Math.abs(speed) < LEAST_SPEED ? 0 : speed);
const withinBorder = (coordinate: number): number => Math.max(-WORLD_RADIUS, Math.min(WORLD_RADIUS, coordinate));

/** The body one tick later. */
export function stepBody(world: BlockView, before: Body, intent: Intent): Body {
  const body = intent.spectating && !before.flying ? bodyAt(before.position, true) : before;
  const medium = mediumOf(world, body);
  const box = boxAround(body.position);
  let wanted = wantedMove(world, body, intent, medium);
  const obstacles = intent.spectating ? [] : obstaclesNear(world, box, wanted);
  if (intent.sneak && medium === GROUND) wanted = keptFromEdges(obstacles, box, wanted);
  let move = slide(obstacles, box, wanted);
  const stopped = move[1] !== wanted[1];
  const onGround = stopped && wanted[1] < 0;
  if (onGround) move = withStepUp(obstacles, box, wanted, move);
  const [x, y, z] = body.position;
  const kept = (axis: number): number => (move[axis] === wanted[axis] ? damped(move[axis] * medium.drag) : 0);
  return {
    // Rounding keeps the feet exactly on a floor.
    position: [withinBorder(x + move[0]), Math.round((y + move[1]) * 2 ** 30) / 2 ** 30, withinBorder(z + move[2])],
    velocity: [kept(0), (stopped ? 0 : damped(move[1] * medium.verticalDrag)) - medium.gravity, kept(2)],
    onGround,
    blocked: move[0] !== wanted[0] || move[2] !== wanted[2],
    flying: body.flying || y < VOID_FLOOR,
  };
}
