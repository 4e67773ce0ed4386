import type { GameScreen } from '../../assets/gui/screens/screen.ts';
import type { Json } from '../../core/item-stack.ts';
import { CRAFTING_SCREEN, GAME_SCREEN, type GameScreens } from '../../ui/game-screens/state.ts';
import type { Parts } from './feature.ts';

/** What the user chose last time, and finds again. */
const KEPT = ['tab', 'book', 'filter'];

/** Shows the menu that the server has open for the player, and asks for the player's own when its key is pressed. */
export function followMenus(
  { shell, view: { play }, launch }: Parts<'shell' | 'view' | 'launch'>,
  screens: GameScreens,
): void {
  /** A menu that was closed here stays closed, whatever is still on its way. */
  let closedId: number | undefined;
  let shownId: number | undefined;
  let isOpening = false;
  let kept: Record<string, Json | undefined> = { tab: 'search' };

  function close(id: number): void {
    closedId = id;
    void play.request({ kind: 'close_menu', id });
  }

  function follow(): void {
    const {
      menu: { menu },
      recipes: { recipes },
      vitals,
      self,
      inventory,
    } = play.heard.states;
    const open = screens.open.get();
    if (!menu || menu.id === closedId) {
      if (shownId !== undefined || isOpening) launch(screens.show(undefined));
      isOpening = false;
      return;
    }
    // The user may have left again before the server answered.
    if (menu.name === 'inventory' && shell.screen.get() !== GAME_SCREEN) {
      close(menu.id);
      return;
    }
    const before = open?.menu === menu.id ? open : { state: kept };
    const told = { ...menu.state, recipes, effects: vitals.vitals.effects, selected: inventory.selected };
    const screen: GameScreen = {
      ...before,
      name: menu.name === 'inventory' && self.gameMode === 'creative' ? 'creative' : menu.name,
      menu: menu.id,
      title: menu.title,
      slots: menu.slots,
      carried: menu.carried ?? undefined,
      state: { ...before.state, ...(told as unknown as GameScreen['state']) },
    };
    isOpening = open?.menu !== menu.id;
    if (isOpening) launch(screens.show(screen));
    else screens.open.set(screen);
  }

  for (const type of ['menu', 'recipes', 'vitals', 'self'] as const) play.on(type, follow);
  play.on('left', () => {
    if (shownId !== undefined) shell.screen.set(undefined);
    closedId = undefined;
  });

  screens.open.subscribe((open) => {
    if (shownId !== undefined && open?.menu !== shownId) close(shownId);
    const isNew = open?.menu !== shownId;
    shownId = open?.menu;
    if (shownId === undefined) return;
    isOpening = false;
    if (open?.state?.book && (isNew || !kept.book)) void play.request({ kind: 'list_recipes' });
    kept = Object.fromEntries(KEPT.map((key) => [key, open?.state?.[key]]));
  });

  async function openOwn(name: string): Promise<void> {
    const { ok } = await play.request({ kind: 'open_menu', name: name === GAME_SCREEN ? 'inventory' : 'crafting' });
    if (!ok && shell.screen.get() === name) shell.screen.set(undefined);
  }

  shell.screen.subscribe((name) => {
    if ((name === GAME_SCREEN || name === CRAFTING_SCREEN) && !screens.open.get()) launch(openOwn(name));
  });
}
