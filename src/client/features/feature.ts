import type { Store } from '../../core/store.ts';
import type { LiveValues } from '../../reload/live-values.ts';
import type { ReloadReport } from '../../reload/report.ts';
import type { Frame } from '../../render/stage.ts';
import type { UiExtension } from '../../ui/extension.ts';
import type { Hotbar } from '../../ui/hotbar.ts';
import type { GuiKit } from '../../ui/hud/gui/state.ts';
import type { Installs } from '../../ui/notices/toasts.tsx';
import type { Notifier } from '../../ui/notifier.ts';
import type { Options } from '../../ui/options.ts';
import type { Shell } from '../../ui/shell.ts';
import type { PlayerControls } from '../../world/controls.ts';
import type { Packs } from '../packs/start-packs.ts';
import type { WorldView } from '../world-view.ts';

/** What is built before the features. */
export interface AllParts extends Packs {
  readonly notifier: Notifier;
  readonly shell: Shell;
  readonly options: Store<Options>;
  readonly kit: GuiKit;
  readonly hotbar: Store<Hotbar>;
  readonly installs: Installs;
  /** The last reload that ended: the source of the problem list, the counts and the timings. */
  readonly report: Store<ReloadReport | undefined>;
  readonly assets: LiveValues;
  readonly view: WorldView;
  /** The page's last start ended in a crash, which something stored may have caused. */
  readonly crashedBefore: boolean;
  /** Runs something that nobody awaits: `idle` waits for it, and its failure is shown. */
  launch(work: Promise<unknown>): Promise<unknown>;
}

/** A feature names those that it uses. */
export type Parts<Name extends keyof AllParts> = Pick<AllParts, Name>;

/** One side of the game, such as sound, joined from its listeners, its drawing and its screens. */
export interface Feature {
  /** Until this resolves, a crash counts as one at the start. */
  readonly started?: Promise<unknown>;
  /** Called before each frame is drawn. It may answer with another frame to draw, such as from another camera. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most features answer nothing.
  frame?(frame: Frame, now: number): Frame | void;
  /** `restitch.idle()` waits while this is so. */
  busy?(): boolean;
  /** The world is held back until the user answers, so `restitch.idle()` does not wait for it. */
  asking?(): boolean;
  /** Takes the keys and the mouse from the player, for as long as it answers. */
  steer?(): PlayerControls | undefined;
  /** Ends the scene that it has put in the world's place, if any. */
  leaveScene?(): void;
  /** Called once the packs that the page's address names have loaded, or been refused. */
  openAddress?(): void;
  readonly ui?: UiExtension;
  /** Added to `window.restitch`. */
  readonly api?: Readonly<Record<string, (...args: never[]) => unknown>>;
}
