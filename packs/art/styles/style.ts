import type { Canvas, Ink } from '../paint/canvas.ts';
import { type Color, fromLab, toLab } from '../paint/color.ts';
import { encodePng } from '../paint/png.ts';
import type { Texture, Textures } from '../paint/texture.ts';

/** How a material's tones become colours. */
export interface Ramp {
  /** Lightness from one tone to the next. */
  readonly step: number;
  /** How far each tone leans to yellow in the light, and to violet in the shade. */
  readonly hueShift: number;
  readonly saturation: number;
  /** How much of the way to white every colour is raised. */
  readonly lift: number;
}

/** The colours at the three corners of a colormap. */
export type Climate = readonly [hotWet: Color, hotDry: Color, cold: Color];

/** What makes one pack look unlike another. */
export interface Style {
  readonly description: string;
  /** The background of the pack's icon. */
  readonly sky: Color;
  readonly ramp: Ramp;
  readonly colormaps: Readonly<Record<'grass' | 'foliage' | 'dry_foliage', Climate>>;
  /** Block textures that this pack draws in its own way. */
  readonly redrawn?: Textures;
  /** Reworks each frame of every block texture. */
  readonly finish?: (frame: Canvas, name: string) => Canvas;
}

/** Whether a texture covers one side of one block, so that its edges are the block's. */
export function isBlockFace(frame: Canvas, name: string): boolean {
  if (/^(water|lava)_|^flower_pot$/.test(name)) return false;
  return name === 'grass_block_side_overlay' || [0, 15].every((x) => frame.get(x, 0) && frame.get(x, 15));
}

export function inkColor(ramp: Ramp, { color, tone }: Ink, tinted = false): Color {
  const [base, greenRed, blueYellow] = toLab(color);
  const lightness = Math.max(0.08, base + (1 - base) * ramp.lift + tone * ramp.step);
  if (tinted) return fromLab([lightness, 0, 0]);
  const chroma = ramp.saturation * Math.max(0, 1 - 0.02 * tone * tone);
  const shift = tone * ramp.hueShift;
  return fromLab([lightness, greenRed * chroma - shift * 0.2, blueYellow * chroma + shift]);
}

/** A texture as a PNG, with its frames from top to bottom. */
export function renderTexture(ramp: Ramp, { frames, tinted }: Texture): Promise<Uint8Array> {
  const { width, height } = frames[0];
  return encodePng(width, height * frames.length, (x, y) => {
    const pixel = frames[Math.floor(y / height)].get(x, y);
    return pixel ? [inkColor(ramp, pixel, tinted), pixel.alpha] : [0, 0];
  });
}
