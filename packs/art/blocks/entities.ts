import { specialIn } from '../../../src/assets/block-entities/specials.ts';
import { BLOCKS } from '../../../src/core/blocks/registry.ts';
import { box, type Element, shape, textureSlots } from '../models/model.ts';
import { type Block, FACINGS, place, single, turn, variants } from './block.ts';

const FORMAT = 97;

const PARTICLES: readonly (readonly [RegExp, string])[] = [
  [/ender_chest|^end_/, 'obsidian'],
  [/statue/, 'copper_block'],
  [/chest|banner/, 'oak_planks'],
  [/pot/, 'terracotta'],
  [/head|skull|conduit/, 'stone'],
];

function particleOf(name: string): string {
  return PARTICLES.find(([names]) => names.test(name))?.[1] ?? `${name.replace(/_?shulker_box/, '') || 'purple'}_wool`;
}

const WOOD = { all: '#particle' };
const post = (x: number): Element => box([x, 0, 6], [x + 2, 16, 10], WOOD);
const beam = (from: number, to: number): Element => box([from, 13, 7], [to, 15, 9], WOOD);

/** What a bell hangs from. The floor's is built to face north, and the others east. */
const BELL_SUPPORTS: Readonly<Record<string, readonly Element[]>> = {
  floor: [post(0), post(14), beam(2, 14)],
  ceiling: [box([7, 13, 7], [9, 16, 9], WOOD)],
  single_wall: [beam(3, 16)],
  double_wall: [beam(0, 16)],
};

const BELL: Block = {
  name: 'bell',
  blockstate: variants({ attachment: Object.keys(BELL_SUPPORTS), facing: FACINGS }, ({ attachment, facing }) =>
    place(`bell_${attachment}`, { y: turn(attachment === 'floor' ? 'north' : 'east', facing) }),
  ),
  models: Object.fromEntries(
    Object.entries(BELL_SUPPORTS).map(([name, elements]) => [`bell_${name}`, shape('dark_oak_planks', ...elements)]),
  ),
};

/** Blocks whose geometry is built in, so that a model gives little but their particles. */
export const ENTITY_BLOCKS: readonly Block[] = BLOCKS.filter(({ name }) => specialIn(FORMAT, name)).map(({ path }) =>
  path === 'bell' ? BELL : single(path, { textures: textureSlots({ particle: particleOf(path) }) }),
);
