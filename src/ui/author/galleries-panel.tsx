import type { ComponentType, JSX } from 'preact';
import { galleriesOf, type Place, placeOfFiles } from '../../authoring/inspection/galleries.ts';
import { createStore } from '../../core/store.ts';
import { useNotifier, useStore, useStrings, useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { lazy } from '../parts/lazy.tsx';
import type { GalleryProps, PanelProps } from './bench.ts';
import type { BlockParts } from './block-details.tsx';
import { FontGallery } from './font-gallery.tsx';
import type { ItemParts } from './item-details.tsx';
import { BlockGallery, ItemGallery } from './model-galleries.tsx';
import { PlainGallery } from './plain-gallery.tsx';
import { SoundGallery } from './sound-gallery.tsx';
import { AtlasGallery, SpriteGallery } from './sprite-galleries.tsx';

type GalleryParts = BlockParts | ItemParts | 'kit' | 'gameScreens' | 'playSound' | 'stopSounds';
type GalleriesParts = GalleryParts | 'packs' | 'savedFiles' | 'showroomCaption' | 'leaveShowroom';

/** The galleries that have a look of their own. Those of other listeners follow, as plain lists. */
const GALLERIES: Readonly<Record<string, ComponentType<GalleryProps<GalleryParts>>>> = {
  blocks: BlockGallery,
  items: ItemGallery,
  sprites: SpriteGallery,
  atlases: AtlasGallery,
  sounds: SoundGallery,
  fonts: FontGallery,
  screens: lazy<GalleryProps<GalleryParts>>(
    async () => (await import('../game-screens/screen-gallery.tsx')).ScreenGallery,
  ),
};

/** Outlasts the panel, which opens where it was closed. */
const lastPlace = createStore<Place>({ gallery: 'blocks' });

export function GalleriesPanel(props: PanelProps<GalleriesParts>): JSX.Element {
  const { bench, assets } = props;
  const { toast } = useNotifier();
  const t = useTranslate();
  const lookup = useStrings();
  const { gallery, start } = useStore(lastPlace);
  const inShowroom = useStore(bench.showroomCaption) !== undefined;
  const Gallery = GALLERIES[gallery] ?? PlainGallery;
  const listed = Object.keys(galleriesOf(assets));
  const names = [...new Set([...Object.keys(GALLERIES), ...listed])];
  const labelOf = (name: string): string => lookup(`restitch.galleries.${name}`) ?? name;

  async function goToSaved(): Promise<void> {
    const files = await bench.savedFiles();
    if (await bench.enterShowroom({ kind: 'saved', files })) return bench.screen.set(undefined);
    const searched = names.filter((name) => listed.includes(name));
    const place = await placeOfFiles(assets, searched, files);
    if (place) return lastPlace.set(place);
    const title = t(files.size > 0 ? 'restitch.galleries.saved.unseen' : 'restitch.galleries.saved.none');
    toast({ kind: 'info', title, detail: [...files][0] });
  }
  return (
    <div class="panel column">
      <div class="row wrapping">
        <nav class="tabs" aria-label={t('restitch.galleries')}>
          {names.map((name) => (
            <Button
              key={name}
              look="quiet"
              aria-current={name === gallery}
              onClick={() => lastPlace.set({ gallery: name })}
            >
              {labelOf(name)}
            </Button>
          ))}
        </nav>
        {inShowroom && <Button onClick={bench.leaveShowroom}>{t('restitch.showroom.leave')}</Button>}
        <Button look="primary" onClick={goToSaved}>
          {t('restitch.galleries.saved')}
        </Button>
      </div>
      <Gallery key={`${gallery} ${start}`} {...props} name={gallery} label={labelOf(gallery)} start={start} />
    </div>
  );
}
