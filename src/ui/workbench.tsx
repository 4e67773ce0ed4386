import type { JSX } from 'preact';
import { useClient, useModel, useTranslate, useUiModel } from './context.ts';
import type { UiScreen } from './extension.ts';
import { Button } from './parts/button.tsx';
import { Dialog } from './parts/dialog.tsx';
import { Logo } from './parts/logo.tsx';

export function ScreenButtons({ only }: { only(screen: UiScreen): boolean }): JSX.Element {
  const model = useUiModel();
  const { screens } = useClient();
  const t = useTranslate();
  const current = useModel('screen');
  return (
    <>
      {screens.filter(only).map(({ name, label, icon, Badge }) => (
        <Button
          key={name}
          look="quiet"
          icon={icon}
          title={t(label)}
          aria-current={name === current}
          onClick={() => model.screen.set(name)}
        >
          {t(label)}
          {Badge && <Badge />}
        </Button>
      ))}
    </>
  );
}

/** The one window that holds every panel. */
export function Workbench({ panel }: { panel: UiScreen }): JSX.Element {
  const model = useUiModel();
  const t = useTranslate();
  const close = (): void => model.screen.set(undefined);
  return (
    <Dialog class="workbench" label={t(panel.label)} onClose={close}>
      <div class="window-head">
        <Logo />
        <nav class="tabs" aria-label={t('restitch.panels')}>
          <ScreenButtons only={({ kind }) => kind === 'panel'} />
        </nav>
        <Button onClick={close}>{t('restitch.done')}</Button>
      </div>
      <panel.Body />
    </Dialog>
  );
}
