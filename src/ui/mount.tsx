import { type JSX, render } from 'preact';
import type { Problem } from '../core/problem.ts';
import { createStore, type Store } from '../core/store.ts';
import { NotifierContext, useStore } from './context.ts';
import type { UiExtension, UiScreen } from './extension.ts';
import { DebugScreen, type DebugScreenProps } from './hud/debug-screen.tsx';
import { TooltipView } from './hud/gui/tooltip.tsx';
import { Hud, type HudProps, ReloadButton } from './hud/hud.tsx';
import { SpokenToasts } from './hud/spoken-hud.tsx';
import { Banners } from './notices/banners.tsx';
import { DropHint } from './notices/drop-hint.tsx';
import { CrashScreen } from './notices/full-screens.tsx';
import type { TitleScreenProps } from './notices/title-screen.tsx';
import { type InstallProgress, type Installs, Toasts } from './notices/toasts.tsx';
import { UrlConsentDialog } from './notices/url-consent.tsx';
import type { Notifier } from './notifier.ts';
import type { OverlayFrame } from './overlay/loading-overlay.ts';
import { OverlayView } from './overlay/overlay-view.tsx';
import type { PackActions } from './packs/listing.ts';
import { lazy } from './parts/lazy.tsx';
import { keepPressesSingle } from './parts/single-presses.ts';
import type { Crash, Reload, Shell } from './shell.ts';
import { ScreenButtons, startDock, Workbench } from './workbench.tsx';
import './styles/index.css';

const TitleScreen = lazy(async () => (await import('./notices/title-screen.tsx')).TitleScreen);

/** The root holds every part's state, and hands each what it uses. */
export interface UiParts extends Omit<HudProps, 'children'>, Omit<TitleScreenProps, 'children'>, DebugScreenProps {
  readonly shell: Shell;
  readonly stale: Store<Problem | undefined>;
  /** Set each frame while a reload is drawn, and to undefined once it is removed. */
  readonly overlayFrame: Store<OverlayFrame | undefined>;
  readonly installs: Installs;
  readonly actions: PackActions;
  readonly extensions: readonly UiExtension[];
  readonly reload: Reload;
}

export function mountUi(root: HTMLElement, notifier: Notifier, parts: UiParts): void {
  const screens = parts.extensions.flatMap((extension) => extension.screens ?? []);
  for (const { key, name } of screens) {
    if (key !== undefined) parts.shell.screenKeys.update((keys) => ({ ...keys, [key]: name }));
  }
  startDock(parts.shell, screens);
  mount(root, notifier, <Screens {...parts} screens={screens} />);
}

/** The crash screen alone, for a client that could not start. */
export function mountCrash(root: HTMLElement, notifier: Notifier, crash: Crash): void {
  mount(root, notifier, <CrashScreen crash={crash} installs={createStore<readonly InstallProgress[]>([])} />);
}

function mount(root: HTMLElement, notifier: Notifier, content: JSX.Element): void {
  keepPressesSingle(window);
  render(<NotifierContext.Provider value={notifier}>{content}</NotifierContext.Provider>, root);
}

function GameCrash({ crash, packs, actions, installs }: UiParts & { crash: Crash }): JSX.Element {
  const onBuiltInBase = useStore(packs).base.jar === undefined ? undefined : () => actions.useJar(undefined);
  return <CrashScreen crash={crash} installs={installs} onBuiltInBase={onBuiltInBase} />;
}

/** From back to front. Whatever lies under a window is inert, which keeps the focus inside that window. */
function Screens(parts: UiParts & { screens: readonly UiScreen[] }): JSX.Element {
  const { shell, kit, packs, screens, extensions } = parts;
  const screen = useStore(shell.screen);
  const canDock = useStore(shell.canDock);
  const crash = useStore(shell.crash);
  const consent = useStore(shell.urlConsent);
  const atTitle = useStore(shell.atTitle);
  const debugShown = useStore(shell.debugShown);
  const { keys, darkLoadingBackground } = useStore(kit.options);
  if (crash !== undefined) return <GameCrash {...parts} crash={crash} />;
  const buttons = <ScreenButtons screens={screens.filter(({ inToolbar }) => inToolbar)} shell={shell} />;
  const open = screens.findLast(({ name }) => name === screen);
  const windowOpen = open !== undefined && !(open.kind === 'panel' && canDock);
  return (
    <>
      <div class="layer" inert={windowOpen || consent !== undefined}>
        {extensions.map(({ Layer }, index) => Layer && <Layer key={index} />)}
        {atTitle ? (
          <TitleScreen {...parts}>{buttons}</TitleScreen>
        ) : (
          <Hud {...parts}>
            <ReloadButton keys={keys} reload={parts.reload} />
            {buttons}
          </Hud>
        )}
        {debugShown && !atTitle && <DebugScreen report={parts.report} debugFigures={parts.debugFigures} />}
      </div>
      <SpokenToasts shownHud={parts.shownHud} />
      <div class="layer stage" data-open={windowOpen} inert={consent !== undefined}>
        <div class="banners">
          <Banners packs={packs} actions={parts.actions} stale={parts.stale} inPackScreen={screen === 'packs'} />
          {extensions.map(({ Banner }, index) => Banner && <Banner key={index} />)}
        </div>
        {open?.kind === 'window' && <open.Body close={() => shell.screen.set(undefined)} />}
        <Workbench screens={screens} shell={shell} options={kit.options} />
      </div>
      <TooltipView kit={kit} overWindow={windowOpen} />
      <OverlayView overlay={parts.overlayFrame} dark={darkLoadingBackground} />
      {consent !== undefined && <UrlConsentDialog key={consent.url} {...consent} />}
      <Toasts installs={parts.installs} />
      <DropHint />
    </>
  );
}
