import type { JSX } from 'preact';
import type { Store } from '../core/store.ts';
import { useStore, useTranslate } from './context.ts';
import { closePanel, type Dock, followPanels, hasRoomToDock, openPanel } from './dock/dock.ts';
import { Splitter } from './dock/splitter.tsx';
import type { UiScreen } from './extension.ts';
import type { Options } from './options.ts';
import { Button } from './parts/button.tsx';
import { Dialog } from './parts/dialog.tsx';
import { Logo } from './parts/logo.tsx';
import type { Shell } from './shell.ts';

export function startDock(dock: Dock & Pick<Shell, 'atTitle'>, screens: readonly UiScreen[]): void {
  const measure = (): void => dock.canDock.set(hasRoomToDock(innerWidth, innerHeight));
  addEventListener('resize', measure);
  measure();
  dock.panelNames.set(new Set(screens.filter(({ kind }) => kind === 'panel').map(({ name }) => name)));
  followPanels(dock);
  dock.atTitle.subscribe(() => closePanel(dock));
}

interface ScreenButtonsProps {
  readonly screens: readonly UiScreen[];
  readonly shell: Shell;
}

export function ScreenButtons({ screens, shell }: ScreenButtonsProps): JSX.Element {
  const t = useTranslate();
  const current = useStore(shell.panel);
  return (
    <>
      {screens.map(({ name, label, icon, Badge }) => (
        <Button
          key={name}
          look="quiet"
          icon={icon}
          title={t(label)}
          aria-current={name === current}
          onClick={() => openPanel(shell, name)}
        >
          {t(label)}
          {Badge && <Badge />}
        </Button>
      ))}
    </>
  );
}

/** The one window that holds every panel: beside the world, or over it where the two do not fit. */
export function Workbench({
  screens,
  shell,
  options,
}: ScreenButtonsProps & { options: Store<Options> }): JSX.Element | null {
  const t = useTranslate();
  const [name, screen] = [useStore(shell.panel), useStore(shell.screen)];
  const [isDocked, isLocked] = [useStore(shell.canDock), useStore(shell.pointerLocked)];
  const panel = screens.findLast((each) => each.name === name);
  if (!panel) return null;
  const close = (): void => closePanel(shell);

  function takeKeys(): void {
    if (shell.screen.get() === undefined && !shell.pointerLocked.get()) shell.screen.set(shell.panel.get());
  }
  return (
    <Dialog
      class={isDocked ? 'workbench docked' : 'workbench'}
      label={t(panel.label)}
      hasKeys={screen === name}
      takesEscape={screen === name || (screen === undefined && !isLocked)}
      onFocusIn={takeKeys}
      onClose={close}
    >
      <div class="window-head">
        <Logo />
        <nav class="tabs" aria-label={t('restitch.panels')}>
          <ScreenButtons screens={screens.filter(({ kind }) => kind === 'panel')} shell={shell} />
        </nav>
        <Button onClick={close}>{t('restitch.done')}</Button>
      </div>
      <panel.Body close={close} />
      {isDocked && <Splitter options={options} />}
    </Dialog>
  );
}
