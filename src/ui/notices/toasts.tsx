import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useModel, useTranslate, useUiModel } from '../context.ts';
import type { Toast } from '../model.ts';
import { IconButton } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { Scrolling } from '../parts/scrolling.tsx';

const SHOWN_MS: Readonly<Record<Toast['kind'], number>> = { info: 6000, success: 6000, error: 20_000 };

export function Toasts(): JSX.Element {
  const t = useTranslate();
  const toasts = useModel('toasts');
  const installs = useModel('installs');
  return (
    <div class="toasts" aria-live="polite">
      {toasts.map((toast) => (
        <ToastCard key={toast} toast={toast} />
      ))}
      {installs.map(({ name, fraction }) => (
        <div key={name} class="card install">
          <strong>{t('restitch.installing', name)}</strong>
          <progress key={fraction === undefined} aria-label={t('restitch.installing', name)} value={fraction} />
        </div>
      ))}
    </div>
  );
}

function ToastCard({ toast }: { toast: Toast }): JSX.Element {
  const model = useUiModel();
  const t = useTranslate();
  const [hovered, setHovered] = useState(false);
  const dismiss = (): void => model.toasts.update((shown) => shown.filter((other) => other !== toast));
  useEffect(() => {
    const timer = hovered ? undefined : setTimeout(dismiss, SHOWN_MS[toast.kind]);
    return () => clearTimeout(timer);
  }, [hovered]);
  return (
    <div
      class="card notice"
      role={toast.kind === 'error' ? 'alert' : 'status'}
      data-tone={toast.kind}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
    >
      <Icon name={toast.kind} />
      <div class="notice-text">
        <strong>{toast.title}</strong>
        {toast.detail && <Scrolling text={toast.detail} />}
      </div>
      <IconButton icon="close" label={t('restitch.dismiss')} onClick={dismiss} />
    </div>
  );
}
