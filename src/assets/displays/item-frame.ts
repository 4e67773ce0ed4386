import type { Id } from '../../core/identifier.ts';
import type { Json } from '../../core/item-stack.ts';
import { fieldOf } from '../entities/data-fields.ts';
import type { EntityAssets } from '../entities/entities.ts';
import { placedPieces, placing, product } from '../entities/model.ts';
import { type Piece, piece } from '../entities/piece.ts';
import { numberOf, stackIn } from './fields.ts';

const SOUTH = placing([0, 180, 0]);
/** From north, by `Facing`. */
const FACINGS = [
  product(placing([90, 0, 0]), SOUTH),
  product(placing([-90, 0, 0]), SOUTH),
  ...[0, 180, 90, 270].map((degrees) => placing([0, degrees, 0])),
];
const CENTRED = placing([0, 0, 0], [-0.5, -0.5, -0.5]);
const GLOW = 5;

/** The world keeps no maps, so each is blank. */
const MAP = piece(
  [{ positions: [0.5, -0.5, 0, -0.5, -0.5, 0, -0.5, 0.5, 0, 0.5, 0.5, 0], uvs: [0, 1, 1, 1, 1, 0, 0, 0] }],
  { file: 'minecraft:textures/map/map_background.png' },
  { pipeline: 'text' },
);

export interface FrameLook {
  /** In blocks from the centre of its block. */
  readonly frame: readonly Piece[];
  readonly item: readonly Piece[];
  /** The least block light of the frame. If there is one, the item is fully lit. */
  readonly glow: number;
}

export function frameLook(type: Id, data: Json | undefined, assets: EntityAssets): FrameLook {
  const stack = stackIn(fieldOf(data, 'Item'));
  const hasMap = stack?.components['minecraft:map_id'] !== undefined;
  const isInvisible = Boolean(fieldOf(data, 'Invisible'));
  const facing = FACINGS[Math.abs(Math.trunc(numberOf(data, 'Facing'))) % 6];
  const [turns, z] = [numberOf(data, 'ItemRotation'), isInvisible ? 0.5 : 0.4375];
  const place = hasMap
    ? placing([0, 0, 90 * turns], [0, 0, z - 1 / 128])
    : placing([0, 0, 45 * turns], [0, 0, z], [0.5, 0.5, 0.5]);
  const item = hasMap ? [MAP] : stack ? assets.itemPieces(stack, 'fixed') : [];
  return {
    frame: isInvisible ? [] : placedPieces(assets.framePieces(type, hasMap), product(facing, CENTRED)),
    item: placedPieces(item, product(facing, place)),
    glow: type === 'minecraft:glow_item_frame' ? GLOW : 0,
  };
}
