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
import { FollowSwitch } from './scene-bar.tsx';
import { SearchGallery } from './search-gallery.tsx';
import { SoundGallery } from './sound-gallery.tsx';
import { AtlasGallery, SpriteGallery } from './sprite-galleries.tsx';

type GalleryParts =
  BlockParts | ItemParts | 'kit' | 'gameScreens' | 'playSound' | 'stopSounds' | 'scenes' | 'pictures' | 'screen';
type GalleriesParts = GalleryParts | 'packs';

/** The galleries that have a look of their own. Those of other listeners follow, as plain lists. */
const GALLERIES: Readonly<Record<string, ComponentType<GalleryProps<GalleryParts>>>> = {
  search: SearchGallery,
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
  const Gallery = GALLERIES[gallery] ?? PlainGallery;
  const listed = Object.keys(galleriesOf(assets));
  const names = [...new Set([...Object.keys(GALLERIES), ...listed])];
  const labelOf = (name: string): string => lookup(`restitch.galleries.${name}`) ?? name;

  async function goToSaved(): Promise<void> {
    const placed = await bench.scenes.showSaved();
    if (!placed) return toast({ kind: 'info', title: t('restitch.galleries.saved.none') });
    const shown = bench.scenes.shown.get();
    if (shown?.label !== placed.label) return toast({ kind: 'info', title: placed.label });
    // The gallery has the details of what the scene shows.
    const searched = names.filter((name) => listed.includes(name));
    const place = shown.subject.kind !== 'blocks' && (await placeOfFiles(assets, searched, new Set([shown.entry.id])));
    if (place) lastPlace.set(place);
    else bench.screen.set(undefined);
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
        <Button look="primary" onClick={goToSaved}>
          {t('restitch.galleries.saved')}
        </Button>
        <FollowSwitch options={bench.kit.options} />
      </div>
      <Gallery key={`${gallery} ${start}`} {...props} name={gallery} label={labelOf(gallery)} start={start} />
    </div>
  );
}
