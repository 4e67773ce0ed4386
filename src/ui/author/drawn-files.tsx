import { Fragment, type JSX } from 'preact';
import { MISSING_SPRITE } from '../../assets/atlases/atlas.ts';
import { spriteFiles } from '../../assets/atlases/recipe.ts';
import type { Origin, Piece, Skin } from '../../assets/entities/piece.ts';
import { blockCatalogOf } from '../../assets/models/block-catalog.ts';
import type { ModelAssets } from '../../assets/models/model-assets.ts';
import { storyOf } from '../../assets/models/model-story.ts';
import { fileIdOf, type Id } from '../../core/identifier.ts';
import { useTranslate } from '../context.ts';
import { useAwaited } from '../parts/use-awaited.ts';
import type { PanelProps } from './bench.ts';
import { BlockDetails, type BlockParts } from './block-details.tsx';
import { FileCopies } from './file-copies.tsx';
import { ModelDetails } from './model-details.tsx';
import { shortId } from './parts.tsx';
import { SpritePicture } from './sprite-picture.tsx';

export type DrawnParts = BlockParts;

/** Or where a sprite's image would be looked for. Undefined for the checker, and for a skin from no pack. */
function fileOf(skin: Skin, { atlases }: ModelAssets): Id | undefined {
  if (!('atlas' in skin)) return 'file' in skin ? skin.file : skin.source;
  if (skin.sprite === MISSING_SPRITE) return undefined;
  return spriteFiles(atlases[skin.atlas], [skin.sprite])[0] ?? fileIdOf(skin.sprite, 'textures', '.png');
}

export function modelsOf(origin: Origin): Id[] {
  if (origin.kind === 'equipment') return [];
  return [...new Set(origin.kind === 'item' ? origin.models : origin.variants.map(({ model }) => model))];
}

export function SkinList({
  bench,
  assets,
  skins,
}: PanelProps<'spriteFrame'> & { skins: readonly Skin[] }): JSX.Element {
  const t = useTranslate();
  const palettes = skins.flatMap((skin): Skin[] => ('image' in skin && skin.palette ? [{ file: skin.palette }] : []));
  const byFile = new Map([...skins, ...palettes].map((skin) => [fileOf(skin, assets), skin]));
  return (
    <>
      {Array.from(byFile, ([file, skin]) => (
        <div key={file} class="row texture-use">
          {'atlas' in skin && (
            <SpritePicture
              bench={bench}
              atlas={assets.atlases[skin.atlas]}
              id={assets.atlases[skin.atlas].sprites.has(skin.sprite) ? skin.sprite : MISSING_SPRITE}
              size={48}
            />
          )}
          {file ? <FileCopies snapshot={assets.snapshot} id={file} /> : <p>{t('restitch.inspector.no_file')}</p>}
        </div>
      ))}
    </>
  );
}

interface DrawnFilesProps extends PanelProps<DrawnParts> {
  readonly origins: readonly Origin[];
  readonly pieces: readonly Piece[];
  /** Those that are listed already. */
  readonly named?: readonly Skin[];
}

/** The files that some pieces say they came from. A texture that no model accounts for was put there by code. */
export function DrawnFiles({ bench, assets, origins, pieces, named = [] }: DrawnFilesProps): JSX.Element {
  const t = useTranslate();
  const listed = new Set([
    ...named.map((skin) => fileOf(skin, assets)),
    ...origins.flatMap(modelsOf).flatMap((model) => storyOf(assets, model).textures.map(({ file }) => file)),
  ]);
  // Older versions have no such files.
  const worn = new Set(
    origins.flatMap((origin) => (origin.kind === 'equipment' && assets.snapshot.get(origin.file) ? origin.file : [])),
  );
  const skins = pieces
    .flatMap(({ skin, glint }) => (glint ? [skin, { file: glint }] : skin))
    .filter((skin) => !listed.has(fileOf(skin, assets)));
  return (
    <>
      {skins.length > 0 && <h3 class="heading">{t('restitch.inspector.textures')}</h3>}
      <SkinList bench={bench} assets={assets} skins={skins} />
      {Array.from(worn, (file) => (
        <FileCopies key={file} snapshot={assets.snapshot} id={file} />
      ))}
      {origins.map((origin, at) => (
        <Fragment key={at}>
          {origin.kind === 'block' && <BlockOrigin bench={bench} assets={assets} origin={origin} />}
          {origin.kind === 'item' && (
            <>
              <h3 class="heading">{t('restitch.inspector.definition')}</h3>
              <code class="muted">{t('restitch.inspector.drawn_as', shortId(origin.item), origin.display)}</code>
              <FileCopies snapshot={assets.snapshot} id={origin.file} />
              <Models bench={bench} assets={assets} origin={origin} />
            </>
          )}
        </Fragment>
      ))}
    </>
  );
}

function Models({ origin, ...props }: PanelProps<'spriteFrame'> & { origin: Origin }): JSX.Element {
  return (
    <>
      {modelsOf(origin).map((model) => (
        <ModelDetails key={model} {...props} model={model} />
      ))}
    </>
  );
}

function BlockOrigin(props: PanelProps<DrawnParts> & { origin: Origin & { kind: 'block' } }): JSX.Element {
  const { bench, assets, origin } = props;
  const { value: catalog, error } = useAwaited(() => blockCatalogOf(assets), [assets]);
  const block = catalog?.get(origin.block);
  if (!catalog) return <p class="fault">{error}</p>;
  if (block) {
    const { state, variants } = origin;
    return (
      <BlockDetails key={`${block.id} ${state}`} {...{ bench, assets, block }} startState={state} drawn={variants} />
    );
  }
  return (
    <>
      <FileCopies snapshot={assets.snapshot} id={fileIdOf(origin.block, 'blockstates', '.json')} />
      <Models {...props} />
    </>
  );
}
