import type { JSX } from 'preact';
import { useTranslate, useUiModel } from './context.ts';
import { PANEL_NAMES, PANELS, type PanelName } from './panels.ts';
import { Button } from './parts/button.tsx';
import { Dialog } from './parts/dialog.tsx';
import { Logo } from './parts/logo.tsx';

export function PanelButtons({ current }: { current?: PanelName }): JSX.Element {
  const model = useUiModel();
  const t = useTranslate();
  return (
    <>
      {PANEL_NAMES.map((name) => {
        const { icon, Badge } = PANELS[name];
        return (
          <Button
            key={name}
            look="quiet"
            icon={icon}
            aria-current={name === current}
            onClick={() => model.screen.set(name)}
          >
            {t(`restitch.${name}`)}
            {Badge && <Badge />}
          </Button>
        );
      })}
    </>
  );
}

/** The one window that holds every panel. */
export function Workbench({ panel }: { panel: PanelName }): JSX.Element {
  const model = useUiModel();
  const t = useTranslate();
  const { Body } = PANELS[panel];
  const close = (): void => model.screen.set(undefined);
  return (
    <Dialog class="workbench" label={t(`restitch.${panel}`)} onClose={close}>
      <div class="window-head">
        <Logo />
        <nav class="tabs" aria-label={t('restitch.panels')}>
          <PanelButtons current={panel} />
        </nav>
        <Button onClick={close}>{t('restitch.done')}</Button>
      </div>
      <Body />
    </Dialog>
  );
}
