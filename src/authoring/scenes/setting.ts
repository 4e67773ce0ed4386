import type { Draw } from '../../assets/gui/painter.ts';
import type { Viewpoint } from './orbit.ts';
import type { Scene } from './scene.ts';

/** A scene before its camera is placed. */
export interface Setting extends Omit<Scene, 'camera'> {
  readonly viewpoint: Viewpoint;
  /** Painted over it. */
  readonly card?: Draw;
}

/** Where nothing in the world is to be looked at. */
export const OUTLOOK: Viewpoint = { centre: [0, 2, 0], distance: 1, yaw: 180, pitch: -5 };
