import { MOON_PHASES } from '../../../src/assets/sky/celestials.ts';
import { pathOf } from '../../../src/core/identifier.ts';
import { randomAt } from '../../../src/world/terrain/noise.ts';
import type { ExtraFiles } from '../extras.ts';
import { mix } from '../paint/color.ts';
import { encodePng } from '../paint/png.ts';

const FOLDER = 'assets/minecraft/textures/environment';
const CLOUD_SIDE = 128;
const CLOUD_COUNT = 330;
const MIDDLE = 15.5;
const MOON_RADIUS = 5.2;
const CRATERS = new Set(['13,13', '14,13', '13,14', '17,12', '18,16', '17,17', '18,17', '14,18', '12,16']);

/** Each cloud is a few overlapping rectangles, which wrap round the edges. */
function clouds(): Promise<Uint8Array> {
  const random = randomAt(7, 0, 0);
  const below = (limit: number): number => Math.floor(random() * limit);
  const cells = new Set<number>();
  for (let cloud = 0; cloud < CLOUD_COUNT; cloud++) {
    const [x, y] = [below(CLOUD_SIDE), below(CLOUD_SIDE)];
    for (let part = below(4); part >= 0; part--) {
      const [left, top, width, height] = [x + below(4), y + below(3), 2 + below(4), 1 + below(3)];
      for (let at = 0; at < width * height; at++) {
        cells.add(((top + Math.floor(at / width)) % CLOUD_SIDE) * CLOUD_SIDE + ((left + (at % width)) % CLOUD_SIDE));
      }
    }
  }
  return encodePng(CLOUD_SIDE, CLOUD_SIDE, (x, y) => [0xffffff, cells.has(y * CLOUD_SIDE + x) ? 255 : 0]);
}

// The sun and the moon are added to the sky, so black is clear.

function sun(): Promise<Uint8Array> {
  return encodePng(32, 32, (x, y) => {
    const distance = Math.hypot(x - MIDDLE, y - MIDDLE);
    if (distance < 4.7) return [distance < 3.6 ? 0xfffbd8 : 0xffd860, 255];
    return [mix(0, 0xc07820, Math.max(0, 1 - Math.floor(distance - 3.7) / 10) ** 3), 255];
  });
}

/** `turn` runs from 0 at the full moon to 1 at the next. */
function moon(turn: number): Promise<Uint8Array> {
  const angle = turn * 2 * Math.PI;
  return encodePng(32, 32, (x, y) => {
    const [across, down] = [(x - MIDDLE) / MOON_RADIUS, (y - MIDDLE) / MOON_RADIUS];
    const distance = Math.hypot(across, down);
    if (distance > 1) return [mix(0, 0x182038, Math.max(0, 2 - distance) ** 2 * (0.5 + Math.cos(angle) / 2)), 255];
    const isLit = Math.sqrt(1 - distance ** 2) * Math.cos(angle) - across * Math.sin(angle) > 0;
    return [isLit ? (CRATERS.has(`${x},${y}`) ? 0x98a0b0 : 0xdde2e8) : 0x141828, 255];
  });
}

/** Marks of one shape, strewn over a clear sheet that repeats. */
function strewn(
  seed: number,
  count: number,
  color: number,
  shape: readonly (readonly number[])[],
): Promise<Uint8Array> {
  const random = randomAt(seed, 0, 0);
  const [width, height] = [32, 128];
  const alphas = new Map<number, number>();
  for (let mark = 0; mark < count; mark++) {
    const [x, y] = [Math.floor(random() * width), Math.floor(random() * height)];
    for (const [dx, dy, alpha] of shape) alphas.set(((y + dy) % height) * width + ((x + dx) % width), alpha);
  }
  return encodePng(width, height, (x, y) => [color, alphas.get(y * width + x) ?? 0]);
}

const DROP = [60, 100, 140, 180, 220].map((alpha, dy) => [0, dy, alpha]);
const FLAKE = [
  [1, 1, 255],
  [0, 1, 150],
  [2, 1, 150],
  [1, 0, 150],
  [1, 2, 150],
];

/** Bright, as the game draws it at a sixth of its strength. */
function endSky(): Promise<Uint8Array> {
  return encodePng(64, 64, (x, y) => [mix(0x403058, 0xb098d0, randomAt(3, x, y)() ** 2), 255]);
}

export async function files(): Promise<ExtraFiles> {
  const images: Record<string, Uint8Array> = {
    [`${FOLDER}/clouds.png`]: await clouds(),
    [`${FOLDER}/rain.png`]: await strewn(1, 22, 0x5c84d8, DROP),
    [`${FOLDER}/snow.png`]: await strewn(2, 14, 0xffffff, FLAKE),
    [`${FOLDER}/end_sky.png`]: await endSky(),
    [`${FOLDER}/celestial/sun.png`]: await sun(),
  };
  for (const [day, phase] of MOON_PHASES.entries()) {
    images[`${FOLDER}/celestial/${pathOf(phase)}.png`] = await moon(day / MOON_PHASES.length);
  }
  return images;
}
