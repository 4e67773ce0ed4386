import { MISSING_SPRITE, type Sprite } from '../../assets/atlases/atlas.ts';
import { imageOf } from '../../assets/fonts/glyph.ts';
import type { RgbaImage } from '../../assets/image/image.ts';
import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { mixPixels, type Pose, poseAt, samePose } from '../../render/textures/animation.ts';
import type { GuiSprite } from '../../ui/hud/gui/state.ts';

/** Outlives reloads, so that an unchanged sprite is not drawn again. */
const known = new WeakMap<Sprite, GuiSprite>();

export function guiSpriteOf(sprites: LayeredMap<Sprite>, id: Id): GuiSprite {
  const sprite = sprites.get(id) ?? (sprites.get(MISSING_SPRITE) as Sprite);
  const result = known.get(sprite) ?? withFrames(sprite);
  known.set(sprite, result);
  return result;
}

function withFrames(sprite: Sprite): GuiSprite {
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

function frameOf({ shape: { width, height }, imageWidth, pixels }: Sprite, { cell, next, blend }: Pose): RgbaImage {
  const columns = imageWidth / width;
  if (pixels.length === width * height) return { width, height, pixels };
  const [from, to] = [cell, next].map((at) => Math.floor(at / columns) * height * imageWidth + (at % columns) * width);
  return imageOf(width, height, (x, y) =>
    mixPixels(pixels[from + y * imageWidth + x], pixels[to + y * imageWidth + x], blend),
  );
}
