import { blockOf, getValue } from '../core/blocks/registry.ts';
import { turned } from '../core/blocks/shapes.ts';
import { DIRECTION_NAMES, type Direction, type DirectionName } from '../core/direction.ts';
import { stepped, type Vec3 } from '../world/coordinates.ts';
import type { Game } from './game.ts';

/** A block, and the other half if it is half a chest. */
function halvesOf({ level }: Game, block: Vec3): Vec3[] {
  const state = level.getState(...block);
  const type = getValue(state, 'type');
  if (type !== 'left' && type !== 'right') return [block];
  const side = turned(getValue(state, 'facing') ?? '', type === 'left' ? 1 : 3);
  const other = stepped(block, DIRECTION_NAMES.indexOf(side as DirectionName));
  return blockOf(level.getState(...other)) === blockOf(state) ? [block, other] : [block];
}

/** Rings a bell, or opens or closes a chest or a shulker box. False for any other block. */
export function actOn(game: Game, block: Vec3, side: Direction): boolean {
  const { actions } = game.level;
  const { path } = blockOf(game.level.getState(...block));
  const tick = game.save.settings.gameTime;
  if (path === 'bell') {
    actions.set(block.join(), { kind: 'ring', tick, side });
    return true;
  }
  if (!/(chest|shulker_box)$/.test(path)) return false;
  const kind = actions.get(block.join())?.kind === 'open' ? 'close' : 'open';
  for (const half of halvesOf(game, block)) actions.set(half.join(), { kind, tick });
  return true;
}
