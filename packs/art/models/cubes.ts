import {
  blockId,
  box,
  child,
  type Face,
  type Faces,
  fullBox,
  type Model,
  type Models,
  type Slots,
  shape,
} from './model.ts';

const OWN_SLOTS = { down: '#down', up: '#up', north: '#north', south: '#south', west: '#west', east: '#east' };
const BOTTOM_TOP: Faces = { down: '#bottom', up: '#top', sides: '#side' };

function cubeSlots(down: string, up: string, side: string): Slots {
  return { particle: side, down, up, north: side, south: side, west: side, east: side };
}

function cube(faces: Faces): Model {
  return { parent: blockId('block'), elements: [fullBox(faces)] };
}

export function pose(rotation: number[], translation: number[], scale: number): object {
  return { rotation, translation, scale: [scale, scale, scale] };
}

const ALL = cubeSlots('#all', '#all', '#all');
const COLUMN = cubeSlots('#end', '#end', '#side');
const mirrored = (texture: string): Face => ({ texture, uv: [16, 0, 0, 16] });
const LOWER_HALF = box([0, 0, 0], [16, 8, 16], BOTTOM_TOP);
const STEP: Faces = { ...BOTTOM_TOP, down: null };
const EAST_STEP = box([8, 8, 0], [16, 16, 16], STEP);

export const CUBE_MODELS: Models = {
  block: {
    gui_light: 'side',
    display: {
      gui: pose([30, 225, 0], [0, 0, 0], 0.625),
      ground: pose([0, 0, 0], [0, 3, 0], 0.25),
      fixed: pose([0, 0, 0], [0, 0, 0], 0.5),
      thirdperson_righthand: pose([75, 45, 0], [0, 2.5, 0], 0.375),
      firstperson_righthand: pose([0, 45, 0], [0, 0, 0], 0.4),
      firstperson_lefthand: pose([0, 225, 0], [0, 0, 0], 0.4),
    },
  },
  thin_block: { parent: blockId('block') },
  cube: cube(OWN_SLOTS),
  cube_mirrored: cube(Object.fromEntries(Object.entries(OWN_SLOTS).map(([side, slot]) => [side, mirrored(slot)]))),
  cube_all: child('cube', ALL),
  cube_mirrored_all: child('cube_mirrored', ALL),
  cube_column: child('cube', COLUMN),
  cube_column_mirrored: child('cube_mirrored', COLUMN),
  cube_column_horizontal: {
    ...child('block', COLUMN),
    ...cube({ ...OWN_SLOTS, up: { texture: '#up', rotation: 180 } }),
  },
  cube_top: child('cube', cubeSlots('#side', '#top', '#side')),
  cube_bottom_top: child('cube', cubeSlots('#bottom', '#top', '#side')),
  orientable_with_bottom: child('cube', {
    ...cubeSlots('#bottom', '#top', '#side'),
    particle: '#front',
    north: '#front',
  }),
  orientable: child('orientable_with_bottom', { bottom: '#top' }),
  orientable_vertical: child('cube', { ...cubeSlots('#side', '#front', '#side') }),
  template_cube_bottom_top_indented: shape('#side', box([0, 0, 0], [16, 15, 16], BOTTOM_TOP)),
  leaves: shape('#all', fullBox({ all: { texture: '#all', tintindex: 0 } })),
  carpet: shape('#wool', box([0, 0, 0], [16, 1, 16], { all: '#wool' })),
  slab: shape('#side', LOWER_HALF),
  slab_top: shape('#side', box([0, 8, 0], [16, 16, 16], BOTTOM_TOP)),
  stairs: shape('#side', LOWER_HALF, EAST_STEP),
  inner_stairs: shape('#side', LOWER_HALF, EAST_STEP, box([0, 8, 8], [8, 16, 16], { ...STEP, east: null })),
  outer_stairs: shape('#side', LOWER_HALF, box([8, 8, 8], [16, 16, 16], STEP)),
};
