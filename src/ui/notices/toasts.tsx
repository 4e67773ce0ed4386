import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Store } from '../../core/store.ts';
import { useNotifier, useStore, useTranslate } from '../context.ts';
import type { Toast } from '../notifier.ts';
import { Button, IconButton } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { Scrolling } from '../parts/scrolling.tsx';

export interface InstallProgress {
  readonly name: string;
  /** From 0 to 1; unset while it is not known. */
  readonly fraction?: number;
  cancel?(): void;
}

export type Installs = Store<readonly InstallProgress[]>;

const SHOWN_MS: Readonly<Record<Toast['kind'], number>> = { info: 6000, success: 6000, warning: 20_000, error: 20_000 };
const WITH_ACTIONS_MS = 30_000;

export function Toasts({ installs }: { installs: Installs }): JSX.Element {
  const t = useTranslate();
  const toasts = useStore(useNotifier().toasts);
  return (
    <div class="toasts" aria-live="polite">
      {toasts.map((toast) => (
        <ToastCard key={toast} toast={toast} />
      ))}
      {useStore(installs).map(({ name, fraction, cancel }) => (
        <div key={name} class="card install">
          <strong>{t('restitch.installing', name)}</strong>
          <progress key={fraction === undefined} aria-label={t('restitch.installing', name)} value={fraction} />
          {cancel && <Button onClick={cancel}>{t('restitch.cancel')}</Button>}
        </div>
      ))}
    </div>
  );
}

function ToastCard({ toast }: { toast: Toast }): JSX.Element {
  const t = useTranslate();
  const { toasts } = useNotifier();
  const [held, setHeld] = useState(false);
  const dismiss = (): void => toasts.update((shown) => shown.filter((other) => other !== toast));
  function act(run: () => Promise<unknown>): Promise<unknown> {
    dismiss();
    return run();
  }
  useEffect(() => {
    const timer = held ? undefined : setTimeout(dismiss, toast.actions ? WITH_ACTIONS_MS : SHOWN_MS[toast.kind]);
    return () => clearTimeout(timer);
  }, [held]);
  return (
    <div
      class="card notice"
      role={toast.kind === 'error' ? 'alert' : 'status'}
      data-tone={toast.kind}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocusIn={() => setHeld(true)}
      onFocusOut={() => setHeld(false)}
    >
      <Icon name={toast.kind} />
      <div class="notice-text">
        <strong>{toast.title}</strong>
        {toast.detail && <Scrolling text={toast.detail} />}
        {toast.actions && (
          <div class="row">
            {toast.actions.map(({ label, run }) => (
              <Button key={label} onClick={() => act(run)}>
                {label}
              </Button>
            ))}
          </div>
        )}
      </div>
      <IconButton icon="close" label={t('restitch.dismiss')} onClick={dismiss} />
    </div>
  );
}
