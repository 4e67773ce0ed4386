import type { GuiPicture } from '../../assets/gui/elements.ts';
import type { Scene } from '../scenes/scene.ts';
import type { Lens } from './lens.ts';

export type Overlay = (tick: number) => { readonly picture: GuiPicture; readonly isTimed: boolean };

/** How a shot is set up. */
export interface Plan {
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  /** Without either, the picture is its overlay alone. */
  readonly scene?: Scene;
  readonly isOfBuild?: boolean;
  readonly overlay?: Overlay;
  /** The sky is part of what it shows, so nothing is transparent. */
  readonly hasSky?: boolean;
  readonly hasClouds?: boolean;
  /** A first guess at the camera, which is then fitted to what is really drawn. */
  readonly roughLens?: Lens;
}
