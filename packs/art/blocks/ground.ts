import { box, child, fullBox, type Model, type Slots, textureSlots } from '../models/model.ts';
import { type Block, cubeAll, numbers, place, quarterTurns, scattered, single, variants } from './block.ts';

function onDirt(top: string, side: string): Slots {
  return { particle: 'dirt', bottom: 'dirt', top, side };
}

function turf(name: string, model: Model): Block {
  return single(name, model, {
    variants: { 'snowy=false': quarterTurns(name), 'snowy=true': place('grass_block_snow') },
  });
}

const GRASS_BLOCK = turf('grass_block', {
  ...child('block', { ...onDirt('grass_block_top', 'grass_block_side'), overlay: 'grass_block_side_overlay' }),
  elements: [
    fullBox({ down: '#bottom', up: { texture: '#top', tintindex: 0 }, sides: '#side' }),
    fullBox({ sides: { texture: '#overlay', tintindex: 0 } }),
  ],
});

function sunken(top: string, side: string): Model {
  return child('template_cube_bottom_top_indented', onDirt(top, side));
}

const SNOW: Block = {
  name: 'snow',
  blockstate: variants({ layers: numbers(1, 8) }, ({ layers }) =>
    place(layers === '8' ? 'snow_block' : `snow_height${Number(layers) * 2}`),
  ),
  models: Object.fromEntries(
    [2, 4, 6, 8, 10, 12, 14].map((height) => [
      `snow_height${height}`,
      {
        ...child('thin_block', { particle: 'snow', texture: 'snow' }),
        elements: [box([0, 0, 0], [16, height, 16], { all: '#texture' })],
      },
    ]),
  ),
};

export const GROUND_BLOCKS: readonly Block[] = [
  {
    ...GRASS_BLOCK,
    models: { ...GRASS_BLOCK.models, grass_block_snow: child('cube_bottom_top', onDirt('snow', 'grass_block_snow')) },
  },
  ...['podzol', 'mycelium'].map((name) => turf(name, child('cube_bottom_top', onDirt(`${name}_top`, `${name}_side`)))),
  ...['dirt', 'sand', 'red_sand'].map((name) => scattered(name)),
  scattered('dirt_path', sunken('dirt_path_top', 'dirt_path_side')),
  {
    name: 'farmland',
    blockstate: variants({ moisture: numbers(0, 7) }, ({ moisture }) =>
      place(moisture === '7' ? 'farmland_moist' : 'farmland'),
    ),
    models: { farmland: sunken('farmland', 'dirt'), farmland_moist: sunken('farmland_moist', 'dirt') },
  },
  ...['coarse_dirt', 'gravel', 'clay', 'mud', 'moss_block', 'ice', 'packed_ice', 'blue_ice'].map((name) =>
    cubeAll(name),
  ),
  single('moss_carpet', child('carpet', { wool: 'moss_block' })),
  SNOW,
  cubeAll('snow_block', 'snow'),
  // The renderer builds a fluid's faces itself.
  ...['water', 'lava'].map((name) => single(name, { textures: textureSlots({ particle: `${name}_still` }) })),
];
