import { compoundIn, listIn, numberIn, type PlainCompound } from '../../nbt/plain-nbt.ts';
import type { Position } from '../build.ts';
import { SINCE } from '../data-versions.ts';
import { checkExtent, Damage, tooOld } from '../faults.ts';
import { bitsFor, unpackLongs } from '../packed.ts';
import { floored, type Placed, plus, positionIn } from '../placed.ts';
import { StateTable } from '../states.ts';
import { type Contents, ORIGIN, volumeOf } from './contents.ts';

const FIRST_NAMED_FORMAT = 5;

interface Region {
  readonly nbt: PlainCompound;
  /** What its entities count from: any of its corners. */
  readonly position: Position;
  readonly least: Position;
  readonly size: Position;
}

const byAxis = (part: (axis: number) => number): Position => [part(0), part(1), part(2)];

function regionOf(nbt: PlainCompound): Region {
  const [position, signed] = [nbt.Position, nbt.Size].map(positionIn).map((each) => each && floored(each));
  if (!position || !signed) throw new Damage('a region lacks its "Position" or "Size"');
  const least = byAxis((axis) => position[axis] + Math.min(0, signed[axis] + 1));
  return { nbt, position, least, size: byAxis((axis) => Math.abs(signed[axis])) };
}

function placedIn(
  list: readonly PlainCompound[],
  from: Position,
  at: (nbt: PlainCompound) => Position | undefined,
): Placed[] {
  return list.flatMap((nbt) => {
    const own = at(nbt);
    return own ? { at: plus(from, own), nbt } : [];
  });
}

export function readLitematic(root: PlainCompound): Contents {
  const version = numberIn(root.MinecraftDataVersion, SINCE.release1_13);
  if (numberIn(root.Version) < FIRST_NAMED_FORMAT || version < SINCE.namedBlocks) {
    throw tooOld('a Litematica schematic', 'Load it with a newer Litematica, and save it again.');
  }
  const all = Object.values(compoundIn(root.Regions)).map((region) => regionOf(compoundIn(region)));
  const regions = all.filter(({ size }) => volumeOf(size) > 0);
  const origin = byAxis((axis) => regions.reduce((low, { least }) => Math.min(low, least[axis]), Infinity));
  const size = byAxis((axis) =>
    regions.reduce((most, { least, size }) => Math.max(most, least[axis] + size[axis] - origin[axis]), 0),
  );
  checkExtent(
    regions.reduce((sum, region) => sum + volumeOf(region.size), 0),
    size[1],
  );
  const states = new StateTable(version);
  const boxes = regions.map(({ nbt, least, size }) => {
    const palette = listIn(nbt.BlockStatePalette).map((entry) => states.numberOf(entry));
    const packing = { bits: Math.max(2, bitsFor(palette.length)), padded: false };
    const cells = unpackLongs(nbt.BlockStates, packing, palette, new Uint16Array(volumeOf(size)));
    return { corner: plus(least, origin, -1), size, cells };
  });
  const blockEntities = regions.flatMap(({ nbt }, index) =>
    placedIn(listIn(nbt.TileEntities).map(compoundIn), boxes[index].corner, (tile) =>
      floored(positionIn(tile) ?? ORIGIN),
    ),
  );
  const entities = regions.flatMap(({ nbt, position }) =>
    placedIn(listIn(nbt.Entities).map(compoundIn), plus(position, origin, -1), ({ Pos }) => positionIn(Pos)),
  );
  return { format: 'litematic', version, size, boxes, unknown: states.unknown, blockEntities, entities };
}
