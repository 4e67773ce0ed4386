import { Canvas, type Ink, ink } from '../paint/canvas.ts';
import { animated, type Texture, type Textures, tinted } from '../paint/texture.ts';

const FRAMES = 32;
const WATER = 0xcdcdcd;

/** A fluid's look at a point and a time. All three are shares of one repeat, so it tiles and loops. */
type Surface = (x: number, y: number, time: number) => Ink;

function wave(turns: number): number {
  return Math.sin(2 * Math.PI * turns);
}

const water: Surface = (x, y, time) => {
  const crest =
    wave(3 * y + 0.22 * wave(x + time) + 0.1 * wave(2 * x - y)) + 0.75 * wave(x + y - time) * wave(x - 2 * y);
  if (crest > 1.25) return ink(WATER, 3, 225);
  if (crest > 0.7) return ink(WATER, 1.6, 200);
  return ink(WATER, crest < -0.8 ? -1 : 0, 185);
};

const LAVA_BANDS = [0xb5300f, 0xd6490f, 0xe2560f, 0xee6a14, 0xf68420, 0xffb436, 0xffe070];

const lava: Surface = (x, y, time) => {
  const swirl = wave(x + 0.2 * wave(y + time) + 0.1 * wave(2 * y - x)) + wave(y + 0.25 * wave(2 * x - time));
  // Bright veins run where the two swirls cancel.
  const heat = 1 - Math.abs(swirl) / 2 + 0.14 * wave(3 * x - 2 * y + time);
  return ink(LAVA_BANDS[Math.max(0, Math.min(LAVA_BANDS.length - 1, Math.floor(heat * 6.4)))]);
};

function still(surface: Surface, frametime: number): Texture {
  return animated(FRAMES, { frametime }, (frame) =>
    new Canvas().paint((x, y) => surface(x / 16, y / 16, frame / FRAMES)),
  );
}

/** The game shows a quarter of a flowing frame on each face, so the frames are twice as wide. Crests run downhill. */
function flowing(surface: Surface, frametime: number): Texture {
  return animated(16, { frametime }, (frame) => new Canvas(32).paint((x, y) => surface((y - frame) / 16, x / 16, 0)));
}

export const FLUID_TEXTURES: Textures = {
  water_still: tinted(still(water, 3)),
  water_flow: tinted(flowing(water, 1)),
  water_overlay: tinted(new Canvas().fill(ink(WATER, 0, 150))),
  lava_still: still(lava, 4),
  lava_flow: flowing(lava, 4),
};
