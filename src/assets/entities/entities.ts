import type { Id } from '../../core/identifier.ts';
import type { ItemStack, Json } from '../../core/item-stack.ts';
import type { EquipmentLayers } from '../equipment/equipment-layers.ts';
import { type Posture, partsOf, quadsOf } from './boxes.ts';
import { fieldOf, listOf, numberIn } from './data-fields.ts';
import { hasGlint, withGlint } from './glint.ts';
import { type Hand, type Holder, type ItemPieces, inHand, onHead } from './held-items.ts';
import { ARMOUR, ARMOUR_STAND, type ArmourSlot } from './mob-shapes.ts';
import { mapPieces, mapQuads, moved, type Piece, type Point, piece, scaled, yawed } from './piece.ts';
import type { Skins } from './skins.ts';

/** All that an entity's look depends on. */
export interface EntityLook {
  readonly type: Id;
  readonly yaw: number;
  readonly pitch: number;
  readonly equipment: Readonly<Partial<Record<ArmourSlot | Hand, ItemStack>>>;
  /** Its NBT. */
  readonly data?: Json;
  readonly player?: { readonly model: 'wide' | 'slim'; readonly sneaking: boolean };
  /** How far the right leg is behind, from -1 to 1. */
  readonly swing?: number;
}

/** What the packs give entities. */
export interface EntityAssets {
  readonly skins: Skins;
  readonly equipmentLayers: EquipmentLayers;
  readonly itemPieces: ItemPieces;
  /** The texture of enchanted armour. */
  readonly glint: Id;
}

const PLAYER_SCALE = 15 / 16;
const WIDEST_STEP = 80;
const WIDEST_ARM_SWING = 57;
/** How far forward an arm is raised by what it holds. */
const HOLDING_ANGLE = 18;
const HOVER_HEIGHT = 4;
const ARMOUR_SLOTS = ['legs', 'feet', 'chest', 'head'] as const;

function isSet(data: Json | undefined, flag: string): boolean {
  return Boolean(fieldOf(data, flag));
}

function armourOf({ equipment }: EntityLook, posture: Posture, { equipmentLayers, glint }: EntityAssets): Piece[] {
  return ARMOUR_SLOTS.flatMap((slot) => {
    const stack = equipment[slot];
    if (!stack) return [];
    const quads = quadsOf(ARMOUR[slot], posture);
    const layers = equipmentLayers
      .layersOf(stack, slot)
      .map(({ texture, color }) => piece(quads, texture, { color, pipeline: 'armor' }));
    return hasGlint(stack) ? withGlint(layers, glint) : layers;
  });
}

function heldBy(
  { equipment }: EntityLook,
  holder: Holder,
  { skins, equipmentLayers, itemPieces }: EntityAssets,
): Piece[] {
  const { head } = equipment;
  const hat =
    head && equipmentLayers.layersOf(head, 'head').length === 0 ? onHead(head, holder, skins, itemPieces) : [];
  const held = (['mainhand', 'offhand'] as const).flatMap((hand) => {
    const stack = equipment[hand];
    return stack ? inHand(stack, hand, holder, itemPieces) : [];
  });
  return [...hat, ...held];
}

function playerPosture({ pitch, swing = 0, player, equipment }: EntityLook): Posture {
  const armAngle = (hand: Hand, angle: number): number => (equipment[hand] ? angle / 2 - HOLDING_ANGLE : angle);
  const bent = player?.sneaking ? 1 : 0;
  const joint = (angle: number, drop: number, back = 0): Posture[string] => ({
    turn: [angle, 0, 0],
    move: [0, -drop * bent, -back * bent],
  });
  return {
    head: joint(pitch, 6.2),
    body: joint(28.6 * bent, 5.2),
    rightArm: joint(23 * bent + armAngle('mainhand', -WIDEST_ARM_SWING * swing), 5.2),
    leftArm: joint(23 * bent + armAngle('offhand', WIDEST_ARM_SWING * swing), 5.2),
    rightLeg: joint(WIDEST_STEP * swing, 0, 4),
    leftLeg: joint(-WIDEST_STEP * swing, 0, 4),
  };
}

/** A stand's `Pose` is in the game's model space, where y and z run the other way. */
function standPosture(data: Json | undefined): Posture {
  const turns = Object.entries(ARMOUR_STAND.parts).map(([name, { rest }]) => {
    const angles = listOf(fieldOf(fieldOf(data, 'Pose'), name[0].toUpperCase() + name.slice(1)));
    const [x, y, z] = [0, 1, 2].map((axis) => numberIn(angles[axis]) ?? 0);
    return [name, { turn: angles.length > 0 ? [x, -y, -z] : rest }];
  });
  return Object.fromEntries(turns);
}

function armourStand(entity: EntityLook, assets: EntityAssets): Piece[] {
  const { data, yaw } = entity;
  const { shape, file } = assets.skins.armor_stand;
  const posture = standPosture(data);
  const frame = partsOf(shape, (name) => name !== 'plate' && (isSet(data, 'ShowArms') || !name.endsWith('Arm')));
  const plate = partsOf(shape, (name) => name === 'plate' && !isSet(data, 'NoBasePlate'));
  const wood = piece([...quadsOf(frame, posture), ...mapQuads(quadsOf(plate), yawed(-yaw))], { file });
  const lifted = (name: string, by: number): Posture => ({ [name]: { ...posture[name], move: [0, by, 0] } });
  const fitting = { ...posture, ...lifted('head', -1), ...lifted('rightLeg', 1), ...lifted('leftLeg', 1) };
  const pieces = [
    ...(isSet(data, 'Invisible') ? [] : [wood]),
    ...armourOf(entity, fitting, assets),
    ...heldBy(entity, { shape, posture }, assets),
  ];
  return mapPieces(pieces, scaled(isSet(data, 'Small') ? 0.5 : 1));
}

/** It hovers, and is turned so that a flat item shows from every side of a block. */
function droppedItem({ data }: EntityLook, { itemPieces }: EntityAssets): Piece[] {
  const stack = fieldOf(data, 'Item') as ItemStack | undefined;
  return stack ? mapPieces(itemPieces(stack, 'ground'), scaled(16), yawed(45), moved([0, HOVER_HEIGHT, 0])) : [];
}

function inPixels(entity: EntityLook, assets: EntityAssets): Piece[] {
  const { skins } = assets;
  const wearing = (name: keyof Skins, posture: Posture, look?: Partial<Piece>): Piece =>
    piece(quadsOf(skins[name].shape, posture), { file: skins[name].file }, look);
  const equipped = (name: keyof Skins, posture: Posture, look?: Partial<Piece>): Piece[] => [
    wearing(name, posture, look),
    ...armourOf(entity, posture, assets),
    ...heldBy(entity, { shape: skins[name].shape, posture }, assets),
  ];
  const head = { turn: [entity.pitch, 0, 0] satisfies Point } as const;
  if (entity.player) {
    const pieces = equipped(entity.player.model, playerPosture(entity), { pipeline: 'entityTranslucent' });
    return mapPieces(pieces, scaled(PLAYER_SCALE));
  }
  if (entity.type === 'minecraft:armor_stand') return armourStand(entity, assets);
  if (entity.type === 'minecraft:item') return droppedItem(entity, assets);
  if (entity.type === 'minecraft:zombie') {
    const posture: Posture = { head, rightArm: { turn: [-80, 5.7, 0] }, leftArm: { turn: [-80, -5.7, 0] } };
    return equipped('zombie', posture);
  }
  const mob = (['pig', 'cow', 'creeper'] as const).find((name) => entity.type === `minecraft:${name}`);
  return mob ? [wearing(mob, { head })] : [];
}

/** In blocks from between the feet. Empty for a mob that is not previewed. */
export function entityPieces(entity: EntityLook, assets: EntityAssets): Piece[] {
  // A sole that lay exactly in the ground would flicker through it.
  return mapPieces(inPixels(entity, assets), yawed(entity.yaw), scaled(1 / 16), moved([0, 0.001, 0]));
}

/** The right arm as the first person sees it, in the pixels of a standing player. */
export function armPieces(skins: Skins, model: 'wide' | 'slim'): Piece[] {
  const { shape, file } = skins[model];
  const quads = quadsOf(
    partsOf(shape, (name) => name === 'rightArm'),
    { rightArm: { turn: [0, 0, -5.7] } },
  );
  return [piece(quads, { file }, { pipeline: 'entityTranslucent' })];
}
