import { blockOf, getValue, type StateId, withValue } from '../../core/blocks/registry.ts';
import { FLAGS, INVISIBLE, SOLID } from '../../core/blocks/traits.ts';
import { DIRECTIONS, DOWN, UP } from '../../core/direction.ts';
import type { BlockEdit, BlockView } from '../chunk.ts';
import { directionOf, facingOf, isNamed } from '../connections.ts';
import { stepped, type Vec3 } from '../coordinates.ts';
import { wholeOf } from './pairs.ts';
import { emptied } from './place.ts';

/** The edits that using a block makes: doors, gates and trapdoors swing, and levers flip. None for any other. */
export function using(world: BlockView, position: Vec3): BlockEdit[] {
  const state = world.getState(...position);
  // Iron ones swing too, as there is no redstone here to open them.
  if (!isNamed(state, /(door|_fence_gate)$|^lever$/)) return [];
  const property = blockOf(state).path === 'lever' ? 'powered' : 'open';
  const value = getValue(state, property) === 'false';
  return wholeOf(world, position).map((at) => [at, withValue(world.getState(...at), property, value)]);
}

/** The side on which a block is held by its neighbour, if it needs holding. */
function heldFrom(state: StateId): number | undefined {
  const mount = getValue(state, 'face');
  if (mount === 'wall' || isNamed(state, /wall_(torch|sign|banner|fan)$|^(ladder|tripwire_hook)$/)) {
    return directionOf(facingOf(state)) ^ 1;
  }
  if (mount === 'ceiling' || getValue(state, 'hanging') === 'true') return UP;
  if (isNamed(state, /vine|hanging|lichen|vein|clump|cobweb|portal|_gate$|spore/)) return undefined;
  const stands = !(FLAGS[state] & (SOLID | INVISIBLE)) || isNamed(state, /_(door|carpet)$|^(cactus|(soul_)?lantern)$/);
  return stands ? DOWN : undefined;
}

/** The edits that break a block, its other half, and whatever they held. */
export function breaking(world: BlockView, position: Vec3): BlockEdit[] {
  const broken = new Map([[position.join(), position]]);
  for (const at of broken.values()) {
    const held = DIRECTIONS.filter((side) => heldFrom(world.getState(...stepped(at, side))) === (side ^ 1));
    for (const next of [...wholeOf(world, at), ...held.map((side) => stepped(at, side))]) broken.set(next.join(), next);
  }
  return [...broken.values()].map((at) => emptied(world, at));
}
