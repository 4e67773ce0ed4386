import { DEFAULT_TEXTURE_OPTIONS } from '../../image/metadata.ts';
import { Arena } from '../arena.ts';
import { buildSprite } from '../build-sprite.ts';

export function spriteOf(width, texels, { levels = 0, frames = undefined, ...texture } = {}) {
  const image = { width, height: texels.length / width, pixels: Uint32Array.from(texels) };
  const metadata = { frames, texture: { ...DEFAULT_TEXTURE_OPTIONS, ...texture } };
  return buildSprite(image, metadata, levels, { colors: new Arena(), shapes: new Arena() });
}
