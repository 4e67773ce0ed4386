import {
  box,
  crossed,
  type Element,
  type Face,
  type Model,
  type Models,
  shape,
  thinShape,
  type Uv,
  unshaded,
} from './model.ts';

/** A door on the west side of its block. Its texture has the hinges on the left. */
function door(half: 'top' | 'bottom', hinge: 'north' | 'south'): Model {
  const texture = `#${half}`;
  const [plain, flipped]: Face[] = [
    { texture, uv: [0, 0, 16, 16] },
    { texture, uv: [16, 0, 0, 16] },
  ];
  const end: Face = { texture, uv: half === 'top' ? [0, 0, 16, 3] : [0, 13, 16, 16], rotation: 90 };
  return thinShape(
    texture,
    box([0, 0, 0], [3, 16, 16], {
      sides: { texture, uv: [0, 0, 3, 16] },
      west: hinge === 'north' ? plain : flipped,
      east: hinge === 'north' ? flipped : plain,
      [half === 'top' ? 'up' : 'down']: end,
    }),
  );
}

const DOORS = (['top', 'bottom'] as const).flatMap((half) => [
  [`door_${half}_left`, door(half, 'north')],
  [`door_${half}_left_open`, door(half, 'south')],
  [`door_${half}_right`, door(half, 'south')],
  [`door_${half}_right_open`, door(half, 'north')],
]);

const HATCH_RIM: Face = { texture: '#texture', uv: [0, 13, 16, 16] };
const HATCH_UPRIGHT: Face = { ...HATCH_RIM, rotation: 90 };

function hatch(bottom: number): Model {
  return shape('#texture', box([0, bottom, 0], [16, bottom + 3, 16], { all: '#texture', sides: HATCH_RIM }));
}

const OPEN_HATCH = shape(
  '#texture',
  box([0, 0, 13], [16, 16, 16], {
    all: HATCH_RIM,
    north: '#texture',
    south: '#texture',
    west: HATCH_UPRIGHT,
    east: HATCH_UPRIGHT,
  }),
);

const TRAPDOORS = ['template_trapdoor', 'template_orientable_trapdoor'].flatMap((name) => [
  [`${name}_bottom`, hatch(0)],
  [`${name}_top`, hatch(13)],
  [`${name}_open`, OPEN_HATCH],
]);

function torch(x: number, y: number): Element {
  const part = (...uv: Uv): Face => ({ texture: '#torch', uv });
  const faces = { sides: part(7, 6, 9, 16), up: part(7, 6, 9, 8), down: part(7, 13, 9, 15) };
  return unshaded(box([x, y, 7], [x + 2, y + 10, 9], faces));
}

function lantern(hanging: boolean): Model {
  const part = (...uv: Uv): Face => ({ texture: '#lantern', uv });
  const y = Number(hanging);
  return shape(
    '#lantern',
    box([5, y, 5], [11, y + 7, 11], { sides: part(0, 2, 6, 9), all: part(0, 9, 6, 15) }),
    box([6, y + 7, 6], [10, y + 9, 10], { sides: part(1, 0, 5, 2), up: part(1, 10, 5, 14) }),
    ...(hanging
      ? [crossed(3, 11, 15, part(11, 1, 14, 5))[0], crossed(3, 10, 16, part(11, 6, 14, 12))[1]]
      : crossed(3, 9, 11, part(11, 1, 14, 3), part(11, 10, 14, 12))),
  );
}

function button(bottom: number, top: number): Model {
  return shape('#texture', box([5, bottom, 6], [11, top, 10], { all: '#texture' }));
}

function plate(height: number): Model {
  return shape('#texture', box([1, 0, 1], [15, height, 15], { all: '#texture' }));
}

export const FITTING_MODELS: Models = {
  ...Object.fromEntries([...DOORS, ...TRAPDOORS]),
  template_torch: thinShape('#torch', torch(7, 0)),
  template_torch_wall: thinShape('#torch', {
    ...torch(-1, 3.5),
    rotation: { origin: [0, 3.5, 8], axis: 'z', angle: -22.5 },
  }),
  template_lantern: lantern(false),
  template_hanging_lantern: lantern(true),
  template_chain: shape(
    '#texture',
    ...crossed(3, 0, 16, { texture: '#texture', uv: [0, 0, 3, 16] }, { texture: '#texture', uv: [3, 0, 6, 16] }),
  ),
  button: button(0, 2),
  button_pressed: button(0, 1),
  button_inventory: button(6, 10),
  pressure_plate_up: plate(1),
  pressure_plate_down: plate(0.5),
};
