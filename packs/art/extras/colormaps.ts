import type { ExtraFiles } from '../extras.ts';
import { mix } from '../paint/color.ts';
import { encodePng } from '../paint/png.ts';
import type { Climate, Style } from '../styles/style.ts';

/** Blending in bands keeps the file small. A band moves a channel by two or three values. */
const BAND = 8;

/**
 * Cold runs along x and dryness along y. Biomes reach only the triangle where y >= x;
 * the rest repeats its edge.
 */
function renderColormap([hotWet, hotDry, cold]: Climate): Promise<Uint8Array> {
  const share = (position: number): number => Math.floor(position / BAND) / (256 / BAND - 1);
  return encodePng(256, 256, (x, y) => {
    const coldness = share(x);
    const dryness = coldness === 1 ? 0 : Math.max(0, share(y) - coldness) / (1 - coldness);
    return [mix(mix(hotWet, hotDry, dryness), cold, coldness), 255];
  });
}

export const inEveryPack = true;

export async function files(style: Style): Promise<ExtraFiles> {
  const images: Record<string, Uint8Array> = {};
  for (const [name, climate] of Object.entries(style.colormaps)) {
    images[`assets/minecraft/textures/colormap/${name}.png`] = await renderColormap(climate);
  }
  return images;
}
