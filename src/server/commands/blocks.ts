import type { Position } from '../../commands/arguments.ts';
import type { Fill, SetBlock } from '../../commands/blocks.ts';
import { AIR, blockOf, getValue, type StateId, withValue } from '../../core/blocks/registry.ts';
import type { StatePattern } from '../../core/blocks/state-names.ts';
import type { BlockEdit } from '../../world/chunk.ts';
import { isNamed } from '../../world/connections.ts';
import { blocksBetween, isInWorld, MAX_Y, MIN_Y, type Vec3, WORLD_RADIUS } from '../../world/coordinates.ts';
import type { Level } from '../level.ts';
import { CommandFailure, type Context, resolvePoint } from './context.ts';

const MAX_FILL = 32_768;
/** Each chunk that a fill touches may have to be made first. */
const MAX_FILL_SPAN = 2048;

function resolveBlock(position: Position, { origin }: Context): Vec3 {
  const [x, y, z] = resolvePoint(position, origin).map(Math.floor);
  if (isInWorld([x, y, z])) return [x, y, z];
  const limits = `y runs from ${MIN_Y} to ${MAX_Y}, and x and z to ${WORLD_RADIUS} either way`;
  throw new CommandFailure(`${x}, ${y}, ${z} is outside the world: ${limits}`);
}

function matches(state: StateId, { block, given }: StatePattern): boolean {
  return blockOf(state) === block && [...given].every(([name, value]) => getValue(state, name) === value);
}

/** Returns how many blocks changed. */
function fillBox(level: Level, a: Vec3, b: Vec3, options: Pick<Fill, 'block' | 'mode' | 'filter'>): number {
  const { block, mode, filter } = options;
  const edits = [...blocksBetween(a, b)].flatMap((position): BlockEdit[] => {
    const present = level.getState(...position);
    if ((mode === 'keep' && !isNamed(present, /^(\w+_)?air$/)) || (filter && !matches(present, filter))) return [];
    const inside = position.every((coordinate, axis) => coordinate !== a[axis] && coordinate !== b[axis]);
    if (inside && mode === 'outline') return [];
    return [[position, inside && mode === 'hollow' ? AIR : block.state]];
  });
  if (mode === 'strict') return level.setExactly(edits);
  return level.set(edits, (suggested) =>
    [...block.given].reduce((state, [name, value]) => withValue(state, name, value), suggested),
  );
}

export function runSetBlock(command: SetBlock, context: Context): string {
  const position = resolveBlock(command.position, context);
  if (fillBox(context.level, position, position, command) > 0) return `Changed the block at ${position.join(', ')}`;
  const present = blockOf(context.level.getState(...position)).name;
  throw new CommandFailure(`Nothing changed: ${position.join(', ')} already holds ${present}`);
}

export function runFill(command: Fill, context: Context): string {
  const [from, to] = [resolveBlock(command.from, context), resolveBlock(command.to, context)];
  const sides = from.map((coordinate, axis) => Math.abs(coordinate - to[axis]) + 1);
  const volume = sides[0] * sides[1] * sides[2];
  if (volume > MAX_FILL) throw new CommandFailure(`Too many blocks: a fill takes ${MAX_FILL}, and this is ${volume}`);
  if (Math.max(...sides) > MAX_FILL_SPAN)
    throw new CommandFailure(`A fill may be at most ${MAX_FILL_SPAN} blocks long`);
  const changed = fillBox(context.level, from, to, command);
  if (changed === 0) throw new CommandFailure('No blocks were filled: none would change');
  return `Filled ${changed} ${changed === 1 ? 'block' : 'blocks'}`;
}
