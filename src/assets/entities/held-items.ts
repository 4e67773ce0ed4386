import type { ItemStack } from '../../core/item-stack.ts';
import type { DisplayContext } from '../items/context.ts';
import { headPieces } from './block-entities.ts';
import { type Posture, placementOf, type Shape } from './boxes.ts';
import { mapPieces, moved, type Piece, type PointMap, scaled, turned } from './piece.ts';
import type { Skins } from './skins.ts';
import { specialOf } from './specials.ts';

export const HANDS = {
  mainhand: { arm: 'rightArm', display: 'thirdperson_righthand', outward: -1 },
  offhand: { arm: 'leftArm', display: 'thirdperson_lefthand', outward: 1 },
} as const;
export type Hand = keyof typeof HANDS;

/** In blocks about the point that holds the item, with its display transform applied. */
export type ItemPieces = (stack: ItemStack, display: DisplayContext) => readonly Piece[];

/** A humanoid in one posture. */
export interface Holder {
  readonly shape: Shape;
  readonly posture: Posture;
}

/** Of a block on a head, and of a skull, in pixels to the block and to the pixel. */
const HAT_SCALE = 10;
const SKULL_SCALE = 19 / 16;

/** From pixels about a part's pivot to where the posture puts them. */
function fixedTo(name: string, { shape, posture }: Holder): PointMap[] {
  const part = shape.parts[name];
  return [moved(part.pivot ?? [0, 0, 0]), ...placementOf(part, posture[name])];
}

/** In pixels. With the arm hanging, the item's top points forward and its front up. */
export function inHand(stack: ItemStack, hand: Hand, holder: Holder, itemPieces: ItemPieces): Piece[] {
  const { arm, display, outward } = HANDS[hand];
  const isSlim = holder.shape.parts[arm].boxes[0].size[0] === 3;
  const grip = moved([outward * (isSlim ? 0.5 : 1), -10, 2]);
  return mapPieces(itemPieces(stack, display), scaled(16), turned([-90, 180, 0]), grip, ...fixedTo(arm, holder));
}

/** In pixels, for an item that is no armour. A skull is worn whatever its item model says. */
export function onHead(stack: ItemStack, holder: Holder, skins: Skins, itemPieces: ItemPieces): Piece[] {
  const special = specialOf(stack.id);
  const pieces = special?.type.endsWith('head')
    ? mapPieces(headPieces(special, skins), scaled(SKULL_SCALE))
    : mapPieces(itemPieces(stack, 'head'), scaled(HAT_SCALE), turned([0, 180, 0]), moved([0, 4, 0]));
  return mapPieces(pieces, ...fixedTo('head', holder));
}
