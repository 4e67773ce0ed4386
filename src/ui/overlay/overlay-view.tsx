import type { JSX } from 'preact';
import type { Store } from '../../core/store.ts';
import { useStore, useTranslate } from '../context.ts';
import { Logo } from '../parts/logo.tsx';
import type { OverlayFrame } from './loading-overlay.ts';

export function OverlayView({
  overlay,
  dark,
}: {
  overlay: Store<OverlayFrame | undefined>;
  dark: boolean;
}): JSX.Element | null {
  const frame = useStore(overlay);
  const t = useTranslate();
  if (frame === undefined) return null;
  const bar = (
    <div
      class={frame.thin ? 'thin-bar' : 'loading-bar'}
      role="progressbar"
      aria-label={t('restitch.loading')}
      aria-valuenow={Math.round(frame.progress * 100)}
      style={{ opacity: frame.barAlpha }}
    >
      <div style={{ transform: `scaleX(${frame.progress})` }} />
    </div>
  );
  if (frame.thin) return bar;
  return (
    <div class="layer loading-overlay">
      <div class="layer loading-cloth" data-dark={dark} style={{ opacity: frame.backgroundAlpha }} />
      <div class="loading-logo" style={{ opacity: frame.logoAlpha }}>
        <Logo />
      </div>
      {bar}
    </div>
  );
}
