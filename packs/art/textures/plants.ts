import { STEM, TINTABLE } from '../materials.ts';
import { Canvas, ink } from '../paint/canvas.ts';
import { type Color, mix } from '../paint/color.ts';
import { grid, points } from '../paint/grid.ts';
import { planted } from '../paint/painters.ts';
import { animated, forEachOf, type Texture, type Textures, tinted } from '../paint/texture.ts';
import { sprig, tallPlant } from './flowers.ts';

/** Each blade's root, its share of the full height, and how far its tip leans. The first ones stand behind. */
const BLADES = [
  [3, 0.75, -2],
  [8, 0.9, 2],
  [12, 0.7, 2],
  [6, 1, -2],
  [2, 0.4, -2],
  [10, 0.8, 1],
  [5, 0.55, -1],
  [13, 0.4, 2],
  [8, 0.5, -1],
];

function tuft(color: Color, tallest: number, height = 16): Canvas {
  const canvas = new Canvas(16, height);
  BLADES.forEach(([root, share, lean], index) => {
    const length = Math.ceil(tallest * share);
    for (let step = 0; step < length; step++) {
      const along = step / length;
      const [x, y] = [root + Math.round(lean * along * along), height - 1 - step];
      const tone = Math.round(along * 3) - (index < 4 ? 3.4 : 2.2);
      canvas.set(x, y, ink(color, tone));
      if (along < 0.4 && index % 2) canvas.set(x + 1, y, ink(color, tone - 1));
    }
  });
  return canvas;
}

/** Pairs of fronds that arch out from one stalk, longer toward the ground. */
function fern(height: number): Canvas {
  const canvas = new Canvas(16, height).fill(ink(TINTABLE, -1.5), [7, 2, 1, height - 2]);
  for (let y = 4; y < height - 1; y += 3) {
    const reach = Math.min(7, Math.round(1 + (y * 8) / height));
    for (let step = 1; step <= reach; step++) {
      const row = y - Math.round(1.6 * Math.sin((step / reach) * 2.4));
      for (const x of [7 - step, 7 + step]) {
        canvas.set(x, row, ink(TINTABLE, x < 7 ? 1 : 0.3));
        if (step % 2 && step < reach) canvas.set(x, row + 1, ink(TINTABLE, -1.3));
      }
    }
  }
  return canvas;
}

function swaying(plant: Canvas): Texture {
  return animated(8, { frametime: 6 }, (frame) =>
    new Canvas().paint((x, y) => plant.get(x + Math.round(0.7 * Math.sin(2 * Math.PI * (y / 16 + frame / 8))), y)),
  );
}

function kelp(top: number): Canvas {
  const green = 0x5a8a2e;
  return new Canvas()
    .scatter(grid('54... 443.. .3332 ...21', green), points('2,4 2,12'))
    .scatter(grid('...43 ..432 3322. 21...', green), points('9,0 9,8'))
    .stamp(grid('31', green).crop([0, 0, 2, 16]), 7, 0)
    .fill(undefined, [0, 0, 16, top]);
}

function wheat(stage: number): Canvas {
  const color = mix(0x5aa336, 0xd9b54a, Math.max(0, stage - 3) / 4);
  const canvas = new Canvas();
  for (const [x, shorter] of points('1,2 4,0 7,3 10,1 13,2')) {
    const length = Math.max(2, Math.round(3 + stage * 1.7) - shorter);
    canvas.fill(ink(color, -1), [x, 16 - length, 1, length]).set(x + 1, 16 - Math.ceil(length / 2), ink(color));
    if (stage > 3) canvas.stamp(grid('.5. 54. .43 43. .32', color), x - 1, 16 - length);
  }
  return canvas;
}

function rootCrop(name: string, root: Color, tops: string): Textures {
  const stage = (index: number): Canvas => {
    const leaves = grid(tops, STEM);
    const shown = leaves.crop([0, 0, leaves.width, 2 + index * 2]);
    const canvas = new Canvas();
    for (const left of [0, 5, 11]) {
      canvas.stamp(shown, left, 15 - shown.height);
      if (index === 3) canvas.stamp(grid('443 332 .2.', root), left + 1, 13);
    }
    return canvas;
  };
  return Object.fromEntries([0, 1, 2, 3].map((index) => [`${name}_stage${index}`, stage(index)]));
}

const DEAD_BUSH = `
  ......4.......
  ..4...3...4...
  ..3..3...3..4.
  4..3.3...3.3..
  .3..32..3.3...
  ..33.2..32....
  ....32.32...3.
  .....232..33..
  ..33..2.22....
  ....22221.....
  ......21......
  ......21......`;

const LILY_PAD = `
  .....444443.....
  ...4443333332...
  ..443343343332..
  .44333343333332.
  .43433343334332.
  4333443434433332
  4333334443333332
  4344444544444332
  433333434....332
  4333443343......
  .43433343332....
  .333333433332...
  ..333334333321..
  ...2233333221...
  .....222211.....`;

function cobweb(): Canvas {
  return new Canvas().paint((x, y) => {
    const [across, down] = [Math.abs(x - 7), Math.abs(y - 7)];
    if (across === down || across === 0 || down === 0) return ink(0xe6e9ee);
    const ring = Math.max(across, down) + Math.floor(Math.min(across, down) / 2);
    return ring === 4 || ring === 7 ? ink(0xe6e9ee, -1.5) : undefined;
  });
}

const SEAWEED = 0x3d8f3c;
const CANE = grid('43 43 42 42 32 10 55 43', 0xc4c4c4).crop([0, 0, 2, 16]);

export const PLANT_TEXTURES: Textures = {
  short_grass: tinted(sprig(tuft(TINTABLE, 12))),
  fern: tinted(sprig(fern(16))),
  ...forEachOf(
    { ...tallPlant('tall_grass', tuft(TINTABLE, 28, 32)), ...tallPlant('large_fern', fern(32)) },
    (name, half) => ({ [name]: tinted(half) }),
  ),
  sugar_cane: tinted(
    new Canvas()
      .scatter(CANE, points('2,0 7,3 12,6'))
      .scatter(grid('..4 43. 2..', TINTABLE), points('4,3 9,6 4,11'))
      .stamp(grid('4. .3', TINTABLE), 10, 1),
  ),
  vine: tinted(
    new Canvas()
      .scatter(grid('1. 1. 1. 1. .1 .1 .1 .1', TINTABLE).crop([0, 0, 2, 16]), points('2,0 7,3 12,6'))
      .scatter(grid('54.4 4432 .321 ..1.', TINTABLE), points('0,1 6,4 11,0 2,8 12,8 7,12')),
  ),
  lily_pad: tinted(planted(grid(LILY_PAD, 0xc8c8c8))),
  dead_bush: sprig(grid(DEAD_BUSH, 0x8f6535)),
  cobweb: cobweb(),
  kelp: swaying(kelp(4)),
  kelp_plant: swaying(kelp(0)),
  seagrass: swaying(tuft(SEAWEED, 13)),
  ...forEachOf(tallPlant('tall_seagrass', tuft(SEAWEED, 30, 32)), (name, half) => ({
    [name]: swaying(half.frames[0]),
  })),
  ...Object.fromEntries(Array.from({ length: 8 }, (_, stage) => [`wheat_stage${stage}`, wheat(stage)])),
  ...rootCrop('carrots', 0xee8420, '4.5.4 .343. 4.3.3 .332. 3.2.2 .222. ..2.. ..1..'),
  ...rootCrop('potatoes', 0xc9a35c, '.443. 43332 .2.21 44.3. 33243 .2221 ..2.. ..1..'),
};
