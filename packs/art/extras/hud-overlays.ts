import type { ExtraFiles } from '../extras.ts';
import { type Color, mix } from '../paint/color.ts';
import { encodePng } from '../paint/png.ts';

type Texel = [color: Color, alpha: number];

const SIDE = 32;
const FRAMES = 4;
const TURN = 2 * Math.PI;
const BLURRED = { texture: { blur: true, clamp: true } };
const ANIMATED = { animation: { frametime: 3 } };

const between = (value: number, low: number, high: number): number =>
  Math.max(0, Math.min(1, (value - low) / (high - low)));
/** In a few steps, which keeps the files small. */
const stepped = (share: number, steps: number): number => Math.round(share * steps) / steps;

/** `texel` is given x and y from -1 to 1. */
function square(side: number, texel: (x: number, y: number) => Texel): Promise<Uint8Array> {
  return encodePng(side, side, (x, y) => texel((2 * x + 1) / side - 1, (2 * y + 1) / side - 1));
}

/** `texel` is given shares of a frame, and of the loop. */
function frames(texel: (x: number, y: number, time: number) => Texel): Promise<Uint8Array> {
  return encodePng(16, 16 * FRAMES, (x, y) => texel(x / 16, (y % 16) / 16, (y >> 4) / FRAMES));
}

function flame(x: number, y: number, time: number): Texel {
  const top = 0.3 + 0.15 * Math.sin(TURN * (3 * x + time)) + 0.1 * Math.sin(TURN * (2 * x - time));
  return y < top ? [0, 0] : [mix(0xe04818, 0xffe070, stepped(between(y - top, 0, 0.6), 3)), 255];
}

function swirl(x: number, y: number, time: number): Texel {
  const wave = Math.sin(TURN * (x + y + time) + 2 * Math.sin(TURN * (x - y)));
  return [mix(0x4818a0, 0xb068f0, stepped((wave + 1) / 2, 3)), 190];
}

function carving(x: number, y: number): Texel {
  const isEye = y < 0.15 && y > 2 * Math.abs(Math.abs(x) - 0.36) - 0.6;
  const isMouth = Math.abs(y - 0.55 + 0.4 * x * x) < 0.13 && Math.abs(x) < 0.6;
  return [0x2a1404, isEye || isMouth ? 0 : 240];
}

function lens(x: number, y: number): Texel {
  const radius = Math.hypot(x, y);
  return radius < 0.8 ? [0, 0] : [radius < 0.86 ? 0xc89848 : 0, 255];
}

export async function files(): Promise<ExtraFiles> {
  const textures = {
    'misc/underwater.png': await square(16, (x, y) => [
      mix(0x2858b8, 0x88c0f8, stepped((Math.sin(TURN * y + 1.5 * Math.sin(Math.PI * x)) + 1) / 2, 3)),
      255,
    ]),
    'misc/vignette.png': await square(SIDE, (x, y) => [
      mix(0, 0xd0d0d0, stepped(between(Math.hypot(x, y), 0.6, 1.4), 15)),
      255,
    ]),
    'misc/vignette.png.mcmeta': BLURRED,
    'misc/pumpkinblur.png': await square(SIDE, carving),
    'misc/pumpkinblur.png.mcmeta': BLURRED,
    'misc/spyglass_scope.png': await square(2 * SIDE, lens),
    'misc/powder_snow_outline.png': await square(2 * SIDE, (x, y) => {
      const reach = Math.hypot(x ** 2, y ** 2) + 0.08 * Math.cos(28 * Math.atan2(y, x));
      return [0xdcf0ff, 220 * stepped(between(reach, 0.55, 1.1), 4)];
    }),
    'block/fire_1.png': await frames(flame),
    'block/fire_1.png.mcmeta': ANIMATED,
    'block/nether_portal.png': await frames(swirl),
    'block/nether_portal.png.mcmeta': ANIMATED,
  };
  return Object.fromEntries(
    Object.entries(textures).map(([path, file]) => [`assets/minecraft/textures/${path}`, file]),
  );
}
