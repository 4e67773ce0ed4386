import { blockByName } from '../core/blocks/registry.ts';
import { collisionOf } from '../core/blocks/traits.ts';
import type { Action } from '../protocol/messages.ts';
import type { BlockEdit } from '../world/chunk.ts';
import { overlap, shifted } from '../world/collision.ts';
import { connected } from '../world/connections.ts';
import { boxAround } from '../world/physics.ts';
import { REACH } from '../world/pick.ts';
import { breaking, using } from '../world/placement/interact.ts';
import { placing } from '../world/placement/place.ts';
import type { Context } from './commands/context.ts';

type HandAction = Extract<Action, { kind: 'break' | 'use' }>;

/** From the feet to a block's corner, where reach runs from the eye to its surface. */
const ARMS_LENGTH = REACH + 4;

function editsFor(action: HandAction, { level, players, player }: Context): BlockEdit[] {
  if (action.kind === 'break') return breaking(level, action.block);
  const block = blockByName(action.held ?? '');
  const used = action.sneaking && block ? [] : using(level, action.hit.block);
  if (used.length > 0 || !block) return used;
  const edits = placing(level, block, action.hit, player.pose);
  const boxes = edits.flatMap(([at, state]) => collisionOf(connected(level, at, state)).map((box) => shifted(box, at)));
  const bodies = [...players].map(({ pose }) => boxAround([pose.x, pose.y, pose.z]));
  return boxes.some((box) => bodies.some((body) => overlap(box, body))) ? [] : edits;
}

/** Breaks, uses or places a block for a player. False if nothing came of it. */
export function build(action: HandAction, context: Context): boolean {
  const [x, y, z] = action.kind === 'break' ? action.block : action.hit.block;
  const { pose } = context.player;
  if (Math.hypot(x - pose.x, y - pose.y, z - pose.z) > ARMS_LENGTH) return false;
  return context.level.set(editsFor(action, context)) > 0;
}
