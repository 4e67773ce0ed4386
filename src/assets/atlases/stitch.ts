import type { Id } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { Atlas, AtlasId, Sprite } from './atlas.ts';
import { type HasRoom, packToFit } from './fit-gpu.ts';
import { AMPLE_ROOM, LITTLE_ROOM, type Packing, packChanged } from './layout.ts';
import { pixelCountOf } from './packed-rows.ts';
import { type SpriteShape, sameShape } from './sprite-shape.ts';
import { type Finding, type StitchSettings, type Survey, surveySprites } from './survey.ts';

/** An atlas's sprites, in which a shape stays the same object for as long as it is equal. */
export interface Contents {
  /** As they were decoded. */
  readonly loaded: LayeredMap<Sprite>;
  readonly sprites: LayeredMap<Sprite>;
  readonly shapes: LayeredMap<SpriteShape>;
  readonly pixelCount: number;
}

export interface Stitch {
  readonly atlas: Atlas;
  readonly shapes: LayeredMap<SpriteShape>;
  readonly settings: StitchSettings;
  readonly survey: Survey;
  readonly packing: Packing;
  /** Says so if the GPU had no room for every sprite at full size. */
  readonly shrunk: readonly Finding[];
}

/** More resized sprites than this are a pack that was turned on or off. */
const MOST_SAVED_AT_ONCE = 64;

export async function updateContents(loaded: LayeredMap<Sprite>, previous: Contents | undefined): Promise<Contents> {
  let pixelCount = previous?.pixelCount ?? 0;
  if (!previous) {
    const shapes = new Map<Id, SpriteShape>();
    await forEachSliced(loaded, ([id, sprite]) => {
      shapes.set(id, sprite.shape);
      pixelCount += pixelCountOf(sprite);
    });
    return { loaded, sprites: loaded, shapes: LayeredMap.of(shapes), pixelCount };
  }
  const changes: [Id, Sprite | undefined][] = [];
  await forEachSliced(loaded.changedSince(previous.loaded), (id) => {
    const [old, sprite] = [previous.sprites.get(id), loaded.get(id)];
    pixelCount += (sprite ? pixelCountOf(sprite) : 0) - (old ? pixelCountOf(old) : 0);
    changes.push([id, old && sprite && sameShape(old.shape, sprite.shape) ? { ...sprite, shape: old.shape } : sprite]);
  });
  const shapes = previous.shapes.with(changes.map(([id, sprite]) => [id, sprite?.shape]));
  return { loaded, sprites: previous.sprites.with(changes), shapes, pixelCount };
}

/** Keeps every slot that it can, and the whole layout when no sprite came, went or changed size. */
export async function updateStitch(
  id: AtlasId,
  { sprites, shapes }: Contents,
  settings: StitchSettings,
  previous: Stitch | undefined,
  hasRoom: HasRoom = () => true,
): Promise<Stitch> {
  const { mipLevels, maxPageSize } = settings;
  const sameSettings = previous?.settings.mipLevels === mipLevels && previous.settings.maxPageSize === maxPageSize;
  const base = sameSettings ? previous : undefined;
  const resized = base ? resizedSince(base.shapes, shapes) : [];
  let survey = base?.survey;
  let packing = base?.packing;
  let shrunk = base?.shrunk ?? [];
  if (!survey || resized.length > 0) {
    survey = await surveySprites(id, shapes, settings);
    const canGrow = packing?.layout.mipLevel === survey.mipLevel && shrunk.length === 0;
    packing = packing && canGrow ? await packChanged(packing, shapes, resized, maxPageSize) : undefined;
  }
  const room = resized.length > 0 && resized.length <= MOST_SAVED_AT_ONCE ? AMPLE_ROOM : LITTLE_ROOM;
  if (!packing) {
    const options = { mipLevel: survey.mipLevel, pageSize: maxPageSize, room, hasRoom };
    ({ packing, findings: shrunk } = await packToFit(id, shapes, options));
  }
  return { atlas: { id, sprites, layout: packing.layout }, shapes, settings, survey, packing, shrunk };
}

function resizedSince(earlier: LayeredMap<SpriteShape>, shapes: LayeredMap<SpriteShape>): Id[] {
  return shapes.changedSince(earlier).filter((id) => {
    const [old, shape] = [earlier.get(id), shapes.get(id)];
    return old?.width !== shape?.width || old?.height !== shape?.height;
  });
}
