import type { ExtraFiles } from '../extras.ts';
import { Canvas, type Ink, ink } from '../paint/canvas.ts';
import { grid } from '../paint/grid.ts';
import { asTexture } from '../paint/texture.ts';
import { renderTexture, type Style } from '../styles/style.ts';

// Indigo cloth, sewn with gold thread.
export const CLOTH = 0x232b4d;
export const THREAD = 0xf6c560;
const WHITE = 0xffffff;

/** A rectangle of one ink without its corner pixels. */
export function patch(width: number, height: number, fill: Ink | undefined, edge: Ink): Canvas {
  const canvas = new Canvas(width, height).fill(fill).outline(edge);
  for (const x of [0, width - 1]) for (const y of [0, height - 1]) canvas.set(x, y, undefined);
  return canvas;
}

/** A running stitch round a canvas, `inset` from its edges. It repeats every four pixels. */
export function stitched(canvas: Canvas, inset: number, thread: Ink): Canvas {
  const seam = new Canvas(canvas.width - 2 * inset, canvas.height - 2 * inset).outline(thread);
  const isStitch = (x: number, y: number): boolean => (y === 0 || y === seam.height - 1 ? x : y) % 4 > 1;
  return canvas.stamp(
    seam.retouch((old, x, y) => (isStitch(x, y) ? old : undefined)),
    inset,
    inset,
  );
}

function hotbar(): Canvas {
  const bar = patch(182, 22, ink(CLOTH, 0, 235), ink(CLOTH, -2)).shade(2, [1, 1, 180, 1]);
  for (let slot = 0; slot < 9; slot++) {
    bar.stamp(patch(18, 18, ink(CLOTH, -1, 170), ink(CLOTH, -2, 220)), 2 + 20 * slot, 2);
    if (slot === 0) continue;
    for (let y = 4; y < 18; y += 4) bar.fill(ink(THREAD, -3), [20 * slot, y, 1, 2]);
  }
  return bar;
}

function selection(): Canvas {
  const frame = patch(24, 24, undefined, ink(CLOTH, -2)).outline(ink(THREAD, -2), [2, 2, 20, 20]);
  return stitched(frame.stamp(patch(22, 22, undefined, ink(THREAD)), 1, 1), 1, ink(THREAD, 2)).crop([0, 0, 24, 23]);
}

function diamond(radius: number): Canvas {
  return new Canvas(9).paint((x, y) => {
    const distance = Math.abs(x - 4) + Math.abs(y - 4);
    if (distance > radius) return undefined;
    return distance === radius ? ink(0x101010) : ink(WHITE, y > 4 ? -2 : 0);
  });
}

function toast(height: number): Canvas {
  return stitched(patch(160, height, ink(CLOTH), ink(CLOTH, -2)), 2, ink(THREAD, -2));
}

/** Keeps twelve pixels clear round the text's own margin, as the layout expects. */
function tooltipPart(inset: number, draw: (side: number) => Canvas): Canvas {
  return new Canvas(100).stamp(draw(100 - 2 * inset), inset, inset);
}

const ARROW_UP = '...a... ..a6a.. .a666a. a66666a aaaaaaa';
const BOWTIE = '......... aa.....aa a3aa.aa3a a333a333a a3332333a a222a222a a2aa.aa2a aa.....aa .........';

export function nineSlice(width: number, height: number, border: number | object, more: object = {}): object {
  return { gui: { scaling: { type: 'nine_slice', width, height, border, ...more } } };
}

const SPRITES: Readonly<Record<string, readonly [Canvas, metadata?: object]>> = {
  'hud/hotbar': [hotbar()],
  'hud/hotbar_selection': [selection()],
  'hud/crosshair': [
    new Canvas(15).paint((x, y) => {
      const [near, far] = [Math.abs(x - 7), Math.abs(y - 7)].sort((a, b) => a - b);
      return near === 0 && far !== 1 && far < 5 ? ink(WHITE, 3) : undefined;
    }),
  ],
  'hud/locator_bar_background': [
    patch(12, 5, ink(CLOTH, 1, 220), ink(CLOTH, -2, 220)).fill(ink(CLOTH, 3), [2, 2, 8, 1]),
    nineSlice(12, 5, { left: 5, top: 1, right: 5, bottom: 1 }),
  ],
  'hud/locator_bar_arrow_up': [grid(ARROW_UP, THREAD, CLOTH)],
  'hud/locator_bar_arrow_down': [grid(ARROW_UP.split(' ').reverse().join(' '), THREAD, CLOTH)],
  ...Object.fromEntries([4, 3, 2, 1].map((radius, at) => [`hud/locator_bar_dot/default_${at}`, [diamond(radius)]])),
  'hud/locator_bar_dot/bowtie': [grid(BOWTIE, WHITE, CLOTH)],
  'tooltip/background': [
    tooltipPart(8, (side) => patch(side, side, ink(CLOTH, -1, 245), ink(CLOTH, -2, 245))),
    nineSlice(100, 100, 9),
  ],
  'tooltip/frame': [tooltipPart(9, (side) => stitched(new Canvas(side), 0, ink(THREAD, -2))), nineSlice(100, 100, 10)],
  'toast/advancement': [toast(32)],
  'toast/system': [
    toast(64).stamp(grid('.33. 3443 3443 .33. .33. .... .33. .33.', THREAD), 8, 10),
    nineSlice(160, 64, { left: 16, top: 28, right: 4, bottom: 4 }),
  ],
};

export async function files({ ramp }: Style): Promise<ExtraFiles> {
  const made: Record<string, Uint8Array | object> = {};
  for (const [name, [canvas, metadata]] of Object.entries(SPRITES)) {
    const path = `assets/minecraft/textures/gui/sprites/${name}.png`;
    made[path] = await renderTexture({ ...ramp, hueShift: 0 }, asTexture(canvas));
    if (metadata) made[`${path}.mcmeta`] = metadata;
  }
  return made;
}
