import type { Slots } from '../models/model.ts';
import { type Block, BOOLEANS, children, FACINGS, type Part, place, turn, variants } from './block.ts';

const STAIR_SHAPES = ['straight', 'inner_left', 'inner_right', 'outer_left', 'outer_right'];

export function stairs(name: string, slots: Slots): Block {
  const blockstate = variants(
    { facing: FACINGS, half: ['bottom', 'top'], shape: STAIR_SHAPES },
    ({ facing, half, shape }) => {
      const [corner, hand] = shape.split('_');
      // Corner models are right-handed, and turning one upside down swaps its hand.
      const handTurn = half === 'top' ? 90 * Number(hand === 'right') : -90 * Number(hand === 'left');
      return place(hand ? `${name}_${corner}` : name, {
        x: half === 'top' ? 180 : 0,
        y: turn('east', facing) + handTurn,
        uvlock: true,
      });
    },
  );
  return {
    name,
    blockstate,
    models: children(name, { '': 'stairs', _inner: 'inner_stairs', _outer: 'outer_stairs' }, slots),
  };
}

export function slab(name: string, slots: Slots, double: string): Block {
  return {
    name,
    blockstate: {
      variants: { 'type=bottom': place(name), 'type=top': place(`${name}_top`), 'type=double': place(double) },
    },
    models: children(name, { '': 'slab', _top: 'slab_top' }, slots),
  };
}

function arms(model: string, value: string): Part[] {
  return FACINGS.map((side) => ({
    when: { [side]: value },
    apply: place(model, { y: turn('north', side), uvlock: true }),
  }));
}

export function wall(name: string, texture: string): Block {
  const post: Part = { when: { up: 'true' }, apply: place(`${name}_post`) };
  const parents = {
    _post: 'template_wall_post',
    _side: 'template_wall_side',
    _side_tall: 'template_wall_side_tall',
    _inventory: 'wall_inventory',
  };
  return {
    name,
    blockstate: { multipart: [post, ...arms(`${name}_side`, 'low'), ...arms(`${name}_side_tall`, 'tall')] },
    models: children(name, parents, { wall: texture }),
  };
}

export function fence(name: string, texture: string): Block {
  return {
    name,
    blockstate: { multipart: [{ apply: place(`${name}_post`) }, ...arms(`${name}_side`, 'true')] },
    models: children(name, { _post: 'fence_post', _side: 'fence_side', _inventory: 'fence_inventory' }, { texture }),
  };
}

/** Each suffix with its parent, whose name ends the same way. */
function suffixed(parent: string, suffixes: readonly string[]): Record<string, string> {
  return Object.fromEntries(suffixes.map((suffix) => [suffix, parent + suffix]));
}

function suffixIf(value: string, suffix: string): string {
  return value === 'true' ? suffix : '';
}

export function fenceGate(name: string, texture: string): Block {
  return {
    name,
    blockstate: variants({ facing: FACINGS, in_wall: BOOLEANS, open: BOOLEANS }, ({ facing, in_wall, open }) =>
      place(name + suffixIf(in_wall, '_wall') + suffixIf(open, '_open'), { y: turn('south', facing), uvlock: true }),
    ),
    models: children(name, suffixed('template_fence_gate', ['', '_open', '_wall', '_wall_open']), { texture }),
  };
}

export function door(name: string): Block {
  const properties = { facing: FACINGS, half: ['lower', 'upper'], hinge: ['left', 'right'], open: BOOLEANS };
  const blockstate = variants(properties, ({ facing, half, hinge, open }) => {
    const swing = open === 'true' ? (hinge === 'left' ? 90 : -90) : 0;
    const model = `${name}_${half === 'upper' ? 'top' : 'bottom'}_${hinge}${suffixIf(open, '_open')}`;
    return place(model, { y: turn('east', facing) + swing });
  });
  const suffixes = ['_bottom', '_top'].flatMap((half) =>
    ['_left', '_left_open', '_right', '_right_open'].map((pose) => half + pose),
  );
  return {
    name,
    blockstate,
    models: children(name, suffixed('door', suffixes), { bottom: `${name}_bottom`, top: `${name}_top` }),
  };
}

export function trapdoor(name: string): Block {
  return {
    name,
    blockstate: variants({ facing: FACINGS, half: ['bottom', 'top'], open: BOOLEANS }, ({ facing, half, open }) =>
      place(`${name}_${open === 'true' ? 'open' : half}`, { y: turn('north', facing) }),
    ),
    models: children(name, suffixed('template_orientable_trapdoor', ['_bottom', '_top', '_open']), { texture: name }),
  };
}

export function button(name: string, texture: string): Block {
  const faces = ['floor', 'wall', 'ceiling'];
  const blockstate = variants({ face: faces, facing: FACINGS, powered: BOOLEANS }, ({ face, facing, powered }) => {
    const y = turn(face === 'ceiling' ? 'south' : 'north', facing);
    return place(name + suffixIf(powered, '_pressed'), { x: faces.indexOf(face) * 90, y, uvlock: face === 'wall' });
  });
  return { name, blockstate, models: children(name, suffixed('button', ['', '_pressed', '_inventory']), { texture }) };
}

export function pressurePlate(name: string, texture: string): Block {
  return {
    name,
    blockstate: variants({ powered: BOOLEANS }, ({ powered }) => place(name + suffixIf(powered, '_down'))),
    models: children(name, { '': 'pressure_plate_up', _down: 'pressure_plate_down' }, { texture }),
  };
}

/** For each side, the plain or the `_alt` model: a half turn would mirror the texture. */
function thinArms(model: string, when: (side: string) => Part['when']): Part[] {
  return FACINGS.map((side, index) => ({
    when: when(side),
    apply: place(index < 2 ? model : `${model}_alt`, { y: (index % 2) * 90 }),
  }));
}

export function pane(glass: string): Block {
  const name = `${glass}_pane`;
  const multipart: Part[] = [
    { apply: place(`${name}_post`) },
    ...thinArms(`${name}_side`, (side) => ({ [side]: 'true' })),
    { when: { north: 'false' }, apply: place(`${name}_noside`) },
    { when: { east: 'false' }, apply: place(`${name}_noside_alt`) },
    { when: { south: 'false' }, apply: place(`${name}_noside_alt`, { y: 90 }) },
    { when: { west: 'false' }, apply: place(`${name}_noside`, { y: 270 }) },
  ];
  const parents = suffixed('template_glass_pane', ['_post', '_side', '_side_alt', '_noside', '_noside_alt']);
  return { name, blockstate: { multipart }, models: children(name, parents, { pane: glass, edge: `${name}_top` }) };
}

export function bars(name: string): Block {
  const unjoined = Object.fromEntries(FACINGS.map((side) => [side, 'false']));
  const multipart: Part[] = [
    { apply: place(`${name}_post_ends`) },
    { when: unjoined, apply: place(`${name}_post`) },
    ...thinArms(`${name}_cap`, (side) => ({ ...unjoined, [side]: 'true' })),
    ...thinArms(`${name}_side`, (side) => ({ [side]: 'true' })),
  ];
  const parents = suffixed('template_bars', ['_post_ends', '_post', '_cap', '_cap_alt', '_side', '_side_alt']);
  return { name, blockstate: { multipart }, models: children(name, parents, { bars: name, edge: name }) };
}
