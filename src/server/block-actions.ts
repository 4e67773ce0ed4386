import { blockOf, getValue } from '../core/blocks/registry.ts';
import { turned } from '../core/blocks/shapes.ts';
import { DIRECTION_NAMES, type Direction, type DirectionName } from '../core/direction.ts';
import { stepped, type Vec3 } from '../world/coordinates.ts';
import type { Game } from './game.ts';

/** A block, and the other half if it is half a chest. */
export function halvesOf({ level }: Game, block: Vec3): Vec3[] {
  const state = level.getState(...block);
  const type = getValue(state, 'type');
  if (type !== 'left' && type !== 'right') return [block];
  const side = turned(getValue(state, 'facing') ?? '', type === 'left' ? 1 : 3);
  const other = stepped(block, DIRECTION_NAMES.indexOf(side as DirectionName));
  return blockOf(level.getState(...other)) === blockOf(state) ? [block, other] : [block];
}

/** False for any block but a bell. */
export function ring(game: Game, block: Vec3, side: Direction): boolean {
  if (blockOf(game.level.getState(...block)).path !== 'bell') return false;
  game.level.actions.set(block.join(), { kind: 'ring', tick: game.save.settings.gameTime, side });
  return true;
}
