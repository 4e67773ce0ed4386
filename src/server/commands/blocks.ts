import type { BlockTest } from '../../commands/blocks.ts';
import type { Step } from '../../commands/forms.ts';
import { AIR, blockOf, getValue, type StateId, withValue } from '../../core/blocks/registry.ts';
import { isInSet } from '../../data/id-set.ts';
import { structureBlocks } from '../../data/structures/place.ts';
import type { BlockEdit } from '../../world/chunk.ts';
import { isNamed } from '../../world/connections.ts';
import { blocksBetween, isInWorld, type Vec3 } from '../../world/coordinates.ts';
import type { Pose } from '../../world/pose.ts';
import { randomAt } from '../../world/terrain/noise.ts';
import { dropsAt } from '../block-data.ts';
import { blockNbt, keptData, setBlockNbt } from '../block-entities.ts';
import { announce, MOST_SHOWN_BREAKING, setAndUpdate, type UpdateOptions } from '../block-updates.ts';
import { counted } from '../counted.ts';
import { fail } from '../failure.ts';
import type { Game } from '../game.ts';
import { nbtEquals, nbtMatches } from '../nbt/compare.ts';
import { type Context, type Runners, resolveBlock } from './context.ts';
import { withResolvedLines } from './text.ts';

const MAX_FILL = 32_768;
/** Each chunk that a fill touches may have to be made first. */
const MAX_FILL_SPAN = 2048;
/** Setting this many blocks counts as one command. */
const BLOCKS_A_COMMAND = 4;

export function blockMatches(position: Vec3, { name, given, data }: BlockTest, game: Game): boolean {
  const state = game.level.getState(...position);
  return (
    isInSet(game.data.tags, 'block', [name], blockOf(state).name) &&
    [...given].every(([property, value]) => getValue(state, property) === value) &&
    (!data || nbtMatches(blockNbt(game, position), data))
  );
}

type Filling = Pick<Step<'fill'>, 'block' | 'filter'> & { readonly mode?: string };

/** Returns how many of the edits changed a block. What loses its support drops its loot where it was. */
function update({ game, budget }: Context, edits: readonly BlockEdit[], options?: UpdateOptions): number {
  const { changed, fallen } = setAndUpdate(game, edits, options);
  for (const { position, drops } of fallen) game.drop(drops, centreOf(position));
  budget.spend(Math.floor(fallen.length / BLOCKS_A_COMMAND));
  return changed;
}

const centreOf = ([x, y, z]: Vec3): Pick<Pose, 'x' | 'y' | 'z'> => ({ x: x + 0.5, y: y + 0.5, z: z + 0.5 });

/** Returns how many blocks changed. */
function fillBox(context: Context, a: Vec3, b: Vec3, { block, mode, filter }: Filling): number {
  const { game, budget } = context;
  const { level } = game;
  const positions = [...blocksBetween(a, b)];
  budget.spend(Math.floor(positions.length / BLOCKS_A_COMMAND));
  const edits = positions.flatMap((position): BlockEdit[] => {
    const present = level.getState(...position);
    if (mode === 'keep' && !isNamed(present, /^(\w+_)?air$/)) return [];
    if (filter && !blockMatches(position, filter, game)) return [];
    const inside = position.every((coordinate, axis) => coordinate !== a[axis] && coordinate !== b[axis]);
    if (inside && mode === 'outline') return [];
    return [[position, inside && mode === 'hollow' ? AIR : block.state]];
  });
  const destroyed = mode === 'destroy' ? edits.filter(([position]) => level.getState(...position) !== AIR) : [];
  const drops = destroyed.flatMap(([position]) => dropsAt(game, position));
  for (const [at] of destroyed.slice(0, MOST_SHOWN_BREAKING)) announce(game, 'break', at);
  game.drop(drops, centreOf(a));
  // They are gone for a moment, so what they held goes even if the new block could hold it.
  if (destroyed.length > 0)
    update(
      context,
      destroyed.map(([position]) => [position, AIR]),
    );
  const spelledOut = (suggested: StateId): StateId =>
    [...block.given].reduce((state, [name, value]) => withValue(state, name, value), suggested);
  const changed = mode === 'strict' ? level.setExactly(edits) : update(context, edits, { override: spelledOut });
  const data = keptData(block.state, block.data);
  const rewritten = edits.filter(
    ([position]) =>
      blockOf(level.getState(...position)) === block.block &&
      !nbtEquals(level.blockEntities.get(position.join()), data),
  );
  for (const [position] of rewritten) {
    level.blockEntities.set(position.join(), data && withResolvedLines(data, position, context));
  }
  return Math.max(changed, rewritten.length, destroyed.length);
}

export const BLOCK_RUNNERS: Runners<'setblock' | 'fill' | 'place'> = {
  setblock({ pos, block, setMode: mode }, context) {
    const position = resolveBlock(pos, context);
    if (fillBox(context, position, position, { block, mode }) > 0)
      return [1, `Changed the block at ${position.join(', ')}`];
    const present = blockOf(context.game.level.getState(...position)).name;
    return fail(`Nothing changed: ${position.join(', ')} already holds ${present}`);
  },

  fill({ from, to, block, filter, fillMode: mode }, context) {
    const [a, b] = [resolveBlock(from, context), resolveBlock(to, context)];
    const sides = a.map((coordinate, axis) => Math.abs(coordinate - b[axis]) + 1);
    const volume = sides[0] * sides[1] * sides[2];
    if (volume > MAX_FILL) fail(`Too many blocks: a fill takes ${MAX_FILL}, and this is ${volume}`);
    if (Math.max(...sides) > MAX_FILL_SPAN) fail(`A fill may be at most ${MAX_FILL_SPAN} blocks long`);
    const changed = fillBox(context, a, b, { block, filter, mode });
    return changed > 0
      ? [changed, `Filled ${counted(changed, 'block')}`]
      : fail('No blocks were filled: none would change');
  },

  place({ template, pos, turn: rotation, mirror, integrity, seed, strict }, context) {
    const { level, data } = context.game;
    const structure = data.structures.get(template) ?? fail(`Unknown template ${template}`);
    const corner = resolveBlock(pos, context);
    const random = seed ? randomAt(seed, 0, 0) : Math.random;
    const blocks = structureBlocks(structure, { rotation, mirror, integrity, random });
    const edits = blocks.map(({ x, y, z, state }): BlockEdit => [[corner[0] + x, corner[1] + y, corner[2] + z], state]);
    if (new Set(edits.map(([[x, , z]]) => `${x >> 4},${z >> 4}`)).size > MAX_FILL_SPAN / 8) {
      fail(`The template ${template} spreads over too many chunks`);
    }
    context.budget.spend(Math.floor(edits.length / BLOCKS_A_COMMAND));
    const inWorld = edits.filter(([position]) => isInWorld(position));
    if (strict) level.setExactly(inWorld);
    else update(context, inWorld, { judgePlaced: true });
    for (const [at, [position]] of edits.entries()) {
      const given = blocks[at].data;
      if (given && isInWorld(position))
        setBlockNbt(context.game, position, withResolvedLines(given, position, context));
    }
    return [1, `Placed ${template} at ${corner.join(', ')}`];
  },
};
