import { WOODS } from '../materials.ts';
import { box, child, type Face, fullBox, type Model, sheet, textureSlots, unshaded } from '../models/model.ts';
import {
  type Block,
  column,
  FACINGS,
  facing,
  numbers,
  type Part,
  place,
  scattered,
  single,
  turn,
  variants,
} from './block.ts';

const POTTABLE = [
  ...`dandelion poppy cornflower oxeye_daisy allium azure_bluet blue_orchid lily_of_the_valley red_tulip orange_tulip
    white_tulip pink_tulip red_mushroom brown_mushroom dead_bush`.split(/\s+/),
  ...Object.keys(WOODS).flatMap((wood) => (wood === 'mangrove' ? [] : `${wood}_sapling`)),
];

function tall(name: string, parent: string, slot = 'cross'): Block {
  const [bottom, top] = [`${name}_bottom`, `${name}_top`];
  return {
    name,
    blockstate: { variants: { 'half=lower': place(bottom), 'half=upper': place(top) } },
    models: { [bottom]: child(parent, { [slot]: bottom }), [top]: child(parent, { [slot]: top }) },
  };
}

/** `stages` has the stage to show at each age. */
function crop(name: string, stages: string): Block {
  const models = [...stages].map((stage) => `${name}_stage${stage}`);
  return {
    name,
    blockstate: variants({ age: numbers(0, stages.length - 1) }, ({ age }) => place(models[Number(age)])),
    models: Object.fromEntries(models.map((model) => [model, child('crop', { crop: model })])),
  };
}

function vine(): Block {
  const bare = Object.fromEntries([...FACINGS, 'up'].map((side) => [side, 'false']));
  // A vine that clings to nothing shows on every side, so that it can be seen at all.
  const multipart = [...FACINGS, 'up'].map(
    (side): Part => ({
      when: { OR: [{ [side]: 'true' }, bare] },
      apply: place('vine', side === 'up' ? { x: 270 } : { y: turn('north', side) }),
    }),
  );
  const model: Model = {
    ambientocclusion: false,
    textures: textureSlots({ particle: 'vine', vine: 'vine' }),
    elements: [unshaded(sheet([0, 0, 0.75], [16, 16, 0.75], { texture: '#vine', tintindex: 0 }))],
  };
  return single('vine', model, { multipart });
}

const PAD: Face = { texture: '#texture', tintindex: 0 };

/** The sides are set in by a pixel and run the full width, so the spines at their edges stick out. */
const CACTUS: Model = {
  ...child('block', { particle: 'cactus_side', side: 'cactus_side', top: 'cactus_top', bottom: 'cactus_bottom' }),
  elements: [
    fullBox({ up: '#top', down: '#bottom' }),
    box([1, 0, 0], [15, 16, 16], { west: '#side', east: '#side' }),
    box([0, 0, 1], [16, 16, 15], { north: '#side', south: '#side' }),
  ],
};

export const PLANT_BLOCKS: readonly Block[] = [
  ...[...POTTABLE, 'kelp', 'kelp_plant', 'cobweb'].map((name) => single(name, child('cross', { cross: name }))),
  ...['short_grass', 'fern', 'sugar_cane'].map((name) => single(name, child('tinted_cross', { cross: name }))),
  { name: 'flower_pot', blockstate: { variants: { '': place('flower_pot') } }, models: {} },
  ...POTTABLE.map((plant) => single(`potted_${plant}`, child('flower_pot_cross', { plant }))),
  single('potted_fern', child('tinted_flower_pot_cross', { plant: 'fern' })),
  ...['tall_grass', 'large_fern'].map((name) => tall(name, 'tinted_cross')),
  ...['rose_bush', 'lilac', 'peony'].map((name) => tall(name, 'cross')),
  single('seagrass', child('template_seagrass', { texture: 'seagrass' })),
  tall('tall_seagrass', 'template_seagrass', 'texture'),
  crop('wheat', '01234567'),
  ...['carrots', 'potatoes'].map((name) => crop(name, '00112223')),
  vine(),
  scattered('lily_pad', {
    ambientocclusion: false,
    textures: textureSlots({ particle: 'lily_pad', texture: 'lily_pad' }),
    elements: [sheet([0, 0.25, 0], [16, 0.25, 16], PAD)],
  }),
  single('cactus', CACTUS),
  ...['pumpkin', 'melon'].map((name) => column(name, `${name}_side`, `${name}_top`)),
  ...['carved_pumpkin', 'jack_o_lantern'].map((front) =>
    facing(front, child('orientable', { front, side: 'pumpkin_side', top: 'pumpkin_top' })),
  ),
];
