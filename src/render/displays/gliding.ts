import { clamp, numberOf } from '../../assets/displays/fields.ts';
import type { Pose } from '../../world/pose.ts';
import type { Figure, Moment, Placement, Presenter } from '../entities/figure.ts';
import type { Entity } from '../frame.ts';

const LONGEST_GLIDE = 59;

/** Towards a pose. Times are in ticks. */
interface Glide {
  readonly from: Pose;
  readonly start: number;
  readonly end: number;
}

const isDisplay = ({ type }: Entity): boolean => type.endsWith('_display');

function durationOf(entity: Entity): number {
  return isDisplay(entity) ? clamp(numberOf(entity.data, 'teleport_duration'), 0, LONGEST_GLIDE) : 0;
}

/** What carries an entity, and is itself not carried. */
function carrierOf(entity: Entity, entities: ReadonlyMap<string, Entity>): Entity {
  let carrier = entity;
  // A scene may seat its entities in a circle.
  for (let left = entities.size; left > 0 && carrier.vehicle !== undefined; left--) {
    const vehicle = entities.get(carrier.vehicle);
    if (!vehicle) break;
    carrier = vehicle;
  }
  return carrier;
}

const shareOf = ({ start, end }: Glide, time: number): number =>
  time < end ? clamp((time - start) / (end - start)) : 1;
const turnBetween = (from: number, to: number): number => to - from - 360 * Math.round((to - from) / 360);

/** Smooths a figure's teleports: its place by its carrier's `teleport_duration`, and its facing by its own. */
class GlidingFigure implements Figure {
  readonly reach: number;
  readonly range: number;
  readonly inner: Figure;
  readonly #to: Pose;
  readonly #moving: Glide;
  readonly #turning: Glide;

  constructor(inner: Figure, entity: Entity, moment: Moment, before: GlidingFigure | undefined) {
    const { pose } = entity;
    const from = before?.poseAt(moment) ?? pose;
    const glide = (duration: number): Glide => ({
      from,
      start: moment.time,
      end: moment.time + (before ? duration : 0),
    });
    const stays = before && before.#to.x === pose.x && before.#to.y === pose.y && before.#to.z === pose.z;
    const keepsFacing = before && before.#to.yaw === pose.yaw && before.#to.pitch === pose.pitch;
    this.#moving = stays ? before.#moving : glide(durationOf(carrierOf(entity, moment.frame.entities)));
    this.#turning = keepsFacing ? before.#turning : glide(durationOf(entity));
    this.#to = pose;
    this.inner = inner;
    // Only what is drawn asks for the next frame, so it is drawn if any part of its way is in sight.
    const way = moment.time < this.#moving.end ? Math.hypot(pose.x - from.x, pose.y - from.y, pose.z - from.z) : 0;
    this.reach = inner.reach + way;
    this.range = inner.range && inner.range + way;
  }

  poseAt({ time }: Moment): Pose {
    const to = this.#to;
    if (!this.#isGliding(time)) return to;
    const [moved, turned] = [shareOf(this.#moving, time), shareOf(this.#turning, time)];
    const [{ x, y, z }, { yaw, pitch }] = [this.#moving.from, this.#turning.from];
    return {
      x: x + (to.x - x) * moved,
      y: y + (to.y - y) * moved,
      z: z + (to.z - z) * moved,
      yaw: yaw + turnBetween(yaw, to.yaw) * turned,
      pitch: pitch + (to.pitch - pitch) * turned,
    };
  }

  add(placement: Placement): boolean {
    return this.inner.add(placement) || this.#isGliding(placement.time);
  }

  #isGliding(time: number): boolean {
    return time < this.#moving.end || time < this.#turning.end;
  }
}

/** Lets displays glide, and whatever rides. A player has a walk of their own. */
export function gliding(present: Presenter): Presenter {
  return (entity, circumstances) => {
    const before = circumstances.before instanceof GlidingFigure ? circumstances.before : undefined;
    const inner = present(entity, before ? { ...circumstances, before: before.inner } : circumstances);
    const glides = isDisplay(entity) || (entity.vehicle !== undefined && !entity.player);
    return inner && glides ? new GlidingFigure(inner, entity, circumstances.moment, before) : inner;
  };
}
