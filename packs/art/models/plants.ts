import {
  box,
  crossed,
  type Element,
  type Face,
  type Model,
  type Models,
  sheet,
  textureSlots,
  thinShape,
  unshaded,
} from './model.ts';

function cross(face: Face): Model {
  return thinShape('#cross', ...crossed(20, 0, 16, face));
}

/** Four sheets, laid out like a hash sign. */
function rows(face: Face, bottom: number): Model {
  const top = bottom + 16;
  const sheets = [4, 12].flatMap((at) => [
    sheet([at, bottom, 0], [at, top, 16], face),
    sheet([0, bottom, at], [16, top, at], face),
  ]);
  return thinShape(face.texture, ...sheets.map(unshaded));
}

function pot(...plant: Element[]): Model {
  const clay = { all: '#flowerpot' };
  return {
    ambientocclusion: false,
    textures: textureSlots({ particle: 'flower_pot', flowerpot: 'flower_pot', dirt: 'dirt' }),
    elements: [
      ...[5, 10].flatMap((at) => [
        box([at, 0, 5], [at + 1, 6, 11], clay),
        box([6, 0, at], [10, 6, at + 1], { ...clay, west: null, east: null }),
      ]),
      box([6, 0, 6], [10, 4, 10], { up: '#dirt', down: '#flowerpot' }),
      ...plant,
    ],
  };
}

export const PLANT_MODELS: Models = {
  cross: cross({ texture: '#cross' }),
  tinted_cross: cross({ texture: '#cross', tintindex: 0 }),
  // Farmland is one pixel short of a full block.
  crop: rows({ texture: '#crop' }, -1),
  template_seagrass: rows({ texture: '#texture' }, 0),
  flower_pot: pot(),
  flower_pot_cross: pot(...crossed(13, 4, 16, { texture: '#plant' })),
  tinted_flower_pot_cross: pot(...crossed(13, 4, 16, { texture: '#plant', tintindex: 0 })),
};
