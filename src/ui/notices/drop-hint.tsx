import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useTranslate } from '../context.ts';
import { Icon } from '../parts/icon.tsx';

/** `dragover` repeats at least every 550 ms during a drag, whereas the `dragleave` of a cancelled one can be lost. */
const DRAG_SILENCE_MS = 700;

/** Only shows that a drop is welcome: the client takes the files. */
export function DropHint(): JSX.Element | null {
  const t = useTranslate();
  const [dragging, setDragging] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let timer: number | undefined;
    const hide = (): void => setDragging(false);
    const show = (event: DragEvent): void => {
      setDragging(event.dataTransfer?.types.includes('Files') ?? false);
      clearTimeout(timer);
      timer = window.setTimeout(hide, DRAG_SILENCE_MS);
    };
    window.addEventListener('dragover', show, options);
    window.addEventListener('drop', hide, options);
    return () => listening.abort();
  }, []);

  if (!dragging) return null;
  return (
    <div class="layer drop-hint">
      <Icon name="drop" />
      <h2>{t('restitch.drop')}</h2>
      <p>{t('restitch.drop.detail')}</p>
    </div>
  );
}
