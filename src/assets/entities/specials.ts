import { type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import type { Components, Json } from '../../core/item-stack.ts';
import { rulesFor } from '../../core/version-rules.ts';
import {
  blockEntityPieces,
  blockEntityTexturesFor,
  fitted,
  type SpecialType,
  specialTypeOf,
} from './block-entities.ts';
import { DYE_COLORS } from './dyes.ts';
import { mapPieces, moved, type Piece, type PointMap, scaled } from './piece.ts';

export type SpecialModel = { readonly type: SpecialType } & Readonly<Record<string, string>>;

const CHEST_TEXTURES = new Map([
  ['chest', 'normal'],
  ['trapped_chest', 'trapped'],
  ['ender_chest', 'ender'],
  ['copper_chest', 'copper'],
  ...['exposed', 'weathered', 'oxidized'].map((age) => [`${age}_copper_chest`, `copper_${age}`] as const),
]);

const NAMESAKES = ['bell', 'conduit', 'decorated_pot', 'player_head', 'shield'] as const;

/** The special model that the game's own block or item of this name is drawn with. */
export function specialOf(id: Id): SpecialModel | undefined {
  if (namespaceOf(id) !== 'minecraft') return undefined;
  const name = pathOf(id).replace(/^waxed_|wall_/, '');
  const texture = CHEST_TEXTURES.get(name);
  if (texture) return { type: 'chest', texture };
  const type = NAMESAKES.find((each) => each === name);
  if (type) return { type };
  if (name === 'shulker_box') return { type: name, texture: 'shulker' };
  const [, first, last] = name.match(/^(\w+?)_(shulker_box|banner|head|skull)$/) ?? [];
  if (last === 'head' || last === 'skull') return first === 'piston' ? undefined : { type: 'head', kind: first };
  if (!DYE_COLORS.has(first)) return undefined;
  return last === 'banner' ? { type: last, color: first } : { type: 'shulker_box', texture: `shulker_${first}` };
}

export const INTO_BLOCK: readonly PointMap[] = [moved([8, 0, 8]), scaled(1 / 16)];
const upsideDown: PointMap = ([x, y, z]) => [x / 16, -y / 16, -z / 16];

/** Where an item's `transformation` expects each type. */
const UNPLACED: Partial<Record<SpecialType, readonly PointMap[]>> = {
  banner: [upsideDown],
  shield: [upsideDown],
  trident: [upsideDown],
  conduit: [moved([0, -8, 0]), scaled(1 / 16)],
  head: [upsideDown],
  player_head: [upsideDown],
  shulker_box: [moved([0, -24, 0]), upsideDown],
};

/** Whether a type is never a block. Of the special models, only these take a glint. */
export function isHandheld(type: SpecialType | undefined): boolean {
  return type === 'shield' || type === 'trident';
}

/** The `model` of a `special` item model, in blocks. Undefined for a type that is not previewed. */
export function specialPieces(model: Json, components: Components, resourceFormat: number): Piece[] | undefined {
  const type = specialTypeOf(model);
  if (!type) return undefined;
  const { 'minecraft:banner_patterns': patterns, 'minecraft:pot_decorations': sherds } = components;
  const baseColor = components['minecraft:base_color'];
  const pieces = blockEntityPieces(
    type,
    { model, patterns, sherds, baseColor },
    blockEntityTexturesFor(resourceFormat),
  );
  const unplaced = rulesFor(resourceFormat).itemTransformations ? UNPLACED[type] : undefined;
  if (unplaced) return mapPieces(pieces, ...unplaced);
  return isHandheld(type) ? mapPieces(pieces, scaled(1 / 16)) : mapPieces(fitted(type, pieces), ...INTO_BLOCK);
}
