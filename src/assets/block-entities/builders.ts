import { fileIdOf, type Id } from '../../core/identifier.ts';
import type { Json } from '../../core/item-stack.ts';
import { BLOCKS_ATLAS } from '../atlases/atlas.ts';
import { type Posture, quadsOf, quadsOfBox } from '../entities/boxes.ts';
import { fieldOf, idIn, numberIn } from '../entities/data-fields.ts';
import { placedPieces, placing } from '../entities/model.ts';
import { mapQuads, type Piece, piece, scaled } from '../entities/piece.ts';
import { type Skins, skinsFor } from '../entities/skins.ts';
import { evenly, piecesOf, UNTURNED } from './models.ts';
import { banner, pot, type Sources, type Special, shield } from './patterns.ts';
import { BELL, CHESTS, CONDUIT, SHULKER_BOX } from './shapes.ts';
import { conduitSprite, plainSkin, spriteIn, statueFile, textureNamed } from './textures.ts';

const SOLID = { pipeline: 'entitySolid' } as const;
const HEAD_KINDS = ['skeleton', 'wither_skeleton', 'creeper', 'zombie', 'piglin', 'dragon'] as const;
export const STATUE_POSES = ['standing', 'sitting', 'running', 'star'] as const;
const CUBE = quadsOfBox({ uv: [0, 0], size: [16, 16, 16], min: [-8, 0, -8] }, [64, 32]);
const DEGREES = 180 / Math.PI;

const numberOf = (model: Json, name: string): number => numberIn(fieldOf(model, name)) ?? 0;
const textureOf = (model: Json, usual: string): Id => idIn(fieldOf(model, 'texture')) ?? `minecraft:${usual}`;

function chest({ model }: Special): Piece[] {
  const type = fieldOf(model, 'chest_type');
  const shape = CHESTS[type === 'left' || type === 'right' ? type : 'single'];
  const quads = quadsOf(shape, { lid: { turn: [-90 * numberOf(model, 'openness'), 0, 0] } });
  const skin = spriteIn('minecraft:chests', 'chest', textureOf(model, 'normal'));
  return [piece(quads, skin, { pipeline: 'entityCutoutCull' })];
}

function shulkerBox({ model }: Special): Piece[] {
  const openness = numberOf(model, 'openness');
  const quads = quadsOf(SHULKER_BOX, { lid: { turn: [0, -270 * openness, 0], move: [0, 8 * openness, 0] } });
  return [piece(quads, spriteIn('minecraft:shulker_boxes', 'shulker', textureOf(model, 'shulker')))];
}

/** A dragon's jaw and a piglin's ears, after `ticks` of power. */
function headPosture(ticks: number): Posture {
  const beat = 0.2 * Math.PI * ticks;
  const ear = (speed: number): number => 0.2 * DEGREES * (Math.cos(speed * beat) + 2.5);
  return {
    jaw: { turn: [0.2 * DEGREES * (Math.sin(beat) + 1), 0, 0] },
    rightEar: { turn: [0, 0, -ear(1)] },
    leftEar: { turn: [0, 0, ear(1.2)] },
  };
}

export function headPieces(model: Json, skins: Skins, profile?: Json): Piece[] {
  const kind = HEAD_KINDS.find((name) => name === fieldOf(model, 'kind'));
  const { shape, file: usual } = skins[kind ?? 'wide'];
  const [own, worn] = [idIn(fieldOf(model, 'texture')), kind ? undefined : idIn(fieldOf(profile, 'texture'))];
  const file = own ? fileIdOf(own, 'textures/entity', '.png') : worn ? fileIdOf(worn, 'textures', '.png') : usual;
  const quads = mapQuads(
    quadsOf(shape, headPosture(numberOf(model, 'animation'))),
    scaled(kind === 'dragon' ? 0.75 : 1),
  );
  return [piece(quads, { file }, { pipeline: kind ? 'entityCutout' : 'entityTranslucent' })];
}

function head({ model, profile }: Special, { resourceFormat }: Sources): Piece[] {
  return headPieces(model, skinsFor(resourceFormat), profile);
}

function trident(_: Special, { resourceFormat }: Sources): Piece[] {
  const { shape, file } = skinsFor(resourceFormat).trident;
  return [piece(quadsOf(shape), { file }, SOLID)];
}

/** Without a `part` it is whole, with its foot to the north. */
function bed({ model }: Special): Piece[] {
  const skin = spriteIn('minecraft:beds', 'bed', textureOf(model, 'red'));
  const half = (part: 'head' | 'foot'): Piece[] => piecesOf(`bed_${part}`, skin, 'entitySolid');
  const part = fieldOf(model, 'part');
  if (part === 'head' || part === 'foot') return half(part);
  return [...half('head'), ...placedPieces(half('foot'), placing(UNTURNED, [0, 0, -16]))];
}

const woodOf = (model: Json): Id => idIn(fieldOf(model, 'texture') ?? fieldOf(model, 'wood_type')) ?? 'minecraft:oak';

/** A wall's has no stick, but is where the standing one would be. */
function standingSign({ model }: Special): Piece[] {
  const hide = fieldOf(model, 'attachment') === 'wall' ? ['stick'] : [];
  return piecesOf('sign', spriteIn('minecraft:signs', 'signs', woodOf(model)), 'entityCutout', { hide });
}

function hangingSign({ model }: Special): Piece[] {
  const mount = fieldOf(model, 'attachment');
  const hide = mount === 'wall' ? ['vChains'] : ['plank', mount === 'ceiling' ? 'vChains' : 'normalChains'];
  const skin = spriteIn('minecraft:signs', 'signs/hanging', woodOf(model));
  return piecesOf('hanging_sign', skin, 'entityCutout', { hide });
}

/** About the middle of its spine, and opening to +x. */
function book({ model }: Special, { resourceFormat }: Sources): Piece[] {
  const angle = numberOf(model, 'open_angle');
  const leaf = (degrees: number): Posture[string] => ({
    turn: [0, degrees, 0],
    move: [Math.sin(angle / DEGREES), 0, 0],
  });
  const posture: Posture = {
    left_lid: { turn: [0, 180 - angle, 0] },
    right_lid: { turn: [0, angle, 0] },
    left_pages: leaf(-angle),
    right_pages: leaf(angle),
    page1: leaf(angle * (2 * numberOf(model, 'page1') - 1)),
    page2: leaf(angle * (2 * numberOf(model, 'page2') - 1)),
  };
  const sprite = textureNamed('enchanting_table_book', resourceFormat);
  return piecesOf('book', { atlas: BLOCKS_ATLAS, sprite }, 'entitySolid', { posture });
}

function statue({ model }: Special, { resourceFormat }: Sources): Piece[] {
  const pose = STATUE_POSES.find((name) => name === fieldOf(model, 'pose')) ?? 'standing';
  const file = idIn(fieldOf(model, 'texture')) ?? statueFile(undefined, resourceFormat);
  return piecesOf(`statue_${pose}`, { file }, 'entityCutout');
}

function endCube({ model }: Special, { resourceFormat }: Sources): Piece[] {
  const pipeline = fieldOf(model, 'effect') === 'gateway' ? 'endGateway' : 'endPortal';
  return [piece(CUBE, plainSkin('end_portal', resourceFormat), { pipeline })];
}

const BUILDERS = {
  chest,
  shulker_box: shulkerBox,
  banner,
  shield,
  head,
  player_head: head,
  bell: () => [piece(quadsOf(BELL), spriteIn(BLOCKS_ATLAS, 'bell', 'minecraft:bell_body'), SOLID)],
  conduit: () => [piece(quadsOf(CONDUIT), conduitSprite('base'), SOLID)],
  trident,
  decorated_pot: pot,
  bed,
  standing_sign: standingSign,
  hanging_sign: hangingSign,
  book,
  copper_golem_statue: statue,
  end_cube: endCube,
} satisfies Record<string, (special: Special, sources: Sources) => Piece[]>;
export type SpecialType = keyof typeof BUILDERS;

export function specialTypeOf(model: Json): SpecialType | undefined {
  const type = idIn(fieldOf(model, 'type'));
  return (Object.keys(BUILDERS) as SpecialType[]).find((name) => type === `minecraft:${name}`);
}

/** In pixels from the middle of the block's floor, facing south, before the scale of its type. */
export function blockEntityPieces(type: SpecialType, special: Special, sources: Sources): Piece[] {
  return BUILDERS[type](special, sources);
}

/** The scale of a type that stands in a block. A shulker box shrinks a little, to keep clear of its neighbours. */
export function fitted(type: SpecialType, pieces: readonly Piece[]): readonly Piece[] {
  if (type === 'banner') return placedPieces(pieces, placing(UNTURNED, undefined, evenly(2 / 3)));
  if (type !== 'shulker_box') return pieces;
  return placedPieces(pieces, placing(UNTURNED, undefined, evenly(0.9995), [0, 8, 0]));
}
