import { type JSX, render } from 'preact';
import { ClientContext, ModelContext, useClient, useModel } from './context.ts';
import { CORE_SCREENS } from './core-screens.ts';
import type { UiExtension } from './extension.ts';
import { DebugScreen } from './hud/debug-screen.tsx';
import { Crosshair } from './hud/gui/crosshair.tsx';
import { GameToasts } from './hud/gui/game-toasts.tsx';
import { TooltipView } from './hud/gui/tooltip.tsx';
import { Hud } from './hud/hud.tsx';
import type { UiActions, UiModel } from './model.ts';
import { Banners } from './notices/banners.tsx';
import { DropHint } from './notices/drop-hint.tsx';
import { CrashScreen, TitleScreen } from './notices/full-screens.tsx';
import { Toasts } from './notices/toasts.tsx';
import { UrlConsentDialog } from './notices/url-consent.tsx';
import { OverlayView } from './overlay/overlay-view.tsx';
import { keepPressesSingle } from './parts/single-presses.ts';
import { Workbench } from './workbench.tsx';
import './styles/index.css';

export function mountUi(
  root: HTMLElement,
  model: UiModel,
  actions: UiActions,
  extensions: readonly UiExtension[] = [],
): void {
  const screens = [...CORE_SCREENS, ...extensions.flatMap((extension) => extension.screens ?? [])];
  for (const { key, name } of screens) {
    if (key !== undefined) model.screenKeys.update((keys) => ({ ...keys, [key]: name }));
  }
  keepPressesSingle(window);
  render(
    <ModelContext.Provider value={model}>
      <ClientContext.Provider value={{ actions, screens }}>
        <Screens extensions={extensions} />
      </ClientContext.Provider>
    </ModelContext.Provider>,
    root,
  );
}

/** The crash screen alone, for a client that could not start. */
export function mountCrash(root: HTMLElement, model: UiModel): void {
  keepPressesSingle(window);
  render(
    <ModelContext.Provider value={model}>
      <CrashScreen />
    </ModelContext.Provider>,
    root,
  );
}

/** From back to front. Whatever lies under a window is inert, which keeps the focus inside that window. */
function Screens({ extensions }: { extensions: readonly UiExtension[] }): JSX.Element {
  const { actions, screens } = useClient();
  const screen = useModel('screen');
  const crash = useModel('crash');
  const consent = useModel('urlConsent');
  const atTitle = useModel('atTitle');
  const debugShown = useModel('debugShown');
  if (crash !== undefined) return <CrashScreen onBuiltInBase={() => actions.useJar(undefined)} />;
  const open = screens.findLast(({ name }) => name === screen);
  const windowOpen = open !== undefined;
  return (
    <>
      {!atTitle && !windowOpen && <Crosshair />}
      <div class="layer" inert={windowOpen || consent !== undefined}>
        {extensions.map(({ Layer }, index) => Layer && <Layer key={index} />)}
        {atTitle ? <TitleScreen /> : <Hud />}
        {debugShown && !atTitle && <DebugScreen />}
      </div>
      <GameToasts />
      <div class="layer stage" data-open={windowOpen} inert={consent !== undefined}>
        <div class="banners">
          <Banners />
          {extensions.map(({ Banner }, index) => Banner && <Banner key={index} />)}
        </div>
        {open?.kind === 'panel' && <Workbench panel={open} />}
        {open?.kind === 'window' && <open.Body />}
      </div>
      <TooltipView />
      <OverlayView />
      {consent !== undefined && <UrlConsentDialog key={consent.url} consent={consent} />}
      <Toasts />
      <DropHint />
    </>
  );
}
