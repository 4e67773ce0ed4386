import type { Atlases } from '../../assets/atlases/atlas.ts';
import type { Skin } from '../../assets/entities/piece.ts';
import type { Id } from '../../core/identifier.ts';
import { checkerImage, type RgbaImage } from '../../formats/image.ts';
import { spriteFrames } from './sprite-frames.ts';

export interface SkinSources {
  readonly atlases: Atlases;
  imageOf(file: Id): RgbaImage | undefined;
  /** Asked only for an animated sprite, which without it shows its first frame. */
  readonly tick?: () => number;
}

const CHECKER = checkerImage();

/** The very same image for as long as the skin looks the same. */
export function skinImage(skin: Skin, { atlases, imageOf, tick }: SkinSources): RgbaImage {
  if (!('atlas' in skin)) return 'file' in skin ? (imageOf(skin.file) ?? CHECKER) : skin.image;
  const frames = spriteFrames(atlases[skin.atlas].sprites, skin.sprite);
  return frames.frameAt(frames.animated && tick ? tick() : 0);
}
