import { LIMITS } from '../../../core/limits.ts';
import type { RangeSource } from '../../../zpak/range-source.ts';
import { compoundIn, isCompound, peekPlainNbt, readPlainNbt } from '../../nbt/plain-nbt.ts';
import type { Build } from '../build.ts';
import { unpackNbtFile } from '../compression.ts';
import {
  bedrock,
  causeOf,
  checkExtent,
  damagedFile,
  mebibytes,
  notABuild,
  partOfWorld,
  tooLarge,
  tooOld,
} from '../faults.ts';
import { positionIn } from '../placed.ts';
import { inflatedStart, isGzip, kindOfFile } from '../sniff.ts';
import { OVERWORLD } from '../worlds/dimensions.ts';
import { type Contents, volumeOf } from './contents.ts';
import { chunkCutter, countNonAir } from './cut-chunks.ts';
import { readLitematic } from './litematic.ts';
import { readSchem, sizeOfSchem } from './schem.ts';
import { BlockList, readStructure } from './structure.ts';

const START_BYTES = 1024;
/** A Litematica region lies this deep. */
const HEADER_LEVELS = 3;

/** Most files give their size before their blocks, so that one that is too large need not be inflated. */
function checkHeader(stored: Uint8Array): void {
  const start = stored.subarray(0, START_BYTES);
  for (const fields of peekPlainNbt((isGzip(start) && inflatedStart(start)) || start, HEADER_LEVELS)) {
    const sides = fields.Width === undefined ? positionIn(fields.size ?? fields.Size) : sizeOfSchem(fields);
    if (sides) checkExtent(Math.abs(volumeOf(sides)), 0);
  }
}

function contentsOf(stored: Uint8Array): Contents {
  checkHeader(stored);
  const bytes = unpackNbtFile(stored, LIMITS.fileBytes);
  if (!bytes) throw tooLarge('The file inflates', mebibytes(LIMITS.fileBytes));
  const blocks = new BlockList();
  const root = readPlainNbt(bytes, new Map([['blocks', (item) => blocks.add(item)]]));
  const schematic = isCompound(root.Schematic) ? root.Schematic : root;
  if (schematic.Blocks instanceof Uint8Array) {
    throw tooOld('a schematic', 'Load it with WorldEdit in a newer game, and save it as a .schem.');
  }
  if (root.Regions) return readLitematic(root);
  if (schematic.Version !== undefined && schematic.Width !== undefined) return readSchem(schematic);
  if (root.blocks && root.size) return readStructure(root, blocks);
  throw compoundIn(root.Data).LevelName === undefined ? notABuild() : partOfWorld('the level.dat');
}

/** A structure or schematic, whatever it is called. A refusal is a `FaultError`. */
export async function openFile(name: string, file: RangeSource): Promise<Build> {
  const kind = await kindOfFile(name, file);
  if (kind === undefined) throw notABuild();
  if (kind === 'bedrock structure') throw bedrock('structure');
  if (kind === 'bedrock level') throw bedrock('world');
  if (kind === 'region') throw partOfWorld('one region file');
  if (file.size > LIMITS.fileBytes) throw tooLarge('The file is', mebibytes(LIMITS.fileBytes));
  const stored = await file.read(0, file.size);
  let contents: Contents;
  try {
    contents = contentsOf(stored);
  } catch (error) {
    throw damagedFile('The file', causeOf(error));
  }
  const { format, version: dataVersion, size } = contents;
  const cut = chunkCutter(contents);
  const dimensions = [{ id: OVERWORLD, type: OVERWORLD }];
  return {
    info: { format, name, dataVersion, size, nonAir: countNonAir(contents), dimensions, packs: [], faults: [] },
    chunk: async (dimension, x, z) => ({ chunk: dimension === OVERWORLD ? cut(x, z) : undefined, faults: [] }),
    placeIn: async () => undefined,
    readPack: () => Promise.reject(new Error('Only a world holds packs.')),
  };
}
