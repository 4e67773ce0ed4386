import { child, type Model, sheet, textureSlots, unshaded } from '../models/model.ts';
import {
  alongAxis,
  type Block,
  BOOLEANS,
  children,
  column,
  cubeAll,
  FACINGS,
  facing,
  pillar,
  place,
  single,
  turn,
  variants,
} from './block.ts';

function lights(prefix: string): Block[] {
  const [torch, lantern] = [`${prefix}torch`, `${prefix}lantern`];
  return [
    single(torch, child('template_torch', { torch })),
    facing(`${prefix}wall_torch`, child('template_torch_wall', { torch }), 'east'),
    {
      name: lantern,
      blockstate: { variants: { 'hanging=false': place(lantern), 'hanging=true': place(`${lantern}_hanging`) } },
      models: children(lantern, { '': 'template_lantern', _hanging: 'template_hanging_lantern' }, { lantern }),
    },
  ];
}

function furnace(front: string): Model {
  return child('orientable', { front, side: 'furnace_side', top: 'furnace_top' });
}

function barrel(top: string): Model {
  return child('cube_bottom_top', { top, side: 'barrel_side', bottom: 'barrel_bottom' });
}

function craftingTable(): Model {
  const [front, side] = ['crafting_table_front', 'crafting_table_side'];
  return child('cube', {
    particle: front,
    down: 'oak_planks',
    up: 'crafting_table_top',
    north: front,
    west: front,
    south: side,
    east: side,
  });
}

export const FURNITURE_BLOCKS: readonly Block[] = [
  ...['', 'soul_'].flatMap(lights),
  cubeAll('glowstone'),
  cubeAll('sea_lantern'),
  cubeAll('magma_block', 'magma'),
  single('iron_chain', child('template_chain', { texture: 'iron_chain' }), alongAxis('iron_chain')),
  facing('ladder', {
    ambientocclusion: false,
    textures: textureSlots({ particle: 'ladder', texture: 'ladder' }),
    elements: [unshaded(sheet([0, 0, 15.25], [16, 16, 15.25], { texture: '#texture' }))],
  }),
  column('bookshelf', 'bookshelf', 'oak_planks'),
  single('crafting_table', craftingTable()),
  pillar('hay_block', 'hay_block_side', 'hay_block_top'),
  {
    name: 'furnace',
    blockstate: variants({ facing: FACINGS, lit: BOOLEANS }, (state) =>
      place(state.lit === 'true' ? 'furnace_on' : 'furnace', { y: turn('north', state.facing) }),
    ),
    models: { furnace: furnace('furnace_front'), furnace_on: furnace('furnace_front_on') },
  },
  {
    name: 'barrel',
    blockstate: variants({ facing: ['up', 'down', ...FACINGS], open: BOOLEANS }, (state) => {
      const rotation = FACINGS.includes(state.facing)
        ? { x: 90, y: turn('north', state.facing) }
        : { x: state.facing === 'down' ? 180 : 0 };
      return place(state.open === 'true' ? 'barrel_open' : 'barrel', rotation);
    }),
    models: { barrel: barrel('barrel_top'), barrel_open: barrel('barrel_top_open') },
  },
];
