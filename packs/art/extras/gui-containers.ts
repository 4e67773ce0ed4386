import { sheets } from '../containers/sheets.ts';
import { sprites } from '../containers/sprites.ts';
import type { ExtraFiles } from '../extras.ts';
import { asTexture } from '../paint/texture.ts';
import { renderTexture, type Style } from '../styles/style.ts';

const SLICED = { gui: { scaling: { type: 'nine_slice', width: 32, height: 32, border: 4 } } };

export async function files({ ramp }: Style): Promise<ExtraFiles> {
  const made: Record<string, Uint8Array | object> = {};
  for (const [folder, canvases] of Object.entries({ gui: sheets(), 'gui/sprites': sprites() })) {
    for (const [name, canvas] of Object.entries(canvases)) {
      const path = `assets/minecraft/textures/${folder}/${name}.png`;
      made[path] = await renderTexture({ ...ramp, hueShift: 0 }, asTexture(canvas));
      if (/effect_background|overlay_recipe/.test(name)) made[`${path}.mcmeta`] = SLICED;
    }
  }
  return made;
}
