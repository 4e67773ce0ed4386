import { BLOCKS } from '../../../src/core/blocks/registry.ts';
import { DIRECTION_NAMES } from '../../../src/core/direction.ts';
import { DYES, WOODS } from '../materials.ts';
import { child, type Element, type Model, type Models, shape, type Uv, type Vector } from '../models/model.ts';
import { type Block, FACINGS, facing, numbers, place, single, turn, variants } from './block.ts';

// Blocks that have a plain model, in or on which code draws something. All are built to face south.

/** It may reach out of its block, and no neighbour hides it. */
export function slab(from: Vector, to: Vector, texture = '#particle'): Element {
  const [width, height, depth] = to.map((end, axis) => Math.min(16, Math.ceil(end - from[axis])));
  const uvs: readonly Uv[] = [
    [0, 0, width, depth],
    [0, 0, width, height],
    [0, 0, depth, height],
  ];
  return {
    from,
    to,
    faces: Object.fromEntries(DIRECTION_NAMES.map((side, at) => [side, { texture, uv: uvs[at >> 1] }])),
  };
}

/** `trim` is the texture of `#trim`. */
function trimmed(particle: string, trim: string, ...elements: Element[]): Model {
  return { ...child('block', { particle, trim }), ambientocclusion: false, elements };
}

const SIGN = [slab([0, 9.33, 7.33], [16, 17.33, 8.67]), slab([7.33, 0, 7.33], [8.67, 9.33, 8.67])];
const HANGING = [slab([1, 0, 7], [15, 10, 9]), ...[3, 12].map((x) => slab([x, 10, 7.5], [x + 1, 16, 8.5], '#trim'))];
const QUARTER = [0, 1, 2, 3];

function turned(name: string, elements: readonly Element[]): [string, Element[]][] {
  const rotation = (step: number): Element['rotation'] => ({ origin: [8, 8, 8], axis: 'y', angle: -22.5 * step });
  return QUARTER.map((step) => [
    `${name}_${step}`,
    elements.map((element) => ({ ...element, rotation: rotation(step) })),
  ]);
}

const WOODEN: readonly (readonly [string, readonly Element[]])[] = [
  ...turned('sign', SIGN),
  ...turned('hanging_sign', HANGING),
  ['wall_sign', [slab([0, 4.33, 0.33], [16, 12.33, 1.67])]],
  ['wall_hanging_sign', [...HANGING, slab([0, 14, 6], [16, 16.01, 10])]],
  ['shelf', [slab([0, 0, 0], [16, 16, 3]), slab([0, 0, 3], [16, 4, 5]), slab([0, 12, 3], [16, 16, 5])]],
];

/** The woods that our art lacks borrow the nearest. */
const LIKE: Readonly<Record<string, string>> = { bamboo: 'birch', crimson: 'mangrove', warped: 'spruce' };

function woodenBlock(name: string): Block[] {
  const [, own, kind] = name.match(/^(\w+?)_((?:wall_)?(?:hanging_)?sign|shelf)$/) ?? [];
  if (!kind) return [];
  const wood = own in WOODS ? own : (LIKE[own] ?? 'oak');
  const isTurned = kind === 'sign' || kind === 'hanging_sign';
  const parents = isTurned ? QUARTER.map((step) => `${kind}_${step}`) : [kind];
  const models = Object.fromEntries(
    parents.map((parent) => [`${wood}_${parent}`, child(`template_${parent}`, { particle: `${wood}_planks` })]),
  );
  const blockstate = isTurned
    ? variants({ rotation: numbers(0, 15) }, ({ rotation }) =>
        place(`${wood}_${kind}_${Number(rotation) % 4}`, { y: 90 * (Number(rotation) >> 2) }),
      )
    : variants({ facing: FACINGS }, (state) => place(`${wood}_${kind}`, { y: turn('south', state.facing) }));
  return [{ name, blockstate, models }];
}

const legs = (z: number): Element[] => [0, 13].map((x) => slab([x, 0, z], [x + 3, 3, z + 3], '#trim'));
const BED_HEAD = [slab([0, 3, 0], [16, 9, 16]), slab([2, 9, 9], [14, 10, 15], '#pillow'), ...legs(13)];
const BED_PARTS = {
  head: BED_HEAD,
  foot: [slab([0, 3, 0], [16, 9, 16]), ...legs(0)],
  inventory: [
    slab([2, 3, -4], [14, 8, 18]),
    slab([3, 8, 12], [13, 9, 17], '#pillow'),
    slab([3, 1, -3], [13, 3, 17], '#trim'),
  ],
};

function bed(color: string, particle = `${color}_wool`): Block {
  const name = `${color}_bed`;
  const models = Object.keys(BED_PARTS).map((part) => [`${name}_${part}`, child(`template_bed_${part}`, { particle })]);
  const blockstate = variants({ facing: FACINGS, part: ['head', 'foot'] }, (state) =>
    place(`${name}_${state.part}`, { y: turn('south', state.facing) }),
  );
  return { name, blockstate, models: Object.fromEntries(models) };
}

export const FIXTURE_MODELS: Models = Object.fromEntries([
  ...WOODEN.map(([name, elements]) => [`template_${name}`, trimmed('oak_planks', 'coal_block', ...elements)]),
  ...Object.entries(BED_PARTS).map(([part, elements]) => [
    `template_bed_${part}`,
    { ...child('block', { particle: 'red_wool', trim: 'oak_planks', pillow: 'white_wool' }), elements },
  ]),
]);

/** A floor, a roof and four posts. */
function cage(name: string, texture: string): Block {
  const posts = [0, 15].flatMap((x) => [0, 15].map((z) => slab([x, 1, z], [x + 1, 15, z + 1])));
  return single(name, shape(texture, slab([0, 0, 0], [16, 1, 16]), slab([0, 15, 0], [16, 16, 16]), ...posts));
}

function campfire(name: string, embers: string): Block {
  const logs = [1, 11].flatMap((at) => [slab([at, 0, 0], [at + 4, 4, 16]), slab([0, 3, at], [16, 7, at + 4])]);
  return facing(name, trimmed('oak_log', embers, slab([5, 0, 1], [11, 2, 15], '#trim'), ...logs), 'south');
}

const DESK: Element = {
  ...slab([0, 12, 0.5], [16, 15.5, 13.5]),
  rotation: { origin: [8, 8, 8], axis: 'x', angle: 22.5 },
};

export const FIXTURE_BLOCKS: readonly Block[] = [
  ...BLOCKS.flatMap(({ path }) => woodenBlock(path)),
  ...Object.keys(DYES).map((color) => bed(color)),
  bed('straw', 'hay_block_side'),
  cage('trial_spawner', 'copper_block'),
  cage('vault', 'tuff_bricks'),
  campfire('campfire', 'magma'),
  campfire('soul_campfire', 'diamond_block'),
  facing('lectern', shape('oak_planks', slab([0, 0, 0], [16, 2, 16]), slab([4, 2, 4], [12, 13, 12]), DESK), 'south'),
  single(
    'enchanting_table',
    trimmed('obsidian', 'red_wool', slab([0, 0, 0], [16, 10, 16]), slab([0, 10, 0], [16, 12, 16], '#trim')),
  ),
  single(
    'beacon',
    trimmed('diamond_block', 'obsidian', slab([3, 3, 3], [13, 14, 13]), slab([1, 0, 1], [15, 3, 15], '#trim')),
  ),
];
