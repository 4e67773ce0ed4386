import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Store } from '../../core/store.ts';
import { useStore, useTranslate } from '../context.ts';
import { GuiText } from '../hud/gui/gui-text.tsx';
import type { GuiKit } from '../hud/gui/state.ts';
import { Button } from '../parts/button.tsx';
import { Logo } from '../parts/logo.tsx';
import type { Crash } from '../shell.ts';
import { type Installs, Toasts } from './toasts.tsx';

export interface TitleScreenProps {
  readonly kit: GuiKit;
  readonly splashes: Store<readonly string[]>;
  /** The buttons under Play. */
  readonly children: ComponentChildren;
  /** Leaves the title screen for the world. */
  onPlay(): void;
}

export function TitleScreen({ kit, splashes, children, onPlay }: TitleScreenProps): JSX.Element {
  const t = useTranslate();
  const texts = useStore(splashes);
  // Picked anew at each visit.
  const [pick] = useState(Math.random);
  return (
    <div class="layer cloth title-screen">
      <h1>
        <Logo />
      </h1>
      <div class="splash">
        <GuiText kit={kit} text={texts[Math.floor(pick * texts.length)] ?? ''} color={0xffff00} wrap={300} />
      </div>
      <p class="muted">{t('restitch.title.tagline')}</p>
      <Button look="primary" onClick={() => onPlay()}>
        {t('restitch.title.play')}
      </Button>
      <div class="row">{children} </div>
    </div>
  );
}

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
