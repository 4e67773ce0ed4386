import { blockOf, getValue, withValue } from '../../core/blocks/registry.ts';
import type { BlockEdit, BlockView } from '../chunk.ts';
import { isNamed } from '../connections.ts';
import type { Vec3 } from '../coordinates.ts';
import { emptied, wholeOf } from './pairs.ts';

/** The edits that using a block makes: doors, gates and trapdoors swing, and levers flip. None for any other. */
export function using(world: BlockView, position: Vec3): BlockEdit[] {
  const state = world.getState(...position);
  // Iron ones swing too, as there is no redstone here to open them.
  if (!isNamed(state, /(door|_fence_gate)$|^lever$/)) return [];
  const property = blockOf(state).path === 'lever' ? 'powered' : 'open';
  const value = getValue(state, property) === 'false';
  return wholeOf(world, position).map((at) => [at, withValue(world.getState(...at), property, value)]);
}

/** The edits that break a block and its other half. */
export function breaking(world: BlockView, position: Vec3): BlockEdit[] {
  return wholeOf(world, position).map((at) => emptied(world, at));
}
