import { pathOf } from '../../../core/identifier.ts';
import { type ItemStack, stackOf } from '../../../core/item-stack.ts';
import { headPieces } from '../../block-entities/builders.ts';
import { specialOf } from '../../block-entities/specials.ts';
import { stateIn } from '../block-state.ts';
import { fieldOf, idIn } from '../data-fields.ts';
import type { EntityAssets } from '../entities.ts';
import { placedPieces, placing, product } from '../model.ts';
import { moved, type Piece, type Point, piece } from '../piece.ts';
import { entityFile, filledIn, holds } from '../table/table.ts';
import type { KindLayer } from '../table/types.ts';
import type { Attachment, Mob } from './mob.ts';
import { numberAt } from './rules.ts';

type Wearer = Omit<Mob, 'attachments'>;

const UNTURNED: Point = [0, 0, 0];
const CENTRED = placing(UNTURNED, [-0.5, -0.5, -0.5]);
/** Of a block on a head, and of a skull, in pixels to the block and to the pixel. */
const HAT_SCALE = 10;
const SKULL_SCALE = 19 / 16;
/** The least value of an orb for each further picture. */
const ORB_VALUES = [3, 7, 17, 37, 73, 149, 307, 617, 1237, 2477];

const evenly = (scale: number): Point => [scale, scale, scale];
const pivotOf = ({ body }: Wearer, part: string): Point | undefined =>
  body?.parts.find(({ name }) => name === part)?.pivot;

/** With the arm hanging, the item's top points forward and its front up. */
function inHands(mob: Wearer, modelName: string, { itemPieces }: EntityAssets): Attachment[] {
  const { equipment, data } = mob.subject;
  const isLeftHanded = Boolean(fieldOf(data, 'LeftHanded')) || fieldOf(data, 'main_hand') === 'left';
  const outward = /^(skeleton|bogged|parched)$/.test(modelName) ? 0 : modelName === 'player_slim' ? 0.5 : 1;
  return (['right', 'left'] as const).flatMap((side) => {
    const stack = (side === 'left') === isLeftHanded ? equipment.mainhand : equipment.offhand;
    const pivot = pivotOf(mob, `${side}_arm`);
    if (!stack || !pivot) return [];
    const grip: Point = modelName.endsWith('_baby') ? [0, -4.5, 1] : [side === 'left' ? outward : -outward, -10, 2];
    const matrix = placing([-90, 180, 0], moved(grip)(pivot), evenly(16));
    return { part: `${side}_arm`, pieces: placedPieces(itemPieces(stack, `thirdperson_${side}hand`), matrix) };
  });
}

/** An item that is no armour. A skull is worn whatever its item model says. */
function onHead(mob: Wearer, modelName: string, { skins, itemPieces }: EntityAssets): Attachment[] {
  const [stack, pivot] = [mob.subject.equipment.head, pivotOf(mob, 'head')];
  if (!stack || !pivot || mob.coats.some(({ layer }) => layer.slot === 'head')) return [];
  const special = specialOf(stack.id);
  const tall = Number(modelName.includes('villager'));
  const pieces = special?.type.endsWith('head')
    ? placedPieces(headPieces(special, skins), placing(UNTURNED, [0, tall * SKULL_SCALE, 0], evenly(SKULL_SCALE)))
    : placedPieces(itemPieces(stack, 'head'), placing([0, 180, 0], [0, 4 + tall * 1.875, 0], evenly(HAT_SCALE)));
  const onPivot = placing(UNTURNED, pivot, evenly(modelName.endsWith('_baby') ? 0.75 : 1));
  return [{ part: 'head', pieces: placedPieces(pieces, onPivot) }];
}

/** The table's blocks, or the one that the NBT gives in their place. */
function blockLayersOf({ kind, choices, subject }: Wearer, layers: readonly KindLayer[]): KindLayer[] {
  const { type, data, equipment } = subject;
  const own = layers.flatMap((layer) => (layer.block ? { ...layer, block: filledIn(layer.block, kind, choices) } : []));
  if (choices.filled) return [{ block: equipment.body?.id, centre: [0, 9.336, 0] }];
  if (!type.endsWith('minecart')) return own;
  const offset = numberAt(data, 'DisplayOffset', own[0]?.centre ? (own[0].centre[1] - 6) / 0.75 : 6);
  return [{ block: own[0]?.block ?? 'air', rot: [0, -90, 0], size: 0.75, centre: [0, 6 + 0.75 * offset, 0] }];
}

function blocksOf(mob: Wearer, layers: readonly KindLayer[], { blockPieces }: EntityAssets): Attachment[] {
  const { type, data } = mob.subject;
  const field = type.endsWith('minecart') ? 'DisplayState' : type === 'minecraft:tnt' ? 'block_state' : 'BlockState';
  return blockLayersOf(mob, layers).flatMap(({ block, centre, rot = UNTURNED, size = 1, part }) => {
    const state = stateIn(fieldOf(data, field)) ?? stateIn(block);
    const matrix = product(placing(rot, centre, evenly(16 * size)), CENTRED);
    return state === undefined ? [] : { part, pieces: placedPieces(blockPieces(state), matrix) };
  });
}

function spriteOf(
  { texture = '', sprite: [side, bottom] = [0, 0], blend, alpha }: KindLayer,
  mob: Wearer,
  format: number,
): Piece {
  const isOrb = pathOf(mob.subject.type) === 'experience_orb';
  const cell = ORB_VALUES.filter((least) => numberAt(mob.subject.data, 'Value') >= least).length;
  const [u, v, share] = isOrb ? [(cell % 4) / 4, (cell >> 2) / 4, 1 / 4] : [0, 0, 1];
  const [half, low] = [side / 2, bottom + (isOrb ? 1.6 : 0)];
  const quad = {
    positions: [-half, low, 0, half, low, 0, half, low + side, 0, -half, low + side, 0],
    uvs: [u, v + share, u + share, v + share, u + share, v, u, v],
    normal: [0, 1, 0] as const,
  };
  const pipeline = blend ? 'itemTranslucent' : 'entityCutout';
  return piece([quad], { file: entityFile(texture, format) }, { pipeline, alpha });
}

function thrownItem(name: string, { subject }: Wearer, { itemPieces }: EntityAssets): Piece[] {
  const given = fieldOf(subject.data, 'Item') ?? fieldOf(subject.data, 'FireworksItem');
  const components = Object(fieldOf(given, 'components')) as ItemStack['components'];
  const stack = stackOf(idIn(given) ?? `minecraft:${name}`, 1, components);
  return placedPieces(itemPieces(stack, 'ground'), placing(UNTURNED, UNTURNED, evenly(16)));
}

/** `modelName` is the body's. */
export function attachmentsOf(
  mob: Wearer,
  layers: readonly KindLayer[],
  modelName: string,
  assets: EntityAssets,
): Attachment[] {
  const { holds: when } = mob.kind;
  const hasHands = when === true || (typeof when === 'object' && holds(when, mob.choices));
  const flat = layers.flatMap((layer) => {
    if (layer.sprite) return spriteOf(layer, mob, assets.resourceFormat);
    return layer.item ? thrownItem(layer.item, mob, assets) : [];
  });
  return [
    ...(hasHands ? inHands(mob, modelName, assets) : []),
    ...(when || modelName.startsWith('villager') ? onHead(mob, modelName, assets) : []),
    ...blocksOf(mob, layers, assets),
    ...(flat.length > 0 ? [{ pieces: flat, facesCamera: true }] : []),
  ];
}
