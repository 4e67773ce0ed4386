import { type Id, parseId, pathOf } from '../../core/identifier.ts';
import { isCompound, isList, isNumber, type Nbt, type NbtCompound } from '../../formats/nbt/nbt.ts';
import { EQUIPMENT_SLOTS, type EquipmentSlot } from '../../protocol/play-state.ts';
import { ITEM_FIELDS, normalStack, normalStacks } from '../nbt/stacks.ts';
import { compoundOf, EMPTY, type NumberType, numberIn, numberTag, snbt } from '../nbt/tags.ts';
import { normalTransformation } from './transformation.ts';

/** Undefined for a tag that the game would ignore. */
type Normaliser = (nbt: Nbt) => Nbt | undefined;

const numberOf =
  (type: NumberType): Normaliser =>
  (nbt) => {
    const value = numberIn(nbt);
    return value === undefined ? undefined : isNumber(nbt) && nbt.type === type ? nbt : numberTag(type, value);
  };
const listOf =
  (each: Normaliser): Normaliser =>
  (nbt) =>
    isList(nbt) ? nbt.map(each).filter((item) => item !== undefined) : undefined;
const fieldsOf =
  (each: Normaliser): Normaliser =>
  (nbt) => {
    const fields = [...(isCompound(nbt) ? nbt : EMPTY)].map(([key, value]) => [key, each(value)] as const);
    const kept = fields.filter((field): field is [string, Nbt] => field[1] !== undefined);
    return kept.length > 0 ? new Map(kept) : undefined;
  };
const named = (names: string, normalise: Normaliser): [string, Normaliser][] =>
  names.split(/\s+/).map((name) => [name, normalise]);

function blockState(nbt: Nbt): Nbt {
  if (!isCompound(nbt)) return nbt;
  const inFull = (key: string, value: Nbt): Nbt =>
    ((key === 'Name' || key === 'id') && typeof value === 'string' && parseId(value)) || value;
  return new Map([...nbt].map(([key, value]) => [key, inFull(key, value)]));
}

/** The game reads these whatever their type, and writes them back in its own. Any other field stays as it is given. */
const NORMALISERS: ReadonlyMap<string, Normaliser> = new Map([
  ...named(
    `OnGround Invulnerable NoGravity Silent Glowing CustomNameVisible NoAI PersistenceRequired Invisible Marker Small
    ShowArms NoBasePlate IsBaby Sheared Sitting CollarColor Facing ItemRotation Fixed shadow see_through
    default_background text_opacity response`,
    numberOf('byte'),
  ),
  ...named('Air Fire HurtTime DeathTime PickupDelay', numberOf('short')),
  ...named(
    'interpolation_duration teleport_duration line_width background glow_color_override PortalCooldown Size',
    numberOf('int'),
  ),
  ...named('Health view_range shadow_radius shadow_strength width height', numberOf('float')),
  ...[...ITEM_FIELDS].map((name): [string, Normaliser] => [name, normalStack]),
  ...named('block_state BlockState', blockState),
  ['Items', normalStacks],
  ['equipment', fieldsOf(normalStack)],
  ['Motion', listOf(numberOf('double'))],
  ['Pose', (nbt) => (isCompound(nbt) ? fieldsOf(listOf(numberOf('float')))(nbt) : nbt)],
  ['brightness', fieldsOf(numberOf('int'))],
  ['transformation', normalTransformation],
]);

export function normalField(key: string, nbt: Nbt): Nbt | undefined {
  const normalise = NORMALISERS.get(key);
  return normalise ? normalise(nbt) : nbt;
}

const COMMON = 'Motion:[0d,0d,0d],OnGround:0b,Invulnerable:0b,Air:300s,Fire:0s,PortalCooldown:0,fall_distance:0d';
const DISPLAY = `${COMMON},billboard:"fixed",interpolation_duration:0,teleport_duration:0,view_range:1f,
  shadow_radius:0f,shadow_strength:1f,width:0f,height:0f,glow_color_override:-1,transformation:{translation:[0f,0f,0f],
  left_rotation:[0f,0f,0f,1f],scale:[1f,1f,1f],right_rotation:[0f,0f,0f,1f]}`;
const LIVING = `${COMMON},HurtTime:0s,DeathTime:0s`;

const DEFAULTS: ReadonlyMap<string, NbtCompound> = new Map(
  Object.entries({
    block_display: `${DISPLAY},block_state:{Name:"minecraft:air"}`,
    item_display: `${DISPLAY},item_display:"none"`,
    text_display: `${DISPLAY},text:"",alignment:"center",line_width:200,background:1073741824,text_opacity:-1b,
      shadow:0b,see_through:0b,default_background:0b`,
    interaction: `${COMMON},width:1f,height:1f,response:0b`,
    armor_stand: `${LIVING},Invisible:0b,Small:0b,ShowArms:0b,NoBasePlate:0b`,
    item: `${COMMON},PickupDelay:0s`,
  }).map(([path, fields]) => [`minecraft:${path}`, snbt(`{${fields}}`)]),
);
const OF_A_MOB = snbt(`{${LIVING}}`);
const OF_ANY_OTHER = snbt(`{${COMMON}}`);

/** The last words of all other types. */
const NO_MOB = `arrow boat bobber bolt bottle bullet charge cloud crystal cushion display egg ender fangs
  falling_block fireball frame interaction item knot mannequin marker minecart orb painting pearl player potion raft rocket skull
  snowball spawner spit stand tnt trident`;
const OTHER_TYPE = new RegExp(`[:_](${NO_MOB.split(/\s+/).join('|')})$`);

export const isMob = (type: Id): boolean => !OTHER_TYPE.test(type);
export const isDisplay = (type: Id): boolean => pathOf(type).endsWith('_display');

/** What commands read where nothing was set. It is neither saved nor sent. */
export function defaultsOf(type: Id): NbtCompound {
  return DEFAULTS.get(type) ?? (isMob(type) ? OF_A_MOB : OF_ANY_OTHER);
}

/** Before 1.21.5: lists of slots, and fields of one. */
const OLD_EQUIPMENT: Readonly<Record<string, readonly EquipmentSlot[]>> = {
  HandItems: EQUIPMENT_SLOTS.slice(0, 2),
  ArmorItems: EQUIPMENT_SLOTS.slice(2, 6),
  ArmorItem: ['body'],
  DecorItem: ['body'],
  body_armor_item: ['body'],
  SaddleItem: ['saddle'],
  Saddle: ['saddle'],
};
const OLD_FIELDS = Object.keys(OLD_EQUIPMENT);

/** Moves the old forms of equipment into `equipment`. */
export function withNewEquipment(data: NbtCompound): NbtCompound {
  const old = OLD_FIELDS.filter((key) => data.has(key));
  if (old.length === 0) return data;
  const present = data.get('equipment');
  const equipment = new Map(isCompound(present) ? present : EMPTY);
  for (const key of old) {
    const value = data.get(key) as Nbt;
    const stacks = isList(value) ? value : [numberIn(value) ? compoundOf({ id: 'saddle' }) : value];
    for (const [at, slot] of OLD_EQUIPMENT[key].slice(0, stacks.length).entries()) equipment.set(slot, stacks[at]);
  }
  return new Map([...data].filter(([key]) => !old.includes(key))).set('equipment', equipment);
}
