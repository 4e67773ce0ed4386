import { fieldOf } from '../../assets/entities/data-fields.ts';
import type { EntityAssets } from '../../assets/entities/entities.ts';
import { dress } from '../../assets/entities/mobs/dress.ts';
import type { Mob } from '../../assets/entities/mobs/mob.ts';
import { mobPieces, type Stance } from '../../assets/entities/mobs/mob-pieces.ts';
import { PREVIEW } from '../../assets/entities/mobs/options.ts';
import { headOf } from '../../assets/entities/mobs/postures.ts';
import { numberAt, type Subject } from '../../assets/entities/mobs/rules.ts';
import type { Piece } from '../../assets/entities/piece.ts';
import { ENTITY_KINDS, isIn } from '../../assets/entities/table/table.ts';
import type { Kind } from '../../assets/entities/table/types.ts';
import { AIR } from '../../core/blocks/registry.ts';
import { FLUID } from '../../core/blocks/traits.ts';
import { pathOf } from '../../core/identifier.ts';
import { sameItems } from '../../reload/recorder.ts';
import { normalView, type Pose, RADIANS } from '../../world/pose.ts';
import type { Entity } from '../frame.ts';
import { packLight, packOverlay } from '../gl/vertices.ts';
import { lightAt } from '../passes/pass.ts';
import type { Circumstances, Figure, Moment, Placement, Presenter } from './figure.ts';
import { addNameTag, type NameTag, nameTagOf, tooNewTag } from './name-tag.ts';
import { RandomLook } from './random-look.ts';
import { gaitOf, STANDING, WalkAnimation } from './walk-animation.ts';

const MOST_MOBS = 2048;
/** The game's range for a hitbox of one block. */
const RANGE = 64;
/** In blocks a tick: an easy walk. */
const PREVIEW_SPEED = 0.15;
const HURT_TICKS = 10;
/** The body turns for the rest. */
const WIDEST_GAZE = 75;

const dressed = new WeakMap<EntityAssets, Map<string, Mob>>();

/** Entities that look alike share one. */
function mobOf(kind: Kind, subject: Subject, assets: EntityAssets): Mob {
  if (subject.player) return dress(kind, subject, assets);
  const mobs = dressed.get(assets) ?? new Map<string, Mob>();
  const key = JSON.stringify(subject);
  const mob = mobs.get(key) ?? dress(kind, subject, assets);
  if (mobs.size > MOST_MOBS) mobs.clear();
  dressed.set(assets, mobs.set(key, mob));
  return mob;
}

export class MobFigure implements Figure {
  readonly reach: number;
  readonly range: number;
  readonly mob: Mob;
  readonly #entity: Entity;
  readonly #name: NameTag | undefined;
  readonly #random: RandomLook | undefined;
  readonly #walk: WalkAnimation | undefined;
  /** Kept while they depend on nothing but the pose. */
  #still: { readonly inputs: readonly number[]; readonly pieces: readonly Piece[] } | undefined;

  constructor(entity: Entity, mob: Mob, circumstances: Circumstances) {
    const { assets, moment, before } = circumstances;
    this.mob = mob;
    this.#entity = entity;
    this.#name = isIn(assets.resourceFormat, { since: mob.kind.since })
      ? nameTagOf(entity, circumstances)
      : tooNewTag(circumstances);
    const home = before instanceof MobFigure ? before.#random?.home : undefined;
    this.#random =
      circumstances.random && new RandomLook(circumstances.random, entity, mob.choices.baby === true, home);
    // Wings, tails and boats reach well past a hitbox.
    this.reach = 3 + 1.5 * mob.height;
    this.range = RANGE * Math.max(1, mob.height);
    if (!entity.player || entity.stride) return;
    this.#walk = before instanceof MobFigure ? before.#walk : undefined;
    this.#walk?.headFor(entity.pose, moment.nowMs);
    this.#walk ??= new WalkAnimation(entity.pose);
  }

  poseAt({ nowMs }: Moment): Pose {
    return this.#walk?.at(nowMs).pose ?? this.#entity.pose;
  }

  isSettling({ nowMs }: Moment): boolean {
    return this.#walk?.isMoving(nowMs) ?? false;
  }

  add(placement: Placement): boolean {
    const { batches, matrix, pose, frame, time, nowMs } = placement;
    const { kind, height, attachments } = this.mob;
    const stride = this.#entity.stride ?? this.#walk?.at(nowMs).stride ?? STANDING;
    const isInAir = kind.motion === 'chicken' && frame.world.getState(...blockOf(pose, -0.1)) === AIR;
    const inputs = [pose.yaw, pose.pitch, stride.walked, stride.speed, Number(isInAir)];
    let pieces = this.#still && sameItems(this.#still.inputs, inputs) ? this.#still.pieces : undefined;
    let isTimed = false;
    if (!pieces) {
      const clock = (): number => {
        isTimed = true;
        return time;
      };
      const walked = this.#isShown('walk') ? { walked: PREVIEW_SPEED * clock(), speed: PREVIEW_SPEED } : stride;
      const gait = {
        ...gaitOf(walked, this.mob.choices.baby === true),
        name: pathOf(this.#entity.type),
        isInAir,
        isInWater: this.#isShown('swim') || FLUID[frame.world.getState(...blockOf(pose, 0.1))] > 0,
        get t() {
          return clock();
        },
      };
      pieces = mobPieces(this.mob, { ...this.#facing(placement), gait, camera: frame.camera });
      const followsCamera = this.#isShown('look') || attachments.some(({ facesCamera }) => facesCamera);
      this.#still = isTimed || followsCamera ? undefined : { inputs, pieces };
    }
    const flashes = this.#isShown('hurt');
    const isHurt = flashes ? time % (2 * HURT_TICKS) < HURT_TICKS : numberAt(this.#entity.data, 'HurtTime') > 0;
    const light = lightAt(frame.world, [pose.x, pose.y + 0.85 * height, pose.z]);
    pieces = this.#random?.dress(pieces, frame) ?? pieces;
    batches.add(pieces, matrix, kind.glows ? light | packLight(15, 0) : light, packOverlay(isHurt));
    const isObfuscated = this.#name !== undefined && addNameTag(this.#name, height, light, placement);
    return isTimed || flashes || isObfuscated || this.#random?.isTimed === true;
  }

  #isShown(way: 'walk' | 'look' | 'hurt' | 'swim'): boolean {
    return Boolean(fieldOf(fieldOf(this.#entity.data, PREVIEW), way));
  }

  #facing({ pose, frame: { camera } }: Placement): Pick<Stance, 'yaw' | 'gaze'> {
    if (!this.#isShown('look')) return { yaw: pose.yaw, gaze: { yaw: 0, pitch: pose.pitch } };
    const [dx, dy, dz] = [camera.x - pose.x, camera.y - pose.y - 0.85 * this.mob.height, camera.z - pose.z];
    const { yaw, pitch } = normalView(
      Math.atan2(-dx, dz) / RADIANS - pose.yaw,
      -Math.atan2(dy, Math.hypot(dx, dz)) / RADIANS,
    );
    const widest = headOf(this.mob) ? WIDEST_GAZE : 0;
    const turned = Math.max(-widest, Math.min(yaw, widest));
    return { yaw: pose.yaw + yaw - turned, gaze: { yaw: turned, pitch } };
  }
}

function blockOf({ x, y, z }: Pose, above: number): [number, number, number] {
  return [Math.floor(x), Math.floor(y + above), Math.floor(z)];
}

/** Every type that the table has layers for. */
export const mobFigure: Presenter = (entity, circumstances) => {
  const { assets, isRidden } = circumstances;
  const { type, equipment, data, player, vehicle } = entity;
  const kind = ENTITY_KINDS.get(type);
  if (!kind?.layers.length) return undefined;
  const mob = mobOf(kind, { type, equipment, data, player, vehicle, isRidden }, assets);
  return new MobFigure(entity, mob, circumstances);
};
