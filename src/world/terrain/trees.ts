import type { StateId } from '../../core/blocks/registry.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import { between, pick, type Random } from './noise.ts';

/** No tree reaches farther than this from its trunk. */
export const TREE_REACH = 6;

/** Takes a block by its offset from the foot of the trunk. */
export type Grow = (dx: number, dy: number, dz: number, state: StateId) => void;

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

interface Limbs {
  /** From the ground up. */
  trunk(height: number): void;
  /** Rises from the trunk at `dy`, a block outwards for each block up, and ends in a crown. */
  bough(dy: number, side: readonly [number, number], length: number, radii: readonly number[]): void;
  /** Round layers of leaves with ragged edges, the lowest first. */
  crown(dy: number, radii: readonly number[]): void;
}

function limbsOf(wood: string, grow: Grow, random: Random): Limbs {
  const [log, bark, leaves] = ['log', 'wood', 'leaves'].map((part) => stateOf(`${wood}_${part}`));
  const crownAt = (x: number, y: number, z: number, radii: readonly number[]): void => {
    for (const [layer, radius] of radii.entries()) {
      const reach = Math.floor(radius);
      for (let dz = -reach; dz <= reach; dz++) {
        for (let dx = -reach; dx <= reach; dx++) {
          if (Math.sqrt(dx * dx + dz * dz) <= radius - 0.35 * random()) grow(x + dx, y + layer, z + dz, leaves);
        }
      }
    }
  };
  return {
    trunk(height) {
      for (let dy = 0; dy < height; dy++) grow(0, dy, 0, log);
    },
    bough(dy, [dx, dz], length, radii) {
      for (let step = 1; step <= length; step++) grow(dx * step, dy + step - 1, dz * step, bark);
      crownAt(dx * length, dy + length - 1, dz * length, radii);
    },
    crown: (dy, radii) => crownAt(0, dy, 0, radii),
  };
}

type Species = (grow: Grow, random: Random) => void;

function species(
  wood: string,
  [least, most]: readonly [number, number],
  shape: (limbs: Limbs, height: number, random: Random) => void,
): Species {
  return (grow, random) => {
    const limbs = limbsOf(wood, grow, random);
    const height = between(random, least, most);
    limbs.trunk(height);
    shape(limbs, height, random);
  };
}

const CACTUS = stateOf('cactus');

export const TREES = {
  oak: species('oak', [5, 6], ({ crown }, height) => crown(height - 3, [2.5, 2.95, 2.4, 1.6])),
  birch: species('birch', [6, 8], ({ crown }, height) => crown(height - 4, [1.7, 2.6, 2.6, 1.8, 1.4])),
  bush: species('jungle', [1, 1], ({ crown }) => crown(0, [2.5, 1.6])),
  great_oak: species('oak', [8, 9], ({ crown, bough }, height, random) => {
    for (const side of SIDES) bough(between(random, 3, 5), side, between(random, 2, 3), [2.5, 2.7, 1.7]);
    crown(height - 2, [2.9, 3.4, 2.7, 1.6]);
  }),
  spruce: species('spruce', [7, 11], ({ crown }, height) => {
    const tiers = [0.5, 1.4, 0.5, 1.7, 1.4, 2.5, 1.5, 2.9, 1.8, 3.5];
    crown(2, tiers.slice(0, height).reverse());
  }),
  cherry: species('cherry', [5, 6], ({ crown, bough }, height, random) => {
    const first = between(random, 0, 3);
    for (const turn of [0, 2]) bough(height - between(random, 1, 2), SIDES[(first + turn) & 3], 2, [3.3, 3.6, 2.4]);
    crown(height, [3.4, 3.2, 2.2]);
  }),
  acacia: species('acacia', [3, 4], ({ bough }, height, random) => {
    const first = between(random, 0, 3);
    bough(height, SIDES[first], 3, [3.5, 2.3]);
    bough(height - 1, SIDES[(first + 2) & 3], 2, [2.6, 1.5]);
  }),
  jungle: species('jungle', [9, 16], ({ crown, bough }, height, random) => {
    bough(height - 5, pick(random, SIDES), 2, [2.5, 1.6]);
    crown(height - 1, [4.4, 3.6, 2.3]);
  }),
  cactus(grow, random) {
    for (let dy = between(random, 1, 2); dy >= 0; dy--) grow(0, dy, 0, CACTUS);
  },
} satisfies Record<string, Species>;

export type TreeKind = keyof typeof TREES;
