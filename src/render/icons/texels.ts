import type { Atlases } from '../../assets/atlases/atlas.ts';
import type { Skin } from '../../assets/entities/piece.ts';
import { checkerImage, type RgbaImage } from '../../assets/image/image.ts';
import { cellStart } from '../../assets/items/extrude.ts';
import { spriteIn } from '../../assets/items/pieces.ts';
import type { Id } from '../../core/identifier.ts';
import type { Texels } from './rasterise.ts';

/** A skin's pixels. An animated sprite gives its first frame. */
export function texelsOf(skin: Skin, atlases: Atlases, imageOf: (file: Id) => RgbaImage | undefined): Texels {
  if ('atlas' in skin) {
    const sprite = spriteIn(atlases, skin.atlas, skin.sprite);
    const { width, height } = sprite.shape;
    const start = cellStart(sprite, sprite.animation?.frames[0].cell ?? 0);
    return { width, height, pixels: sprite.pixels, start, stride: sprite.imageWidth };
  }
  const image = 'file' in skin ? (imageOf(skin.file) ?? checkerImage()) : skin.image;
  return { ...image, start: 0, stride: image.width };
}
