import { type Atlas, MISSING_SPRITE, type Sprite, slotOf } from '../../assets/atlases/atlas.ts';
import { imageOf } from '../../assets/fonts/glyph.ts';
import type { RgbaImage } from '../../assets/image/image.ts';
import type { Id } from '../../core/identifier.ts';
import { composeTile, tileAround } from '../../render/textures/compose.ts';

/** One mip level of a sprite at one tick, composed as it is for the GPU. */
export function spriteFrame({ sprites, layout }: Atlas, id: Id, level: number, tick: number): RgbaImage {
  const sprite = (sprites.get(id) ?? sprites.get(MISSING_SPRITE)) as Sprite;
  const slot = slotOf(layout, id);
  const tile = tileAround({ slot, sprite }, layout.mipLevel);
  const [stride, padding] = [tile.width >> level, (slot.x - tile.x) >> level];
  const texels = new Int32Array(stride * (tile.height >> level));
  composeTile(texels, tile, level, layout.mipLevel, tick);
  return imageOf(slot.width >> level, slot.height >> level, (x, y) => texels[(y + padding) * stride + x + padding]);
}
