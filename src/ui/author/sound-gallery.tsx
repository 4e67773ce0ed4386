import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { soundsListener } from '../../assets/sounds/listener.ts';
import { type Id, namespaceOf } from '../../core/identifier.ts';
import { describeLocation } from '../../core/problem.ts';
import { useAttempt, useStrings, useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import type { GalleryProps } from './bench.ts';
import { FileCopies } from './file-copies.tsx';
import { Browser, shortId } from './parts.tsx';
import { useChangedThings } from './use-changed-by.tsx';

export function SoundGallery({
  bench,
  assets,
  start,
}: GalleryProps<'playSound' | 'stopSounds' | 'scenes'>): JSX.Element {
  const t = useTranslate();
  const attempt = useAttempt();
  const lookup = useStrings();
  const events = assets.valueOf(soundsListener);
  const { snapshot } = assets;
  const [changed, packChoice] = useChangedThings(bench, assets, 'sound');
  const ids = useMemo(() => changed?.map(({ id }) => id) ?? events.ids(), [changed, events]);
  const [heard, setHeard] = useState({ id: '', text: '' });

  async function play(id: Id): Promise<void> {
    const file = await bench.playSound(id);
    setHeard({ id, text: file ? describeLocation(file) : t('restitch.galleries.silent') });
  }
  return (
    <Browser
      label={t('restitch.galleries.sounds')}
      ids={ids}
      start={start}
      tools={packChoice}
      onChoose={(id) => attempt(play(id))}
    >
      {(id) => {
        const { subtitle, entries = [] } = events.get(id) ?? {};
        return (
          <>
            <h2>{shortId(id)}</h2>
            {subtitle && <p class="muted">{lookup(subtitle) ?? subtitle}</p>}
            <div class="row" data-silent>
              <Button onClick={() => play(id)}>{t('restitch.galleries.play')}</Button>
              <Button onClick={bench.stopSounds}>{t('restitch.galleries.stop')}</Button>
              <code role="status">{heard.id === id && heard.text}</code>
            </div>
            <FileCopies snapshot={snapshot} id={`${namespaceOf(id)}:sounds.json`} />
            {entries.length === 0 && <p class="muted">{t('restitch.galleries.no_files')}</p>}
            {entries.map(({ name, file, weight, volume, pitch }, at) => (
              <div key={at} class="rule">
                {file ? <FileCopies snapshot={snapshot} id={file.id} /> : <code>{shortId(name)}</code>}
                <span class="muted">{t('restitch.galleries.sound', weight, volume, pitch)}</span>
              </div>
            ))}
          </>
        );
      }}
    </Browser>
  );
}
