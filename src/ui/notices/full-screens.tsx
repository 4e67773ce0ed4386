import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { Logo } from '../parts/logo.tsx';
import type { Crash } from '../shell.ts';
import { type Installs, Toasts } from './toasts.tsx';

interface CrashScreenProps {
  readonly crash: Crash;
  readonly installs: Installs;
  /** Set while a jar is the base. */
  onBuiltInBase?(): Promise<void>;
}

export function CrashScreen({ crash, installs, onBuiltInBase }: CrashScreenProps): JSX.Element {
  const t = useTranslate();
  const report = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);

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
          {onBuiltInBase && (
            <Button look="primary" onClick={onBuiltInBase}>
              {t('restitch.base.use_built_in')}
            </Button>
          )}
          <Button icon={copied ? 'success' : undefined} onClick={copy}>
            {t(copied ? 'restitch.crash.copied' : 'restitch.crash.copy')}
          </Button>
          <Button onClick={() => location.reload()}>{t('restitch.crash.restart')}</Button>
        </div>
      </div>
      <Toasts installs={installs} />
    </div>
  );
}
