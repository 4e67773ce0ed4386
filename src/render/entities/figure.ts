import type { ReadonlyMat4 } from 'gl-matrix';
import type { EntityAssets } from '../../assets/entities/entities.ts';
import type { RandomEntities } from '../../assets/random-entities/variants.ts';
import type { Pose } from '../../world/pose.ts';
import type { Entity, Frame } from '../frame.ts';
import type { ModelBatches } from '../models/model-batches.ts';
import type { WorldText } from '../text/world-text.ts';

export interface Moment {
  readonly frame: Frame;
  /** In ticks, with the part of one that has passed. */
  readonly time: number;
  readonly nowMs: number;
  readonly text: WorldText;
}

/** Where and when a figure is drawn. It is reused, so keep nothing of it. */
export interface Placement extends Moment {
  readonly batches: ModelBatches;
  readonly pose: Pose;
  /** From blocks about the pose's point, on the world's axes, to what `batches.add` takes. */
  readonly matrix: ReadonlyMat4;
}

/** One entity, ready to be drawn. A new one is made whenever the entity, the assets or the fonts change. */
export interface Figure {
  /** Nothing of it lies further than this from its position along any axis, in blocks. */
  readonly reach: number;
  /** It is drawn within this many blocks of the camera. */
  readonly range: number;
  /** Where it is, if not where the entity says. */
  poseAt?(moment: Moment): Pose;
  /** True while it is on its way to rest, in view or not. It is drawn anew meanwhile, and `idle()` waits. */
  isSettling?(moment: Moment): boolean;
  /** Adds its vertices. Returns true if they would differ at another `time`: that keeps nobody waiting. */
  add(placement: Placement): boolean;
}

export interface Circumstances {
  readonly assets: EntityAssets;
  readonly moment: Moment;
  readonly isRidden: boolean;
  readonly random?: RandomEntities;
  /** Its figure until now, to move on from. It was made for the same type. */
  readonly before: Figure | undefined;
}

/** Undefined for an entity that shows nothing. */
export type Presenter = (entity: Entity, circumstances: Circumstances) => Figure | undefined;
