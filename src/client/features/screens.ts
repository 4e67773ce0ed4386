import { isAlike } from '../../assets/gui/elements.ts';
import type { GameScreen, ScreenAssets } from '../../assets/gui/screens/screen.ts';
import type { paintScreen } from '../../assets/gui/screens/screens.ts';
import { splashesListener } from '../../assets/splashes/listener.ts';
import { texturesListener } from '../../assets/textures/listener.ts';
import type { ScreenOptions } from '../../authoring/scenes/read-screen.ts';
import { createStore } from '../../core/store.ts';
import { sameItems } from '../../reload/recorder.ts';
import { CRAFTING_SCREEN, GAME_SCREEN, type GameScreens } from '../../ui/game-screens/state.ts';
import type { HudLayer } from '../../ui/hud/gui/state.ts';
import { gameScreens } from '../../ui/screens.tsx';
import type { Feature, Parts } from './feature.ts';
import { followMenus } from './live-menus.ts';
import type { OwnSkin } from './own-skin.ts';

type ScreenParts = Parts<'shell' | 'kit' | 'view' | 'firstLoad' | 'launch' | 'assets' | 'library'>;

const PANORAMA = 'minecraft:textures/gui/title/background/panorama_0.png';

const isInFront = (name: string | undefined): boolean => name === GAME_SCREEN || name === CRAFTING_SCREEN;

/** Draws the game's screens, and gives scripts `restitch.screen()`. */
export function startScreens(parts: ScreenParts, ownSkin: OwnSkin): Feature & { screens: GameScreens } {
  const { shell, kit, view, firstLoad } = parts;
  let paint: typeof paintScreen | undefined;
  let layer: HudLayer | undefined;
  let layerFrom: readonly unknown[] = [];
  let assetsFrom: readonly unknown[] = [];
  const awaitingFrame: (() => void)[] = [];
  const requests = { open: 0, staged: 0 };

  /** Of requests that overlap, the last wins. */
  async function put(where: 'open' | 'staged', wanted: () => Promise<GameScreen | undefined>): Promise<void> {
    const request = ++requests[where];
    const screen = await wanted();
    if (screen) {
      (await import('../../authoring/scenes/read-screen.ts')).checkScreen(screen);
      paint = (await import('../../assets/gui/screens/screens.ts')).paintScreen;
      await firstLoad;
    }
    if (request !== requests[where] || screen === screens[where].get()) return;
    screens[where].set(screen);
    if (where === 'open' && isInFront(shell.screen.get()) !== Boolean(screen)) shell.screen.set(screen && GAME_SCREEN);
    await new Promise<void>((resolve) => awaitingFrame.push(resolve));
  }

  const screens: GameScreens = {
    open: createStore(),
    staged: createStore(),
    painted: createStore(),
    assets: createStore(),
    request: createStore(),
    show: (screen) => put('open', async () => screen),
    stage: (screen) => put('staged', async () => screen),
  };
  shell.screen.subscribe((name) => isInFront(name) || screens.open.set(undefined));
  followMenus(parts, screens);

  function screen(name: string | null, options: ScreenOptions = {}): Promise<void> {
    return put('open', async () => {
      if (name === null) return undefined;
      const { readScreen } = await import('../../authoring/scenes/read-screen.ts');
      const { stackReaderFor } = await import('../../ui/game-screens/read-stack.ts');
      await firstLoad;
      return readScreen(name, options, await stackReaderFor(parts.library.stack.version.formats.assets[0]));
    });
  }

  function assetsNow(): ScreenAssets | undefined {
    const [models, entities, looks] = [view.stage.items.models(), view.stage.entityAssets(), kit.itemLooks.get()];
    const player = { model: view.play.heard.states.self.model, sneaking: false, skin: ownSkin.get() };
    const {
      advancements: { advancements },
      dialog_tags: { tags: dialogTags },
    } = view.play.heard.states;
    const [options, splash] = [kit.options.get(), parts.assets.get(splashesListener)?.[0]];
    const lacksPanorama = parts.assets.get(texturesListener)?.isStandIn(PANORAMA);
    const forMenus = { advancements, dialogTags, options, splash, lacksPanorama };
    const inputs = [player.model, player.skin, models, entities, looks, ...Object.values(forMenus)];
    if (models && entities && looks && !sameItems(inputs, assetsFrom)) {
      assetsFrom = inputs;
      const { resourceFormat, has } = entities;
      screens.assets.set({
        resourceFormat,
        has,
        entities,
        player,
        items: () => models.stacks(),
        nameOf: looks.name,
        advancedTooltips: options.advancedTooltips,
        ...forMenus,
      });
    }
    return screens.assets.get();
  }

  function layerOf(shown: GameScreen, assets: ScreenAssets): HudLayer {
    return {
      part: 'screen',
      draw(painter) {
        const { controls = [], said = [], tooltip } = paint?.(painter, shown, assets) ?? {};
        if (!isAlike({ controls, said, tooltip }, screens.painted.get())) {
          screens.painted.set({ controls, said, tooltip });
        }
      },
    };
  }

  function frame(): void {
    const [shown, assets] = [screens.open.get() ?? screens.staged.get(), assetsNow()];
    if (!sameItems([shown, shown && assets], layerFrom)) {
      layerFrom = [shown, shown && assets];
      const before = layer;
      layer = shown && assets && layerOf(shown, assets);
      kit.hud.update((layers) => [...layers.filter((each) => each !== before), ...(layer ? [layer] : [])]);
      if (!layer) screens.painted.set(undefined);
    }
    for (const resolve of awaitingFrame.splice(0)) resolve();
  }

  return { screens, frame, api: { screen }, ui: { screens: gameScreens({ kit, screens, link: view.play }) } };
}
