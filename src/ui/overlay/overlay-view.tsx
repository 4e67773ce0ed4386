import type { JSX } from 'preact';
import { useModel, useTranslate } from '../context.ts';
import { Logo } from '../parts/logo.tsx';

export function OverlayView(): JSX.Element | null {
  const frame = useModel('overlay');
  const { darkLoadingBackground } = useModel('options');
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
      <div class="layer loading-cloth" data-dark={darkLoadingBackground} style={{ opacity: frame.backgroundAlpha }} />
      <div class="loading-logo" style={{ opacity: frame.logoAlpha }}>
        <Logo />
      </div>
      {bar}
    </div>
  );
}
