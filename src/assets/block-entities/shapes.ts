import { box, type Shape } from '../entities/boxes.ts';

const flipped = { flipped: true };
const mirrored = { mirrored: true };

function chest(width: number, left: number, latchWidth: number, latchLeft: number): Shape {
  const lid = box([0, 0], [width, 5, 14], [left, 9, -7], flipped);
  return {
    sheet: [64, 64],
    parts: {
      base: { boxes: [box([0, 19], [width, 10, 14], [left, 0, -7], flipped)] },
      lid: { pivot: [0, 9, -7], boxes: [lid, box([0, 0], [latchWidth, 4, 1], [latchLeft, 7, 7], flipped)] },
    },
  };
}

export const CHESTS = { single: chest(14, -7, 2, -1), right: chest(15, -7, 1, 7), left: chest(15, -8, 1, -8) } as const;

export const SHULKER_BOX: Shape = {
  sheet: [64, 64],
  parts: {
    base: { boxes: [box([0, 28], [16, 8, 16], [-8, 0, -8])] },
    lid: { boxes: [box([0, 0], [16, 12, 16], [-8, 4, -8])] },
  },
};

export const BANNER: Shape = {
  sheet: [64, 64],
  parts: {
    pole: { boxes: [box([44, 0], [2, 42, 2], [-1, 0, -1])] },
    bar: { boxes: [box([0, 42], [20, 2, 2], [-10, 42, -1])] },
    cloth: { pivot: [0, 44, 0], rest: [-2.25, 0, 0], boxes: [box([0, 0], [20, 40, 1], [-10, 4, 1])] },
  },
};

/** About its grip. */
export const SHIELD: Shape = {
  sheet: [64, 64],
  parts: {
    plate: { boxes: [box([0, 0], [12, 22, 1], [-6, -11, 1])] },
    handle: { boxes: [box([26, 0], [2, 6, 6], [-1, -3, -5])] },
  },
};

/** About the root of its prongs. */
export const TRIDENT: Shape = {
  sheet: [32, 32],
  parts: {
    shaft: { boxes: [box([0, 6], [1, 25, 1], [-0.5, -27, -0.5]), box([4, 0], [3, 2, 1], [-1.5, -2, -0.5])] },
    prongs: {
      boxes: [
        box([4, 3], [1, 4, 1], [-2.5, -1, -0.5]),
        box([0, 0], [1, 4, 1], [-0.5, 0, -0.5]),
        box([4, 3], [1, 4, 1], [1.5, -1, -0.5], mirrored),
      ],
    },
  },
};

/** Shut, as it is while it has no frame round it. */
export const CONDUIT: Shape = {
  sheet: [32, 16],
  parts: { shell: { boxes: [box([0, 0], [6, 6, 6], [-3, 5, -3], flipped)] } },
};

export const BELL: Shape = {
  sheet: [32, 32],
  parts: {
    body: { boxes: [box([0, 0], [6, 7, 6], [-3, 6, -3], flipped), box([0, 13], [8, 2, 8], [-4, 4, -4], flipped)] },
  },
};

export const POT: Shape = {
  sheet: [32, 32],
  parts: {
    neck: {
      boxes: [
        box([0, 0], [8, 3, 8], [-4, 17, -4], { inflation: -0.1 }),
        box([0, 5], [6, 1, 6], [-3, 16, -3], { inflation: 0.2 }),
      ],
    },
    ends: { boxes: [16, 0].map((y) => box([-14, 13], [14, 0, 14], [-7, y, -7], flipped)) },
  },
};

/** The front one. */
export const POT_WALL: Shape = {
  sheet: [16, 16],
  parts: { wall: { boxes: [box([1, 0], [14, 16, 0], [-7, 0, 7], { only: 'front' })] } },
};

const HEAD = box([0, 0], [8, 8, 8], [-4, 0, -4]);

export const SKULL: Shape = { sheet: [64, 32], parts: { head: { boxes: [HEAD] } } };

export const HEAD_WITH_HAT: Shape = {
  sheet: [64, 64],
  parts: { head: { boxes: [HEAD, { ...HEAD, uv: [32, 0], inflation: 0.25 }] } },
};

export const PIGLIN_HEAD: Shape = {
  sheet: [64, 64],
  parts: {
    head: { boxes: [box([0, 0], [10, 8, 8], [-5, 0, -4])] },
    snout: { boxes: [box([31, 1], [4, 4, 1], [-2, 0, 4])] },
    tusks: { boxes: [box([2, 0], [1, 2, 1], [-3, 0, 4]), box([2, 4], [1, 2, 1], [2, 0, 4])] },
    rightEar: { pivot: [-4.5, 6, 0], rest: [0, 0, -40], boxes: [box([39, 6], [1, 5, 4], [-5.5, 1, -2])] },
    leftEar: { pivot: [4.5, 6, 0], rest: [0, 0, 40], boxes: [box([51, 6], [1, 5, 4], [4.5, 1, -2])] },
  },
};

export const DRAGON_HEAD: Shape = {
  sheet: [256, 256],
  parts: {
    head: { boxes: [box([112, 30], [16, 16, 16], [-8, 0, -6])] },
    snout: { boxes: [box([176, 44], [12, 5, 16], [-6, 4, 8])] },
    jaw: { pivot: [0, 4, 8], rest: [11.5, 0, 0], boxes: [box([176, 65], [12, 4, 16], [-6, 0, 8])] },
    horns: { boxes: [box([0, 0], [2, 4, 6], [-5, 16, -2], mirrored), box([0, 0], [2, 4, 6], [3, 16, -2])] },
    nostrils: { boxes: [box([112, 0], [2, 2, 4], [-5, 9, 18], mirrored), box([112, 0], [2, 2, 4], [3, 9, 18])] },
  },
};
