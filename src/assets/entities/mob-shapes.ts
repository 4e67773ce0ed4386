import { box, type ModelBox, type Part, type Shape } from './boxes.ts';
import type { Point } from './piece.ts';

const mirrored = { mirrored: true };
const LYING: Point = [90, 0, 0];

function layered(inner: ModelBox, outerUv: ModelBox['uv'], inflation = 0.25): ModelBox[] {
  return [inner, { ...inner, uv: outerUv, inflation }];
}

export function playerShape(armWidth: 3 | 4): Shape {
  const arm: Point = [armWidth, 12, 4];
  return {
    sheet: [64, 64],
    parts: {
      head: { pivot: [0, 24, 0], boxes: layered(box([0, 0], [8, 8, 8], [-4, 24, -4]), [32, 0], 0.5) },
      body: { pivot: [0, 24, 0], boxes: layered(box([16, 16], [8, 12, 4], [-4, 12, -2]), [16, 32]) },
      rightArm: { pivot: [-5, 22, 0], boxes: layered(box([40, 16], arm, [-4 - armWidth, 12, -2]), [40, 32]) },
      leftArm: { pivot: [5, 22, 0], boxes: layered(box([32, 48], arm, [4, 12, -2]), [48, 48]) },
      rightLeg: { pivot: [-1.9, 12, 0], boxes: layered(box([0, 16], [4, 12, 4], [-3.9, 0, -2]), [0, 32]) },
      leftLeg: { pivot: [1.9, 12, 0], boxes: layered(box([16, 48], [4, 12, 4], [-0.1, 0, -2]), [0, 48]) },
    },
  };
}

const WIDE = playerShape(4).parts;

function bare(part: Part, like?: Part): Part {
  const [inner] = part.boxes;
  return { ...part, boxes: [like ? { ...inner, uv: like.boxes[0].uv, mirrored: true } : inner] };
}

export const ZOMBIE: Shape = {
  sheet: [64, 64],
  parts: {
    head: WIDE.head,
    body: bare(WIDE.body),
    rightArm: bare(WIDE.rightArm),
    leftArm: bare(WIDE.leftArm, WIDE.rightArm),
    rightLeg: bare(WIDE.rightLeg),
    leftLeg: bare(WIDE.leftLeg, WIDE.rightLeg),
  },
};

function armour(inflations: Readonly<Record<string, number>>): Shape {
  const parts = Object.entries(inflations).map(([name, more]) => {
    const part = ZOMBIE.parts[name];
    return [
      name,
      { ...part, boxes: part.boxes.map((each) => ({ ...each, inflation: Number(each.inflation ?? 0) + more })) },
    ];
  });
  return { sheet: [64, 32], parts: Object.fromEntries(parts) };
}

export const ARMOUR = {
  head: armour({ head: 1 }),
  chest: armour({ body: 1, rightArm: 1, leftArm: 1 }),
  legs: armour({ body: 0.5, rightLeg: 0.4, leftLeg: 0.4 }),
  feet: armour({ rightLeg: 0.9, leftLeg: 0.9 }),
} as const;
export type ArmourSlot = keyof typeof ARMOUR;

/** Four legs, 4 pixels thick, whose middles are `spread` from the centre line. */
function legs(height: number, spread: number, rows: readonly number[], mirrorsLeft: boolean): Part {
  const leg = (x: number, z: number): ModelBox =>
    box([0, 16], [4, height, 4], [x - 2, 0, z - 2], { mirrored: mirrorsLeft && x > 0 });
  return { boxes: rows.flatMap((z) => [leg(-spread, z), leg(spread, z)]) };
}

export const CREEPER: Shape = {
  sheet: [64, 32],
  parts: {
    head: { pivot: [0, 18, 0], boxes: [box([0, 0], [8, 8, 8], [-4, 18, -4])] },
    body: { boxes: [box([16, 16], [8, 12, 4], [-4, 6, -2])] },
    legs: legs(6, 2, [4, -4], false),
  },
};

export function pigShape(hasVariants: boolean): Shape {
  return {
    sheet: [64, hasVariants ? 64 : 32],
    parts: {
      head: { pivot: [0, 12, 6], boxes: [box([0, 0], [8, 8, 8], [-4, 8, 6]), box([16, 16], [4, 3, 1], [-2, 9, 14])] },
      body: { pivot: [0, 13, -2], rest: LYING, boxes: [box([28, 8], [10, 16, 8], [-5, 7, -3])] },
      legs: legs(6, 3, [5, -7], true),
    },
  };
}

export function cowShape(hasVariants: boolean): Shape {
  const horns = [-5, 4].map((x) => box([22, 0], [1, 3, 1], [x, 22, hasVariants ? 12 : 11]));
  const muzzle = hasVariants ? [box([1, 33], [6, 3, 1], [-3, 16, 14])] : [];
  const body = [box([18, 4], [12, 18, 10], [-6, 11, -5]), box([52, 0], [4, 6, 1], [-2, 11, 5])];
  return {
    sheet: [64, hasVariants ? 64 : 32],
    parts: {
      head: { pivot: [0, 20, 8], boxes: [box([0, 0], [8, 8, 6], [-4, 16, 8]), ...horns, ...muzzle] },
      body: { pivot: [0, 19, -2], rest: LYING, boxes: body },
      legs: legs(12, 4, [hasVariants ? 5 : 6, -7], true),
    },
  };
}

export const ARMOUR_STAND: Shape = {
  sheet: [64, 64],
  parts: {
    head: { pivot: [0, 23, 0], boxes: [box([0, 0], [2, 7, 2], [-1, 23, -1])] },
    body: {
      pivot: [0, 24, 0],
      boxes: [
        box([0, 26], [12, 3, 3], [-6, 21, -1.5]),
        box([16, 0], [2, 7, 2], [-3, 14, -1]),
        box([48, 16], [2, 7, 2], [1, 14, -1]),
        box([0, 48], [8, 2, 2], [-4, 12, -1]),
      ],
    },
    rightArm: { pivot: [-5, 22, 0], rest: [-15, 0, -10], boxes: [box([24, 0], [2, 12, 2], [-7, 12, -1])] },
    leftArm: { pivot: [5, 22, 0], rest: [-10, 0, 10], boxes: [box([32, 16], [2, 12, 2], [5, 12, -1], mirrored)] },
    rightLeg: { pivot: [-1.9, 12, 0], rest: [1, 0, -1], boxes: [box([8, 0], [2, 11, 2], [-2.9, 1, -1])] },
    leftLeg: { pivot: [1.9, 12, 0], rest: [-1, 0, 1], boxes: [box([40, 16], [2, 11, 2], [0.9, 1, -1], mirrored)] },
    plate: { boxes: [box([0, 32], [12, 1, 12], [-6, 0, -6])] },
  },
};
