import type { ItemStack } from '../../core/item-stack.ts';
import { compoundIn, listIn, numberIn, type Plain, type PlainCompound } from '../nbt/plain-nbt.ts';
import { stateAt } from './block-at.ts';
import type { BuildBlockEntity, BuildEntity, BuildSection, Fields, Position } from './build.ts';
import { todaysBlockData } from './upgrade/block-entities.ts';
import { todaysEntity } from './upgrade/entities.ts';
import { draftOf } from './upgrade/fields.ts';

/** A block entity or an entity as it was saved, at its place in the build. */
export interface Placed {
  readonly at: Position;
  readonly nbt: PlainCompound;
}

/** What never shows, and may be most of an entity's data. */
const NOT_SHOWN = new Set(
  `Id Pos Rotation Passengers Motion Brain Offers Gossips Inventory Items ForgeCaps ForgeData
  TileX TileY TileZ block_pos`.split(/\s+/),
);
const FARTHEST = 2 ** 31;
/** To the right of who looks at a painting, as x and z, by its `facing`. */
const RIGHTWARDS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** From a list or an array of three numbers, or from `{x, y, z}`. */
export function positionIn(value: Plain | undefined): Position | undefined {
  const { x, y, z } = compoundIn(value);
  const parts: readonly (Plain | undefined)[] = Array.isArray(value) ? value : [x, y, z];
  const isPosition =
    parts.length === 3 && parts.every((part) => typeof part === 'number' && Math.abs(part) <= FARTHEST);
  return isPosition ? (parts as Position) : undefined;
}

export const plus = (a: Position, b: Position, times = 1): Position => [
  a[0] + times * b[0],
  a[1] + times * b[1],
  a[2] + times * b[2],
];

export const floored = ([x, y, z]: Position): Position => [Math.floor(x), Math.floor(y), Math.floor(z)];

export function blockEntitiesOf(
  placed: readonly Placed[],
  sections: readonly BuildSection[],
  version: number,
): BuildBlockEntity[] {
  return placed.flatMap(({ at, nbt }) => {
    const data = todaysBlockData(nbt, stateAt(sections, ...at), version);
    return data ? { block: at, data } : [];
  });
}

/**
 * The centre of the block that a frame or painting hangs in. The saved block may be that of the world it was copied
 * from, so this goes by the position: the picture's centre, which an even side moves right and up, or else the block.
 */
function hungAt(type: string, { facing }: Fields, at: Position): Position {
  const [x, z] = RIGHTWARDS[Number(facing) & 3];
  const isCentre = type === 'minecraft:painting' && !Number.isInteger(at[x === 0 ? 0 : 2]);
  return plus(floored(isCentre ? plus(at, [x, 1, z], -0.25) : at), [0.5, 0.5, 0.5]);
}

/** Each with its passengers. `name` tells these from all others in the dimension. */
export function entitiesOf(placed: readonly Placed[], name: string, version: number): BuildEntity[] {
  const entities: BuildEntity[] = [];
  function add({ at, nbt }: Placed, vehicle?: string): void {
    const draft = draftOf(nbt, NOT_SHOWN);
    const today = todaysEntity({ ...draft, id: typeof nbt.Id === 'string' ? nbt.Id : draft.id }, version);
    if (!today) return;
    const { id: type, equipment, ...data } = today;
    const [x, y, z] = /^minecraft:(painting|(glow_)?item_frame)$/.test(type) ? hungAt(type, data, at) : at;
    const [yaw, pitch] = [0, 1].map((index) => numberIn(listIn(nbt.Rotation)[index]));
    const id = `${name} ${entities.length}`;
    const worn = equipment as unknown as Record<string, ItemStack>;
    entities.push({ id, type, pose: { x, y, z, yaw, pitch }, equipment: worn, data, ...(vehicle && { vehicle }) });
    for (const rider of listIn(nbt.Passengers).map(compoundIn)) add({ at: seatOf(rider, { at, nbt }), nbt: rider }, id);
  }
  for (const each of placed) add(each);
  return entities;
}

const LONGEST_SEAT = 16;

/** A passenger's `Pos` stays that of the old world, where its vehicle's may have been rewritten. */
function seatOf(rider: PlainCompound, vehicle: Placed): Position {
  const [own, other] = [positionIn(rider.Pos), positionIn(vehicle.nbt.Pos)];
  const offset = own && other && plus(own, other, -1);
  return offset && Math.hypot(...offset) <= LONGEST_SEAT ? plus(vehicle.at, offset) : vehicle.at;
}
