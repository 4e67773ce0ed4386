import { type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import type { Json } from '../../core/item-stack.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { type AtlasId, BLOCKS_ATLAS } from '../atlases/atlas.ts';
import {
  BANNER,
  BELL,
  CHESTS,
  CONDUIT,
  HEAD_WITH_HAT,
  POT,
  POT_WALL,
  SHIELD,
  SHULKER_BOX,
  SKULL,
} from './block-shapes.ts';
import { partsOf, quadsOf } from './boxes.ts';
import { fieldOf, idIn, listOf, numberIn } from './data-fields.ts';
import { DYE_COLORS } from './dyes.ts';
import { mapPieces, mapQuads, moved, type Piece, piece, type Quad, type Skin, scaled, turned } from './piece.ts';
import { type Skins, skinsFor } from './skins.ts';

type Patterned = 'banner' | 'shield';

/** What block entities take from the game's version. */
export interface BlockEntityTextures {
  readonly skins: Skins;
  /** The sprite that lies under a banner's or a shield's patterns. */
  bare(kind: Patterned): Id;
}

export function blockEntityTexturesFor(resourceFormat: number): BlockEntityTextures {
  const { entityNames } = rulesFor(resourceFormat);
  const bare = (kind: Patterned): Id => `minecraft:entity/${entityNames ? `${kind}/` : ''}${kind}_base`;
  return { skins: skinsFor(resourceFormat), bare };
}

/** A block entity's look, as a block or as an item. */
export interface BlockEntityLook {
  /** In the form of a `special` item model: `{type: 'chest', texture: 'normal'}`. */
  readonly model: Json;
  readonly patterns?: Json;
  readonly sherds?: Json;
  /** A shield's. A banner has its colour in its model. */
  readonly baseColor?: Json;
}

const MOST_PATTERNS = 16;
const SOLID = { pipeline: 'entitySolid' } as const;
/** In the order of a pot's `sherds`, with the turn that takes the front wall there. */
const POT_SIDES = Object.entries({ back: 180, left: -90, right: 90, front: 0 });
const HEAD_KINDS = ['skeleton', 'wither_skeleton', 'creeper', 'zombie', 'piglin', 'dragon'] as const;

function spriteIn(atlas: AtlasId, folder: string, id: Id): Skin {
  return { atlas, sprite: `${namespaceOf(id)}:entity/${folder}/${pathOf(id)}` };
}

function chest({ model }: BlockEntityLook): Piece[] {
  const type = fieldOf(model, 'chest_type');
  const shape = CHESTS[type === 'left' || type === 'right' ? type : 'single'];
  const quads = quadsOf(shape, { lid: { turn: [-90 * (numberIn(fieldOf(model, 'openness')) ?? 0), 0, 0] } });
  const texture = idIn(fieldOf(model, 'texture')) ?? 'minecraft:normal';
  return [piece(quads, spriteIn('minecraft:chests', 'chest', texture), { pipeline: 'entityCutoutCull' })];
}

function shulkerBox({ model }: BlockEntityLook): Piece[] {
  const openness = numberIn(fieldOf(model, 'openness')) ?? 0;
  const quads = quadsOf(SHULKER_BOX, { lid: { turn: [0, -270 * openness, 0], move: [0, 8 * openness, 0] } });
  const texture = idIn(fieldOf(model, 'texture')) ?? 'minecraft:shulker';
  return [piece(quads, spriteIn('minecraft:shulker_boxes', 'shulker', texture))];
}

function patternPieces(kind: Patterned, quads: readonly Quad[], base: Json | undefined, patterns?: Json): Piece[] {
  const layers = [{ pattern: 'base', color: base ?? 'white' }, ...listOf(patterns)];
  return layers.slice(0, 1 + MOST_PATTERNS).flatMap((layer) => {
    const pattern = idIn(fieldOf(layer, 'pattern'), 'asset_id');
    const color = DYE_COLORS.get(String(fieldOf(layer, 'color')));
    if (!pattern || color === undefined) return [];
    const skin = spriteIn(`minecraft:${kind}_patterns`, kind, pattern);
    return piece(quads, skin, { color, pipeline: 'entityTranslucent' });
  });
}

function shield({ baseColor, patterns }: BlockEntityLook, { bare }: BlockEntityTextures): Piece[] {
  const isPlain = baseColor === undefined && listOf(patterns).length === 0;
  const sprite = isPlain ? `${bare('shield')}_nopattern` : bare('shield');
  const body = piece(quadsOf(SHIELD), { atlas: 'minecraft:shield_patterns', sprite }, SOLID);
  const plate = quadsOf(partsOf(SHIELD, (name) => name === 'plate'));
  return isPlain ? [body] : [body, ...patternPieces('shield', plate, baseColor, patterns)];
}

function banner({ model, patterns }: BlockEntityLook, { bare }: BlockEntityTextures): Piece[] {
  const onWall = fieldOf(model, 'attachment') === 'wall';
  const frame = quadsOf(partsOf(BANNER, (name) => !(onWall && name === 'pole')));
  const cloth = quadsOf(partsOf(BANNER, (name) => name === 'cloth'));
  const dyed = patternPieces('banner', cloth, fieldOf(model, 'color'), patterns);
  const pieces = [piece(frame, { atlas: 'minecraft:banner_patterns', sprite: bare('banner') }, SOLID), ...dyed];
  return onWall ? mapPieces(pieces, moved([0, -23.5, -10.5])) : pieces;
}

export function headPieces(model: Json, skins: Skins): Piece[] {
  const kind = HEAD_KINDS.find((name) => name === fieldOf(model, 'kind'));
  if (!kind) return [piece(quadsOf(HEAD_WITH_HAT), { file: skins.wide.file }, { pipeline: 'entityTranslucent' })];
  const { shape, file } = skins[kind];
  const quads = quadsOf(kind === 'zombie' ? HEAD_WITH_HAT : kind === 'creeper' ? SKULL : shape);
  return [piece(mapQuads(quads, scaled(kind === 'dragon' ? 0.75 : 1)), { file })];
}

function head({ model }: BlockEntityLook, { skins }: BlockEntityTextures): Piece[] {
  return headPieces(model, skins);
}

function bell(): Piece[] {
  return [piece(quadsOf(BELL), spriteIn(BLOCKS_ATLAS, 'bell', 'minecraft:bell_body'), SOLID)];
}

function conduit(): Piece[] {
  return [piece(quadsOf(CONDUIT), spriteIn(BLOCKS_ATLAS, 'conduit', 'minecraft:base'), SOLID)];
}

function trident(_: BlockEntityLook, { skins }: BlockEntityTextures): Piece[] {
  const { shape, file } = skins.trident;
  return [piece(quadsOf(shape), { file }, SOLID)];
}

function pot({ sherds }: BlockEntityLook): Piece[] {
  const sprite = (id: Id): Skin => spriteIn('minecraft:decorated_pot', 'decorated_pot', id);
  const walls = POT_SIDES.map(([side, angle], at) => {
    const sherd = idIn(listOf(sherds)[at] ?? fieldOf(sherds, side));
    const pattern = sherd?.endsWith('_pottery_sherd') ? sherd.replace(/sherd$/, 'pattern') : undefined;
    const quads = mapQuads(quadsOf(POT_WALL), turned([0, angle, 0]));
    return piece(quads, sprite(pattern ?? 'minecraft:decorated_pot_side'), SOLID);
  });
  return [piece(quadsOf(POT), sprite('minecraft:decorated_pot_base'), SOLID), ...walls];
}

const BUILDERS = {
  chest,
  shulker_box: shulkerBox,
  banner,
  shield,
  head,
  player_head: head,
  bell,
  conduit,
  trident,
  decorated_pot: pot,
};
export type SpecialType = keyof typeof BUILDERS;

/** Undefined for a type that is not previewed. */
export function specialTypeOf(model: Json): SpecialType | undefined {
  const type = idIn(fieldOf(model, 'type'));
  return (Object.keys(BUILDERS) as SpecialType[]).find((name) => type === `minecraft:${name}`);
}

/** In pixels from the middle of the block's floor, facing south, before the scale of its type. */
export function blockEntityPieces(type: SpecialType, look: BlockEntityLook, textures: BlockEntityTextures): Piece[] {
  return BUILDERS[type](look, textures);
}

/** The scale of a type that stands in a block. A shulker box shrinks a little, to keep clear of its neighbours. */
export function fitted(type: SpecialType, pieces: readonly Piece[]): readonly Piece[] {
  if (type === 'banner') return mapPieces(pieces, scaled(2 / 3));
  return type === 'shulker_box' ? mapPieces(pieces, moved([0, -8, 0]), scaled(0.9995), moved([0, 8, 0])) : pieces;
}
