import type { GameScreen, ScreenAssets, ScreenRequest } from '../../assets/gui/screens/screen.ts';
import type { PaintedScreen } from '../../assets/gui/screens/screens.ts';
import type { Store } from '../../core/store.ts';

/** The shell's name for any game screen that has the keys and the mouse. */
export const GAME_SCREEN = 'game';

/** Its name for the crafting table that a key opens anywhere. */
export const CRAFTING_SCREEN = 'crafting';

export interface GameScreens {
  /** The one that the user works in. It is drawn in place of `staged`. */
  readonly open: Store<GameScreen | undefined>;
  /** A scene's, which is only a picture. */
  readonly staged: Store<GameScreen | undefined>;
  /** What the last painting found. */
  readonly painted: Store<PaintedScreen | undefined>;
  readonly assets: Store<ScreenAssets | undefined>;
  /** Set a new one, and the page does it. */
  readonly request: Store<ScreenRequest | undefined>;
  /** Opens one for the user, or closes it. Resolves once a frame has it. */
  show(screen: GameScreen | undefined): Promise<void>;
  /** Sets `staged`. Rejects with the cause if it is no screen. Resolves once a frame has it. */
  stage(screen: GameScreen | undefined): Promise<void>;
}
