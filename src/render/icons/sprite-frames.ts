import { MISSING_SPRITE, type Sprite } from '../../assets/atlases/atlas.ts';
import { cellImage } from '../../assets/atlases/packed-rows.ts';
import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import type { RgbaImage } from '../../formats/image.ts';
import { mixPixels, type Pose, poseAt, samePose } from '../textures/animation.ts';

/** A sprite as the page draws it. */
export interface SpriteFrames extends Pick<Sprite, 'scaling'> {
  readonly animated: boolean;
  /** The very same image for as long as it looks the same. */
  frameAt(tick: number): RgbaImage;
}

/** Outlives reloads, so that an unchanged sprite is not drawn again. */
const known = new WeakMap<Sprite, SpriteFrames>();

export function spriteFrames(sprites: LayeredMap<Sprite>, id: Id): SpriteFrames {
  const sprite = sprites.get(id) ?? (sprites.get(MISSING_SPRITE) as Sprite);
  const result = known.get(sprite) ?? withFrames(sprite);
  known.set(sprite, result);
  return result;
}

function withFrames(sprite: Sprite): SpriteFrames {
  let last: { readonly pose: Pose; readonly image: RgbaImage } | undefined;
  return {
    scaling: sprite.scaling,
    animated: sprite.animation !== undefined,
    frameAt(tick) {
      const pose = poseAt(sprite.animation, tick);
      if (!last || !samePose(last.pose, pose)) last = { pose, image: frameOf(sprite, pose) };
      return last.image;
    },
  };
}

function frameOf(sprite: Sprite, { cell, next, blend }: Pose): RgbaImage {
  const image = cellImage(sprite, cell);
  if (blend === 0) return image;
  const { pixels } = cellImage(sprite, next);
  return { ...image, pixels: image.pixels.map((pixel, at) => mixPixels(pixel, pixels[at], blend)) };
}
