import type { Pose } from '../pose.ts';

/** On the knoll south of the homestead, looking over it to the lake and the mountains. */
export const SPAWN: Pose = { x: 3.5, y: 68, z: 17.5, yaw: 165, pitch: 3 };

/** The seed of a new world, the same for everyone so that screenshots can be compared. */
export const DEFAULT_SEED = 2026;

/** The hour of a new world, in ticks. */
export const MORNING = 2500;
