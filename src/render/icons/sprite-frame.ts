import { type Atlas, MISSING_SPRITE, type Sprite, slotOf } from '../../assets/atlases/atlas.ts';
import type { Id } from '../../core/identifier.ts';
import type { RgbaImage } from '../../formats/image.ts';
import { composeTile, tileOf } from '../textures/compose.ts';

/** One mip level of a sprite at one tick, composed as it is for the GPU. */
export function spriteFrame({ sprites, layout }: Atlas, id: Id, level: number, tick: number): RgbaImage {
  const sprite = (sprites.get(id) ?? sprites.get(MISSING_SPRITE)) as Sprite;
  const slot = slotOf(layout, id);
  const [width, height] = [slot.width >> level, slot.height >> level];
  const pixels = new Uint32Array(composeTile(tileOf({ slot, sprite }), level, layout.mipLevel, tick));
  return { width, height, pixels };
}
