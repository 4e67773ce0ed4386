import type { Id } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { Atlas, AtlasId, Sprite } from './atlas.ts';
import { type HasRoom, packToFit } from './fit-gpu.ts';
import { descendFrom } from './layout.ts';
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
  /** Says so if there was no room for every sprite at full size. */
  readonly shrunk: readonly Finding[];
}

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

/** Keeps the whole layout when no sprite came, went or changed size. Otherwise it is that of a cold load. */
export async function updateStitch(
  id: AtlasId,
  { sprites, shapes }: Contents,
  settings: StitchSettings,
  previous: Stitch | undefined,
  hasRoom: HasRoom = () => true,
): Promise<Stitch> {
  if (
    previous &&
    JSON.stringify(previous.settings) === JSON.stringify(settings) &&
    sameSizes(previous.shapes, shapes)
  ) {
    return { ...previous, shapes, atlas: { ...previous.atlas, sprites } };
  }
  const survey = await surveySprites(id, shapes, settings);
  const { layout: fitted, shrunk } = await packToFit(id, shapes, survey.rules, settings, hasRoom);
  const layout = previous ? await descendFrom(previous.atlas.layout, fitted) : fitted;
  return { atlas: { id, sprites, layout }, shapes, settings, survey, shrunk };
}

function sameSizes(earlier: LayeredMap<SpriteShape>, shapes: LayeredMap<SpriteShape>): boolean {
  return shapes.changedSince(earlier).every((id) => {
    const [old, shape] = [earlier.get(id), shapes.get(id)];
    return old?.width === shape?.width && old?.height === shape?.height;
  });
}
