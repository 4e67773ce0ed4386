import { Canvas, type Ink, ink } from '../paint/canvas.ts';
import { animated, type Texture, type Textures, tinted } from '../paint/texture.ts';

const FRAMES = 32;
const WATER = 0xc6c6c6;

/** A fluid's look at a point and a time. All three are shares of one repeat, so it tiles and loops. */
type Surface = (x: number, y: number, time: number) => Ink;

function wave(turns: number): number {
  return Math.sin(2 * Math.PI * turns);
}

const water: Surface = (x, y, time) => {
  const crest =
    wave(3 * y + 0.22 * wave(x + time) + 0.1 * wave(2 * x - y)) + 0.75 * wave(x + y - time) * wave(x - 2 * y);
  if (crest > 1.35) return ink(WATER, 3, 205);
  if (crest > 0.8) return ink(WATER, 1.2, 190);
  return ink(WATER, crest < -0.9 ? -0.7 : 0, 180);
};

const LAVA_BANDS = [0xb5300f, 0xd6490f, 0xee6a14, 0xee6a14, 0xfa9524, 0xffc53f, 0xffe98a];

const lava: Surface = (x, y, time) => {
  const heat =
    wave(x + y + 0.18 * wave(2 * y + time)) * wave(x - y + 0.18 * wave(2 * x - time)) +
    0.45 * wave(2 * x + 3 * y + time);
  return ink(LAVA_BANDS[Math.floor(((heat + 1.46) / 2.92) * LAVA_BANDS.length)]);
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
