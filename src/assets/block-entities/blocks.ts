import type { ReadonlyMat4 } from 'gl-matrix';
import { blockOf, getValue, type StateId } from '../../core/blocks/registry.ts';
import type { Json } from '../../core/item-stack.ts';
import { fieldOf } from '../entities/data-fields.ts';
import { placedPieces, placing, product } from '../entities/model.ts';
import type { Piece } from '../entities/piece.ts';
import { blockEntityPieces, fitted } from './builders.ts';
import { IDENTITY, INTO_BLOCK, UNTURNED } from './models.ts';
import type { Sources } from './patterns.ts';
import { type SpecialModel, specialIn } from './specials.ts';

/** How far what can move has moved. */
export interface Motion {
  readonly openness?: number;
  readonly animation?: number;
  readonly sway?: number;
}

const BY_YAW = ['south', 'west', 'north', 'east'];
const MIDDLE = [0, 8, 0] as const;
/** From where a standing sign's board is to where a wall's is. */
export const TO_WALL = [0, -5, -7] as const;

/** Clockwise from the south, by `facing` or else by `rotation`. */
export function yawOf(state: StateId): number {
  const facing = getValue(state, 'facing');
  return facing ? 90 * BY_YAW.indexOf(facing) : 22.5 * Number(getValue(state, 'rotation') ?? 0);
}

export const turnedBy = (yaw: number): ReadonlyMat4 => placing([0, -yaw, 0]);

function fieldsOf(special: SpecialModel, state: StateId): Record<string, string> {
  const [half, part, pose] = ['type', 'part', 'copper_golem_pose'].map((name) => getValue(state, name));
  if (half === 'left' || half === 'right') return { chest_type: half, texture: `${special.texture}_${half}` };
  if (part) return { part };
  if (pose) return { pose };
  if (getValue(state, 'rotation') === undefined) return { attachment: 'wall' };
  return getValue(state, 'attached') === 'false' ? { attachment: 'ceiling' } : {};
}

function placingOf({ type, effect }: SpecialModel, state: StateId): ReadonlyMat4 {
  const [facing, yaw] = [getValue(state, 'facing'), yawOf(state)];
  switch (type) {
    case 'bell':
      return IDENTITY;
    case 'end_cube':
      return effect === 'portal' ? placing(UNTURNED, [0, 6, 0], [1, 6 / 16, 1]) : IDENTITY;
    case 'shulker_box':
      if (facing === 'up') return IDENTITY;
      return placing(facing === 'down' ? [180, 0, 0] : [90, -yaw, 0], UNTURNED, undefined, MIDDLE);
    case 'head':
    case 'player_head':
      return facing ? product(turnedBy(yaw), placing(UNTURNED, [0, 4, -4])) : turnedBy(180 + yaw);
    case 'standing_sign':
      return product(turnedBy(yaw), facing ? placing(UNTURNED, TO_WALL) : IDENTITY);
    default:
      return turnedBy(type === 'decorated_pot' ? 180 + yaw : yaw);
  }
}

/** What gives a block's built-in geometry as it moves, in blocks from its corner. `data` is the block entity's. */
export function builtInModel(state: StateId, data: Json | undefined, sources: Sources): (motion?: Motion) => Piece[] {
  const special = specialIn(sources.resourceFormat, blockOf(state).name);
  if (!special) return () => [];
  const { type, effect } = special;
  const model = { ...special, ...fieldsOf(special, state) };
  const [patterns, sherds, profile] = ['patterns', 'sherds', 'profile'].map((name) => fieldOf(data, name));
  const matrix = product(INTO_BLOCK, placingOf(special, state));
  return ({ openness = 0, animation = 0, sway } = {}) => {
    const look = { model: { ...model, openness, animation }, patterns, sherds, profile, sway };
    const pieces = placedPieces(fitted(type, blockEntityPieces(type, look, sources)), matrix);
    // A portal has only its top and its bottom.
    return effect === 'portal' ? pieces.map((each) => ({ ...each, quads: each.quads.slice(0, 2) })) : pieces;
  };
}

export function builtInPieces(state: StateId, data: Json | undefined, sources: Sources): Piece[] {
  return builtInModel(state, data, sources)();
}
