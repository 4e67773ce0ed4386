import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Store } from '../../core/store.ts';
import { useStore, useTranslate } from '../context.ts';
import type { Options } from '../options.ts';
import { NARROWEST_PANEL, panelWidthIn, widestPanelIn } from './dock.ts';

const STEP = 20;

/** The edge of a docked panel. For as long as it is mounted, the world leaves the panel its room. */
export function Splitter({ options }: { options: Store<Options> }): JSX.Element {
  const t = useTranslate();
  const [windowWidth, setWindowWidth] = useState(innerWidth);
  /** Stored only when the drag ends. */
  const [dragged, setDragged] = useState<number>();
  const { panelWidth } = useStore(options);
  const width = panelWidthIn(windowWidth, dragged ?? panelWidth);
  const widest = widestPanelIn(windowWidth);

  useLayoutEffect(() => {
    const resized = (): void => setWindowWidth(innerWidth);
    addEventListener('resize', resized);
    return () => removeEventListener('resize', resized);
  }, []);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    style.setProperty('--dock', `${width}px`);
    return () => style.removeProperty('--dock');
  }, [width]);

  function keep(wanted: number | undefined): void {
    const kept = wanted === undefined ? undefined : panelWidthIn(windowWidth, wanted);
    options.update((before) => ({ ...before, panelWidth: kept }));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = event.shiftKey ? 5 * STEP : STEP;
    const widths = { ArrowLeft: width + step, ArrowRight: width - step, Home: 0, End: widest, Enter: undefined };
    if (!(event.key in widths)) return;
    event.preventDefault();
    keep(widths[event.key as keyof typeof widths]);
  }

  return (
    <hr
      class="splitter"
      tabIndex={0}
      aria-orientation="vertical"
      aria-label={t('restitch.dock.width')}
      title={t('restitch.dock.width.help')}
      aria-valuemin={NARROWEST_PANEL}
      aria-valuemax={widest}
      aria-valuenow={width}
      onKeyDown={onKeyDown}
      onDblClick={() => keep(undefined)}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX }) => {
        if (currentTarget.hasPointerCapture(pointerId)) setDragged(windowWidth - clientX);
      }}
      onLostPointerCapture={() => {
        if (dragged !== undefined) keep(dragged);
        setDragged(undefined);
      }}
    />
  );
}
