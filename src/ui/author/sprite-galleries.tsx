import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ATLAS_IDS, type Atlas, type AtlasId, BLOCKS_ATLAS } from '../../assets/atlases/atlas.ts';
import { spriteFiles } from '../../assets/atlases/recipe.ts';
import { pagePicture } from '../../authoring/inspection/page-picture.ts';
import { LARGEST_SIZE } from '../../authoring/pictures/shot.ts';
import { timelineOf } from '../../authoring/pictures/timeline.ts';
import type { Id } from '../../core/identifier.ts';
import { PngWriter } from '../../formats/png/write-png.ts';
import { useTranslate } from '../context.ts';
import { PictureButtons } from '../pictures/picture-buttons.tsx';
import type { GalleryProps, PanelProps } from './bench.ts';
import { FileCopies } from './file-copies.tsx';
import { Browser, Choice, Pane, Pixels, shortId } from './parts.tsx';
import { ShowButton } from './show-button.tsx';
import { SpritePicture } from './sprite-picture.tsx';
import { useChangedEntries } from './use-changed-by.tsx';

const LARGEST_LISTED = 8;
/** In CSS pixels: a whole page fits its pane. */
const PAGE_SIZE = 480;
const ATLAS_FILTERS = [undefined, ...ATLAS_IDS];

export function SpriteGallery({ bench, assets, start }: GalleryProps<'spriteFrame' | 'scenes'>): JSX.Element {
  const t = useTranslate();
  const [only, setOnly] = useState<AtlasId>();
  const [changedIds, packChoice] = useChangedEntries(bench, assets, 'sprites');
  const atlasOfSprite = useMemo(() => {
    const changed = changedIds && new Set(changedIds);
    const found = new Map<Id, Atlas>();
    for (const atlas of only ? [only] : new Set<AtlasId>([BLOCKS_ATLAS, ...ATLAS_IDS])) {
      for (const id of [...assets.atlases[atlas].sprites.keys()].sort()) {
        const isWanted = changed?.has(id) ?? true;
        if (isWanted && !found.has(id)) found.set(id, assets.atlases[atlas]);
      }
    }
    return found;
  }, [assets, only, changedIds]);
  const ids = useMemo(() => [...atlasOfSprite.keys()], [atlasOfSprite]);
  const atlasOf = (id: Id): Atlas => atlasOfSprite.get(id) as Atlas;
  const tools = (
    <>
      <Choice
        label={t('restitch.galleries.atlas')}
        options={ATLAS_FILTERS}
        value={only}
        nameOf={(id) => (id ? shortId(id) : t('restitch.galleries.any_atlas'))}
        onChange={setOnly}
      />
      {packChoice}
    </>
  );
  return (
    <Browser
      label={t('restitch.galleries.sprites')}
      ids={ids}
      start={start}
      tools={tools}
      onMark={(id) => {
        const [file] = spriteFiles(assets.atlases[atlasOf(id).id], [id]);
        if (file) bench.scenes.preview({ kind: 'file', id: file });
      }}
      picture={(id) => <SpritePicture bench={bench} atlas={atlasOf(id)} id={id} size={48} />}
    >
      {(id) => <SpriteDetails bench={bench} assets={assets} atlas={atlasOf(id)} id={id} />}
    </Browser>
  );
}

type SpriteDetailsProps = PanelProps<'spriteFrame' | 'scenes'> & { atlas: Atlas; id: Id };

function SpriteDetails({ bench, assets, atlas, id }: SpriteDetailsProps): JSX.Element {
  const t = useTranslate();
  const sprite = atlas.sprites.get(id);
  const { width = 0, height = 0 } = sprite?.shape ?? {};
  const [file] = spriteFiles(assets.atlases[atlas.id], [id]);
  function pngOf(level: number): Uint8Array<ArrayBuffer> {
    const writer = new PngWriter();
    for (const { tick, ticks } of timelineOf(sprite?.animation ? [sprite.animation] : [], false)) {
      writer.add(bench.spriteFrame(atlas, id, level, tick), ticks);
    }
    return writer.finish();
  }
  const levels = Array.from({ length: atlas.layout.mipLevel }, (_, at) => at + 1);
  return (
    <>
      <h2>{shortId(id)}</h2>
      <ShowButton bench={bench} entry={file ? { kind: 'file', id: file } : undefined} />
      {file && <FileCopies snapshot={assets.snapshot} id={file} />}
      <p class="muted">
        {t('restitch.galleries.sprite', width, height, sprite?.animation?.frames.length ?? 1, shortId(atlas.id))}
      </p>
      <SpritePicture bench={bench} atlas={atlas} id={id} size={224} />
      <PictureButtons name={id} png={() => pngOf(0)} />
      {levels.length > 0 && <h3 class="heading">{t('restitch.galleries.mips')}</h3>}
      <div class="row wrapping">
        {levels.map((level) => (
          <figure key={level} class="tile">
            <SpritePicture bench={bench} atlas={atlas} id={id} size={80} level={level} />
            <figcaption class="muted">{`${width >> level} × ${height >> level}`}</figcaption>
            <PictureButtons name={id} png={() => pngOf(level)} />
          </figure>
        ))}
      </div>
    </>
  );
}

export function AtlasGallery({ assets }: GalleryProps): JSX.Element {
  const t = useTranslate();
  const [atlasId, setAtlasId] = useState<AtlasId>(BLOCKS_ATLAS);
  const atlas = assets.atlases[atlasId];
  const { width, height, pages, mipLevel, slots } = atlas.layout;
  const [chosenPage, setPage] = useState(0);
  const [zoom, setZoom] = useState(1);
  const page = Math.min(chosenPage, pages - 1);
  const picture = useMemo(() => pagePicture(atlas, page), [atlas, page]);
  const largest = [...slots].sort(([, a], [, b]) => b.width * b.height - a.width * a.height).slice(0, LARGEST_LISTED);
  return (
    <div class="split">
      <Pane label={t('restitch.galleries.page')}>
        <Pixels image={picture} size={PAGE_SIZE * zoom} />
      </Pane>
      <Pane label={t('restitch.bench.detail')}>
        <div class="row">
          <Choice<AtlasId>
            label={t('restitch.galleries.atlas')}
            options={ATLAS_IDS}
            value={atlasId}
            nameOf={shortId}
            onChange={setAtlasId}
          />
          <Choice<number>
            label={t('restitch.galleries.zoom')}
            options={[1, 2, 4]}
            value={zoom}
            nameOf={(factor) => `${factor} ×`}
            onChange={setZoom}
          />
          <Choice
            label={t('restitch.galleries.page')}
            options={[...Array(pages).keys()]}
            value={page}
            nameOf={(at) => `${at + 1} / ${pages}`}
            onChange={setPage}
          />
        </div>
        <PictureButtons
          name={atlasId}
          png={() => new PngWriter().add(pagePicture(atlas, page, LARGEST_SIZE)).finish()}
        />
        <p>{t('restitch.galleries.layout', width, height, slots.size.toLocaleString(), mipLevel)}</p>
        <h2 class="heading">{t('restitch.galleries.largest')}</h2>
        {largest.map(([id, slot]) => (
          <code key={id}>{`${slot.width} × ${slot.height} ${shortId(id)}`}</code>
        ))}
      </Pane>
    </div>
  );
}
