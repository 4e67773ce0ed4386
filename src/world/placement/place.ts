import { AIR, type Block, blockOf, getValue, type StateId, withValue } from '../../core/blocks/registry.ts';
import { turned } from '../../core/blocks/shapes.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import { FLAGS, FLUID, FLUID_LEVEL, REPLACEABLE, WATER } from '../../core/blocks/traits.ts';
import { DIRECTION_VECTORS, DOWN, UP } from '../../core/direction.ts';
import type { BlockEdit, BlockView } from '../chunk.ts';
import { directionOf, facingOf } from '../connections.ts';
import { isInWorld, stepped, type Vec3 } from '../coordinates.ts';
import type { Hit } from '../pick.ts';
import type { Pose } from '../pose.ts';
import { oriented } from './orient.ts';
import { otherHalf, wholeOf } from './pairs.ts';

const COUNTS = ['layers', 'candles', 'pickles', 'eggs', 'flower_amount', 'segment_amount'];

/** One more of the same block in a cell: a double slab, a further candle. Undefined if there is no room. */
function stacked(present: StateId, block: Block): StateId | undefined {
  if (blockOf(present) !== block) return undefined;
  const more = block.path.endsWith('_slab')
    ? withValue(withValue(present, 'type', 'double'), 'waterlogged', false)
    : COUNTS.reduce((state, name) => withValue(state, name, Number(getValue(state, name)) + 1), present);
  return more === present ? undefined : more;
}

function takesAnother(clicked: StateId, block: Block, { face }: Hit): boolean {
  if (stacked(clicked, block) === undefined) return false;
  return !block.path.endsWith('_slab') || face === (getValue(clicked, 'type') === 'top' ? DOWN : UP);
}

/** Away from a door beside it, so that the two make a pair; or else on the side that was clicked. */
function hinged(world: BlockView, position: Vec3, door: StateId, point: Vec3): StateId {
  const right = directionOf(turned(facingOf(door), 1));
  const hasDoor = (side: number): boolean => blockOf(world.getState(...stepped(position, side))) === blockOf(door);
  const [dx, , dz] = DIRECTION_VECTORS[right];
  const clickedRight = (point[0] - position[0] - 0.5) * dx + (point[2] - position[2] - 0.5) * dz > 0;
  return withValue(door, 'hinge', hasDoor(right ^ 1) || (!hasDoor(right) && clickedRight) ? 'right' : 'left');
}

/** The edits that put a block against a face; none if there is no room. Arms and corners are left to `connected`. */
export function placing(world: BlockView, block: Block, hit: Hit, view: Pick<Pose, 'yaw' | 'pitch'>): BlockEdit[] {
  const isFree = (at: Vec3): boolean => isInWorld(at) && (FLAGS[world.getState(...at)] & REPLACEABLE) !== 0;
  const clicked = world.getState(...hit.block);
  const givesWay = isFree(hit.block) && blockOf(clicked) !== block;
  const position = givesWay || takesAnother(clicked, block, hit) ? hit.block : stepped(hit.block, hit.face);
  const more = stacked(world.getState(...position), block);
  if (more !== undefined) return [[position, more]];

  const aim = { ...view, face: givesWay ? UP : hit.face, high: hit.point[1] - position[1] > 0.5 } as const;
  const turnedState = oriented(block.defaultState, aim);
  const state = block.path.endsWith('_door') ? hinged(world, position, turnedState, hit.point) : turnedState;
  const other = otherHalf(position, state);
  const parts: BlockEdit[] = other ? [[position, state], other] : [[position, state]];
  if (!parts.every(([at]) => isFree(at))) return [];
  const isWet = (present: StateId): boolean => FLUID[present] === WATER && FLUID_LEVEL[present] === 0;
  return [
    ...parts.flatMap(([at]) => wholeOf(world, at).slice(1)).map((at) => emptied(world, at)),
    ...parts.map(([at, part]): BlockEdit => [at, withValue(part, 'waterlogged', isWet(world.getState(...at)))]),
  ];
}

const STILL_WATER = stateOf('water');

/** Takes a block away, and leaves the water that it stood in. */
export function emptied(world: BlockView, position: Vec3): BlockEdit {
  return [position, FLUID[world.getState(...position)] === WATER ? STILL_WATER : AIR];
}
