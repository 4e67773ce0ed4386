import type { JSX } from 'preact';
import { useAttempt, useStore, useTranslate, useUiModel } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { createStore } from '../store.ts';
import type { PanelProps } from './bench.ts';
import { FontGallery } from './font-gallery.tsx';
import { GALLERY_NAMES, type Place } from './gallery.ts';
import { BlockGallery, ItemGallery } from './model-galleries.tsx';
import { placeOfFiles } from './place-of-files.ts';
import { SoundGallery } from './sound-gallery.tsx';
import { AtlasGallery, SpriteGallery } from './sprite-galleries.tsx';

const GALLERIES = {
  blocks: BlockGallery,
  items: ItemGallery,
  sprites: SpriteGallery,
  atlases: AtlasGallery,
  sounds: SoundGallery,
  fonts: FontGallery,
};

/** Outlasts the panel, which opens where it was closed. */
const lastPlace = createStore<Place>({ gallery: 'blocks' });

export function GalleriesPanel({ bench, assets }: PanelProps): JSX.Element {
  const model = useUiModel();
  const t = useTranslate();
  const attempt = useAttempt();
  const { gallery, start } = useStore(lastPlace);
  const inShowroom = useStore(bench.showroomCaption) !== undefined;
  const Gallery = GALLERIES[gallery];

  async function goToSaved(): Promise<void> {
    const files = await bench.savedFiles();
    if (await bench.enterShowroom({ kind: 'saved', files })) return model.screen.set(undefined);
    const place = await placeOfFiles(files, { assets, sounds: bench.soundEvents.get(), fonts: model.gui.get()?.fonts });
    if (place) return lastPlace.set(place);
    const title = t(files.size > 0 ? 'restitch.galleries.saved.unseen' : 'restitch.galleries.saved.none');
    model.toast({ kind: 'info', title, detail: [...files][0] });
  }
  return (
    <div class="panel column">
      <div class="row wrapping">
        <nav class="tabs" aria-label={t('restitch.galleries')}>
          {GALLERY_NAMES.map((name) => (
            <Button
              key={name}
              look="quiet"
              aria-current={name === gallery}
              onClick={() => lastPlace.set({ gallery: name })}
            >
              {t(`restitch.galleries.${name}`)}
            </Button>
          ))}
        </nav>
        {inShowroom && <Button onClick={bench.leaveShowroom}>{t('restitch.showroom.leave')}</Button>}
        <Button look="primary" onClick={() => attempt(goToSaved())}>
          {t('restitch.galleries.saved')}
        </Button>
      </div>
      <Gallery key={start} bench={bench} assets={assets} start={start} />
    </div>
  );
}
