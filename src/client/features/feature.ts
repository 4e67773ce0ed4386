import type { Inspected } from '../../browser/inspect-incoming.ts';
import type { LiveValues } from '../../reload/live-values.ts';
import type { Frame } from '../../render/stage.ts';
import type { UiExtension } from '../../ui/extension.ts';
import type { PlayerControls } from '../../world/controls.ts';
import type { Game } from '../game.ts';
import type { WorldView } from '../world-view.ts';

export interface FeatureParts {
  readonly model: UiModel;
  readonly assets: LiveValues;
  readonly view: WorldView;
  /** The page's last start ended in a crash, which something stored may have caused. */
  readonly crashedBefore: boolean;
  /** The rest of the client, which exists only once every feature does. */
  game(): Game;
}

/** One side of the game, such as sound, joined from its listeners, its drawing and its screens. */
export interface Feature {
  /** Until this resolves, a crash counts as one at the start. */
  readonly started?: Promise<unknown>;
  /** Called before each frame is drawn. It may answer with another frame to draw, such as from another camera. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most features answer nothing.
  frame?(frame: Frame, now: number): Frame | void;
  /** The user has added a pack that holds `data/`. A rejection is shown by its message. */
  takeDataPack?(pack: Inspected): Promise<void>;
  /** `restitch.idle()` waits while this is so. */
  busy?(): boolean;
  /** The world is held back until the user answers, so `restitch.idle()` does not wait for it. */
  asking?(): boolean;
  /** Takes the keys and the mouse from the player, for as long as it answers. */
  steer?(): PlayerControls | undefined;
  readonly ui?: UiExtension;
  /** Added to `window.restitch`. */
  readonly api?: Readonly<Record<string, (...args: never[]) => unknown>>;
}
