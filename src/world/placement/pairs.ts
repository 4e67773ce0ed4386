import { AIR, blockOf, getValue, type StateId, withValue } from '../../core/blocks/registry.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import { FLUID, WATER } from '../../core/blocks/traits.ts';
import { DOWN, UP } from '../../core/direction.ts';
import type { BlockEdit, BlockView } from '../chunk.ts';
import { directionOf, facingOf } from '../connections.ts';
import { stepped, type Vec3 } from '../coordinates.ts';

/** Where the other half of a door, tall plant or bed belongs, and what it is. */
export function otherHalf(position: Vec3, state: StateId): BlockEdit | undefined {
  const part = getValue(state, 'part') ?? getValue(state, 'half');
  if (part === 'lower') return [stepped(position, UP), withValue(state, 'half', 'upper')];
  if (part === 'upper') return [stepped(position, DOWN), withValue(state, 'half', 'lower')];
  if (part === 'foot') return [stepped(position, directionOf(facingOf(state))), withValue(state, 'part', 'head')];
  if (part === 'head') return [stepped(position, directionOf(facingOf(state)) ^ 1), withValue(state, 'part', 'foot')];
  return undefined;
}

/** A block's position, and its other half's if that is really there. */
export function wholeOf(world: BlockView, position: Vec3): Vec3[] {
  const state = world.getState(...position);
  const other = otherHalf(position, state)?.[0];
  return other && blockOf(world.getState(...other)) === blockOf(state) ? [position, other] : [position];
}

const STILL_WATER = stateOf('water');

/** Takes a block away, and leaves the water that it stood in. */
export function emptied(world: BlockView, position: Vec3): BlockEdit {
  return [position, FLUID[world.getState(...position)] === WATER ? STILL_WATER : AIR];
}
