import { parseId } from '../../../core/identifier.ts';
import { FaultError } from '../../../core/problem.ts';
import { compoundIn, listIn, numberIn, type Plain, type PlainCompound } from '../../nbt/plain-nbt.ts';
import type { Position } from '../build.ts';
import { SINCE } from '../data-versions.ts';
import { checkExtent, ignoreDamage, tooOld } from '../faults.ts';
import { unpackVarints } from '../packed.ts';
import { floored, type Placed, plus, positionIn } from '../placed.ts';
import { StateTable } from '../states.ts';
import { type Contents, ORIGIN, volumeOf } from './contents.ts';

const NEWEST_FORMAT = 3;

/** Version 3 keeps a thing's own keys under `Data`. */
function placedIn(list: Plain | undefined): Placed[] {
  return listIn(list).flatMap((item) => {
    const { Data, ...outer } = compoundIn(item);
    const at = positionIn(outer.Pos);
    return at ? { at, nbt: { ...outer, ...compoundIn(Data) } } : [];
  });
}

/** Undefined if they are absent or damaged: the blocks are worth seeing without them. */
function biomesOf(palette: Plain | undefined, data: Plain | undefined, size: Position): Contents['biomes'] {
  const entries = Object.entries(compoundIn(palette));
  if (entries.length === 0) return undefined;
  const places = new Map(entries.map(([, index], place) => [numberIn(index), place]));
  const names = entries.map(([name]) => parseId(name) ?? 'minecraft:plains');
  try {
    return { corner: ORIGIN, size, cells: unpackVarints(data, places, volumeOf(size)), names };
  } catch (error) {
    return ignoreDamage(error);
  }
}

/** In version 2, WorldEdit leaves entities where they were in the world, and other tools count from the corner. */
function fromCorner(entities: readonly Placed[], offset: Position, size: Position): readonly Placed[] {
  const moved = entities.map(({ at, nbt }) => ({ at: plus(at, offset, -1), nbt }));
  const inside = (list: readonly Placed[]): number =>
    list.filter(({ at }) => at.every((part, axis) => part >= -1 && part <= size[axis] + 1)).length;
  return inside(moved) >= inside(entities) ? moved : entities;
}

/** Its sides are unsigned. */
export function sizeOfSchem({ Width, Height, Length }: PlainCompound): Position {
  return [numberIn(Width) & 0xffff, numberIn(Height) & 0xffff, numberIn(Length) & 0xffff];
}

/** A Sponge schematic, from the compound that holds its fields. */
export function readSchem(root: PlainCompound): Contents {
  const format = numberIn(root.Version);
  if (format > NEWEST_FORMAT) {
    const message = `This Sponge schematic is of version ${format}. Save it as version 2 or 3.`;
    throw new FaultError('build/unknown-version', message);
  }
  const version = numberIn(root.DataVersion, SINCE.release1_13);
  if (version < SINCE.namedBlocks) throw tooOld('a schematic', 'Load it with a newer WorldEdit, and save it again.');
  const size = sizeOfSchem(root);
  checkExtent(volumeOf(size), size[1]);
  const isNested = format === NEWEST_FORMAT;
  const blocks = isNested ? compoundIn(root.Blocks) : root;
  const states = new StateTable(version);
  const entries = Object.entries(compoundIn(blocks.Palette));
  const palette = new Map(entries.map(([name, index]) => [numberIn(index), states.numberOf(name)]));
  const hasBlocks = !isNested || root.Blocks !== undefined;
  const data = blocks.Data ?? blocks.BlockData;
  const boxes = hasBlocks ? [{ corner: ORIGIN, size, cells: unpackVarints(data, palette, volumeOf(size)) }] : [];
  const entities = placedIn(root.Entities);
  return {
    format: 'schem',
    version,
    size,
    boxes,
    unknown: states.unknown,
    biomes: isNested
      ? biomesOf(compoundIn(root.Biomes).Palette, compoundIn(root.Biomes).Data, size)
      : biomesOf(root.BiomePalette, root.BiomeData, [size[0], 1, size[2]]),
    blockEntities: placedIn(blocks.BlockEntities ?? blocks.TileEntities).map(({ at, nbt }) => ({
      at: floored(at),
      nbt,
    })),
    entities: isNested ? entities : fromCorner(entities, positionIn(root.Offset) ?? ORIGIN, size),
  };
}
