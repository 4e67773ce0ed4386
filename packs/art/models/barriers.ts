import { box, type Element, type Face, type Model, type Models, shape, sheet, thinShape } from './model.ts';

const WOOD = { all: '#texture' };
const RAIL_HEIGHTS = [6, 12];

function fencePost(z: number): Element {
  return box([6, 0, z], [10, 16, z + 4], WOOD);
}

function fenceRails(near: number, far: number): Element[] {
  return RAIL_HEIGHTS.map((y) => box([7, y, near], [9, y + 3, far], { ...WOOD, south: null }));
}

/** A gate across x. Open, its two leaves point south. In a wall it stands lower. */
function gate(open: boolean, drop: number): Model {
  const bar = (x: number, z: number, width: number, depth: number, bottom: number, top: number): Element =>
    box([x, bottom - drop, z], [x + width, top - drop, z + depth], WOOD);
  const posts = [0, 14].map((x) => bar(x, 7, 2, 2, 5, 16));
  const leaves = open
    ? [0, 14].flatMap((x) => [bar(x, 13, 2, 2, 6, 15), ...RAIL_HEIGHTS.map((y) => bar(x, 9, 2, 4, y, y + 3))])
    : [bar(6, 7, 4, 2, 6, 15), ...[2, 10].flatMap((x) => RAIL_HEIGHTS.map((y) => bar(x, 7, 4, 2, y, y + 3)))];
  return shape('#texture', ...posts, ...leaves);
}

const WALL_POST = box([4, 0, 4], [12, 16, 12], { all: '#wall' });

function wallSide(height: number): Model {
  return shape('#wall', box([5, 0, 0], [11, height, 8], { all: '#wall', south: null }));
}

/** An edge texture is painted in its two middle columns only. */
const PANE_END: Face = { texture: '#edge', uv: [7, 0, 9, 16] };

function paneArm(near: number, far: number, end: 'north' | 'south'): Model {
  const faces = { up: '#edge', down: '#edge', west: '#pane', east: '#pane', [end]: PANE_END };
  return thinShape('#pane', box([7, 0, near], [9, 16, far], faces));
}

function paneCore(side: 'north' | 'east'): Model {
  return thinShape('#pane', box([7, 0, 7], [9, 16, 9], { [side]: '#pane' }));
}

function bars(near: number, far: number): Element {
  return sheet([8, 0, near], [8, 16, far], { texture: '#bars', uv: [near, 0, far, 16] });
}

function barsAcross(z: number): Element {
  return sheet([7, 0, z], [9, 16, z], { texture: '#bars', uv: [7, 0, 9, 16] });
}

/** Set in a little, so that they do not flicker against the blocks above and below. */
function barRims(near: number, far: number): Element[] {
  return [0.01, 15.99].map((y) => sheet([7, y, near], [9, y, far], { texture: '#edge', uv: [7, near, 9, far] }));
}

export const BARRIER_MODELS: Models = {
  fence_post: shape('#texture', fencePost(6)),
  fence_side: shape('#texture', ...fenceRails(0, 6)),
  fence_inventory: shape('#texture', fencePost(0), fencePost(12), ...fenceRails(4, 12)),
  template_fence_gate: gate(false, 0),
  template_fence_gate_open: gate(true, 0),
  template_fence_gate_wall: gate(false, 3),
  template_fence_gate_wall_open: gate(true, 3),
  template_wall_post: shape('#wall', WALL_POST),
  template_wall_side: wallSide(14),
  template_wall_side_tall: wallSide(16),
  wall_inventory: shape('#wall', WALL_POST, box([5, 0, 0], [11, 13, 16], { all: '#wall' })),
  template_glass_pane_post: thinShape('#pane', box([7, 0, 7], [9, 16, 9], { up: '#edge', down: '#edge' })),
  template_glass_pane_side: paneArm(0, 7, 'north'),
  template_glass_pane_side_alt: paneArm(9, 16, 'south'),
  template_glass_pane_noside: paneCore('north'),
  template_glass_pane_noside_alt: paneCore('east'),
  template_bars_post_ends: thinShape('#bars', ...barRims(7, 9)),
  template_bars_post: thinShape('#bars', bars(7, 9), barsAcross(8)),
  template_bars_cap: thinShape('#bars', bars(8, 9), barsAcross(9)),
  template_bars_cap_alt: thinShape('#bars', bars(7, 8), barsAcross(7)),
  template_bars_side: thinShape('#bars', bars(0, 8), ...barRims(0, 7), box([7, 0, 0], [9, 16, 7], { north: PANE_END })),
  template_bars_side_alt: thinShape(
    '#bars',
    bars(8, 16),
    ...barRims(9, 16),
    box([7, 0, 9], [9, 16, 16], { south: PANE_END }),
  ),
};
