import { BLOCKS, blockOf, getValue, type StateId } from '../../core/blocks/registry.ts';
import type { Json } from '../../core/item-stack.ts';
import { type BlockEntityTextures, blockEntityPieces, fitted } from './block-entities.ts';
import { fieldOf } from './data-fields.ts';
import { mapPieces, moved, type Piece, type PointMap, turned, yawed } from './piece.ts';
import { INTO_BLOCK, type SpecialModel, specialOf } from './specials.ts';

const SPECIALS = BLOCKS.map(({ name }) => specialOf(name));
const BY_YAW = ['south', 'west', 'north', 'east'];

export function hasBlockEntityModel(state: StateId): boolean {
  return SPECIALS[blockOf(state).index] !== undefined;
}

function modelOf(special: SpecialModel, state: StateId): Json {
  const half = getValue(state, 'type');
  if (half === 'left' || half === 'right')
    return { ...special, chest_type: half, texture: `${special.texture}_${half}` };
  return getValue(state, 'rotation') === undefined ? { ...special, attachment: 'wall' } : special;
}

function placingOf({ type }: SpecialModel, state: StateId): PointMap[] {
  const facing = getValue(state, 'facing');
  const yaw = facing ? 90 * BY_YAW.indexOf(facing) : 22.5 * Number(getValue(state, 'rotation'));
  switch (type) {
    case 'bell':
    case 'conduit':
      return [];
    case 'shulker_box':
      if (facing === 'up') return [];
      return facing === 'down' ? [turned([180, 0, 0], [0, 8, 0])] : [turned([90, 0, 0], [0, 8, 0]), yawed(yaw)];
    case 'head':
    case 'player_head':
      return facing ? [moved([0, 4, -4]), yawed(yaw)] : [yawed(180 + yaw)];
    default:
      return [yawed(type === 'decorated_pot' ? 180 + yaw : yaw)];
  }
}

/** A block's built-in geometry, in blocks from its corner. `data` is the block entity's. */
export function blockPieces(state: StateId, data: Json | undefined, textures: BlockEntityTextures): Piece[] {
  const special = SPECIALS[blockOf(state).index];
  if (!special) return [];
  const look = {
    model: modelOf(special, state),
    patterns: fieldOf(data, 'patterns'),
    sherds: fieldOf(data, 'sherds'),
  };
  const pieces = fitted(special.type, blockEntityPieces(special.type, look, textures));
  return mapPieces(pieces, ...placingOf(special, state), ...INTO_BLOCK);
}
