import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useAttempt, useClient, useModel, useTranslate } from '../context.ts';
import { Splash } from '../hud/gui/splash.tsx';
import { Button } from '../parts/button.tsx';
import { Logo } from '../parts/logo.tsx';
import { ScreenButtons } from '../workbench.tsx';
import { Toasts } from './toasts.tsx';

export function TitleScreen(): JSX.Element {
  const { actions } = useClient();
  const t = useTranslate();
  return (
    <div class="layer cloth title-screen">
      <h1>
        <Logo />
      </h1>
      <Splash />
      <p class="muted">{t('restitch.title.tagline')}</p>
      <Button look="primary" onClick={() => actions.play()}>
        {t('restitch.title.play')}
      </Button>
      <div class="row">
        <ScreenButtons only={({ inToolbar }) => inToolbar} />
      </div>
    </div>
  );
}

export function CrashScreen({ onBuiltInBase }: { onBuiltInBase?(): Promise<void> }): JSX.Element | null {
  const crash = useModel('crash');
  const t = useTranslate();
  const attempt = useAttempt();
  const { jar } = useModel('base');
  const report = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);
  if (crash === undefined) return null;

  function copy(): void {
    report.current?.select();
    // The clipboard API is absent on plain HTTP.
    setCopied(document.execCommand('copy'));
  }

  return (
    <div class="layer cloth">
      <div class="window question crash" role="alert">
        <Logo />
        <h1>{t(`restitch.crash.${crash.cause}`)}</h1>
        <p class="muted">{t(`restitch.crash.${crash.cause}.detail`)}</p>
        <textarea ref={report} class="well" readOnly aria-label={t('restitch.crash.report')} value={crash.report} />
        <div class="row">
          {jar !== undefined && onBuiltInBase && (
            <Button look="primary" onClick={() => attempt(onBuiltInBase())}>
              {t('restitch.base.use_built_in')}
            </Button>
          )}
          <Button icon={copied ? 'success' : undefined} onClick={copy}>
            {t(copied ? 'restitch.crash.copied' : 'restitch.crash.copy')}
          </Button>
          <Button onClick={() => location.reload()}>{t('restitch.crash.restart')}</Button>
        </div>
      </div>
      <Toasts />
    </div>
  );
}
