import { type Block, blockOf, getValue, type StateId, withValue } from '../../core/blocks/registry.ts';
import { COMPASS, turned } from '../../core/blocks/shapes.ts';
import { FLAGS, FLUID, FLUID_LEVEL, REPLACEABLE, WATER } from '../../core/blocks/traits.ts';
import { DIRECTION_NAMES, DIRECTION_VECTORS, type Direction, DOWN, opposite, UP } from '../../core/direction.ts';
import { PAIRING_CHESTS, seekingPartner } from '../chests.ts';
import type { BlockEdit, BlockView } from '../chunk.ts';
import { besideOf, directionOf, facingOf } from '../connections.ts';
import { isInWorld, stepped, type Vec3 } from '../coordinates.ts';
import { EditedView } from '../edited-view.ts';
import type { Hit } from '../pick.ts';
import type { Pose } from '../pose.ts';
import type { InTag } from '../support/site.ts';
import { supported } from '../support/support.ts';
import { oriented } from './orient.ts';
import { emptied, otherHalf, wholeOf } from './pairs.ts';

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

export interface Placer extends Pick<Pose, 'yaw' | 'pitch'> {
  readonly sneaking?: boolean;
}

/** Where the clicked face cannot hold a block, the floor, a wall or the ceiling may. */
const OTHER_FACES: readonly Direction[] = [UP, ...COMPASS.map(directionOf), DOWN];

/**
 * The edits that put a block against a face, its own first; none if there is no room, or nothing to hold it. Arms,
 * corners and a chest's partner are left to `connected`.
 */
export function placing(world: BlockView, block: Block, hit: Hit, placer: Placer, inTag: InTag): BlockEdit[] {
  const isFree = (at: Vec3): boolean => isInWorld(at) && (FLAGS[world.getState(...at)] & REPLACEABLE) !== 0;
  const isWet = (present: StateId): boolean => FLUID[present] === WATER && FLUID_LEVEL[present] === 0;
  const clicked = world.getState(...hit.block);
  const givesWay = isFree(hit.block) && blockOf(clicked) !== block;
  const position = givesWay || takesAnother(clicked, block, hit) ? hit.block : stepped(hit.block, hit.face);
  const more = stacked(world.getState(...position), block);
  if (more !== undefined) return [[position, more]];

  function stateAgainst(face: Direction): StateId {
    const state = oriented(block.defaultState, { ...placer, face, high: hit.point[1] - position[1] > 0.5 });
    if (block.path.endsWith('_door')) return hinged(world, position, state, hit.point);
    if (!PAIRING_CHESTS.test(block.path)) return state;
    return seekingPartner(state, besideOf(world, position), placer.sneaking ?? false, DIRECTION_NAMES[opposite(face)]);
  }

  for (const face of [givesWay ? UP : hit.face, ...OTHER_FACES]) {
    const state = stateAgainst(face);
    const other = otherHalf(position, state);
    const dry: BlockEdit[] = other ? [[position, state], other] : [[position, state]];
    if (!dry.every(([at]) => isFree(at))) return [];
    const parts = dry.map(
      ([at, part]): BlockEdit => [at, withValue(part, 'waterlogged', isWet(world.getState(...at)))],
    );
    const after = new EditedView(world, parts);
    const held = supported(after, parts[0], inTag);
    if (held === undefined) continue;
    const displaced = parts.flatMap(([at]) => wholeOf(world, at)).filter((at) => !after.isEdited(at));
    return [[position, held], ...parts.slice(1), ...displaced.map((at) => emptied(world, at))];
  }
  return [];
}
