import { blockByName, blockOf, getValue, propertyOf, type StateId, withValue } from '../../core/blocks/registry.ts';
import { COMPASS, turned } from '../../core/blocks/shapes.ts';
import { DIRECTION_NAMES, type Direction, DOWN, UP } from '../../core/direction.ts';
import { directionOf, isNamed } from '../connections.ts';

/** How a block is put down. */
export interface Aim {
  /** The side of the block that it is set against. */
  readonly face: Direction;
  /** Whether the upper half of its cell was clicked. */
  readonly high: boolean;
  readonly yaw: number;
  readonly pitch: number;
}

const POINTS_AWAY =
  /(_stairs|_door|_fence_gate|_bed|campfire|_button)$|^(observer|lever|grindstone|bell|decorated_pot)$/;
const POINTS_OUT =
  /wall_(torch|sign|banner|head|skull|fan)$|(_rod|shulker_box|_bud|_trapdoor)$|^(ladder|tripwire_hook|amethyst_cluster|shelf_mushroom)$/;
const POINTS_IN = /^(hopper|cocoa)$/;

const reversed = (side: string): string => DIRECTION_NAMES[directionOf(side) ^ 1];

/** The compass side that a yaw looks towards, turned clockwise by `quarters`. */
function sideAhead(yaw: number, quarters = 0): string {
  return COMPASS[(Math.round(yaw / 90) + 2 + quarters) & 3];
}

/** The wall's own block for a torch, sign, banner, head or coral fan. */
function onWall(state: StateId): StateId {
  const name = blockOf(state).path.replace(/(torch|(hanging_)?sign|banner|head|skull|fan)$/, 'wall_$1');
  return blockByName(name)?.defaultState ?? state;
}

function facingFor(state: StateId, { face, yaw, pitch }: Aim): string {
  const sides = propertyOf(blockOf(state), 'facing')?.values ?? [];
  const clicked = DIRECTION_NAMES[face];
  const mounted = getValue(state, 'face') !== undefined;
  if ((mounted || isNamed(state, POINTS_OUT)) && sides.includes(clicked)) return clicked;
  if (face > UP && isNamed(state, /wall_hanging_sign$/)) return turned(clicked, 3);
  if (isNamed(state, POINTS_IN) || (face > UP && isNamed(state, /^bell$/))) return reversed(clicked);
  if (isNamed(state, /anvil$/)) return sideAhead(yaw, 1);
  const steep = sides.includes('up') && Math.abs(pitch) > 45;
  const ahead = steep ? DIRECTION_NAMES[pitch > 0 ? DOWN : UP] : sideAhead(yaw);
  return isNamed(state, POINTS_AWAY) ? ahead : reversed(ahead);
}

/** A block's default state, turned as it was put down. */
export function oriented(initial: StateId, aim: Aim): StateId {
  const { face, high, yaw } = aim;
  const state = face > UP ? onWall(initial) : initial;
  const half = face === DOWN || (face !== UP && high) ? 'top' : 'bottom';
  const mount = face === UP ? 'floor' : face === DOWN ? 'ceiling' : 'wall';
  // A block takes those of these that it has, and passes over the rest.
  const values: Record<string, string | number | boolean> = {
    facing: facingFor(state, aim),
    axis: 'yzx'[face >> 1],
    half,
    type: half,
    face: mount,
    attachment: mount === 'wall' ? 'single_wall' : mount,
    hanging: face === DOWN,
    vertical_direction: face === DOWN ? 'down' : 'up',
    rotation: Math.round((yaw + (isNamed(state, /_(head|skull)$/) ? 0 : 180)) / 22.5) & 15,
    shape: Math.round(yaw / 90) & 1 ? 'east_west' : 'north_south',
    persistent: true,
  };
  if (isNamed(state, /^(vine|glow_lichen|sculk_vein|resin_clump)$/)) values[DIRECTION_NAMES[face ^ 1]] = true;
  return Object.entries(values).reduce((result, [name, value]) => withValue(result, name, value), state);
}
