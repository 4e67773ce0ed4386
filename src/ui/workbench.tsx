import type { JSX } from 'preact';
import { useStore, useTranslate } from './context.ts';
import type { UiScreen } from './extension.ts';
import { Button } from './parts/button.tsx';
import { Dialog } from './parts/dialog.tsx';
import { Logo } from './parts/logo.tsx';
import type { Shell } from './shell.ts';

interface ScreenButtonsProps {
  readonly screens: readonly UiScreen[];
  readonly screen: Shell['screen'];
}

export function ScreenButtons({ screens, screen }: ScreenButtonsProps): JSX.Element {
  const t = useTranslate();
  const current = useStore(screen);
  return (
    <>
      {screens.map(({ name, label, icon, Badge }) => (
        <Button
          key={name}
          look="quiet"
          icon={icon}
          title={t(label)}
          aria-current={name === current}
          onClick={() => screen.set(name)}
        >
          {t(label)}
          {Badge && <Badge />}
        </Button>
      ))}
    </>
  );
}

/** The one window that holds every panel. */
export function Workbench({ panel, screens, screen }: ScreenButtonsProps & { panel: UiScreen }): JSX.Element {
  const t = useTranslate();
  const close = (): void => screen.set(undefined);
  return (
    <Dialog class="workbench" label={t(panel.label)} onClose={close}>
      <div class="window-head">
        <Logo />
        <nav class="tabs" aria-label={t('restitch.panels')}>
          <ScreenButtons screens={screens.filter(({ kind }) => kind === 'panel')} screen={screen} />
        </nav>
        <Button onClick={close}>{t('restitch.done')}</Button>
      </div>
      <panel.Body close={close} />
    </Dialog>
  );
}
