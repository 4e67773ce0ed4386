import { type Id, parseId } from '../../../core/identifier.ts';
import { LIMITS } from '../../../core/limits.ts';
import {
  compoundIn,
  isCompound,
  listIn,
  numberIn,
  type Plain,
  type PlainCompound,
  readPlainNbt,
  stringIn,
} from '../../nbt/plain-nbt.ts';
import type { Place, SaveFolder } from '../build.ts';
import { unpackNbtFile } from '../compression.ts';
import { SINCE } from '../data-versions.ts';
import { bedrock, causeOf, Damage, damagedFile, ignoreDamage, mebibytes, tooOld } from '../faults.ts';
import { plus, positionIn } from '../placed.ts';
import { joinPath, namesIn } from '../save-folder.ts';
import { isBedrockLevel } from '../sniff.ts';
import { END, NETHER, OVERWORLD } from './dimensions.ts';

/** What `level.dat` and the files beside it say. */
export interface Level {
  readonly name: string;
  readonly version: number;
  readonly spawn: Place;
  readonly player?: Place;
  readonly settings: PlainCompound;
  /** By their ids, such as 'file/mine.zip'. The enabled ones are bottom first. */
  readonly enabledPacks: readonly Plain[];
  readonly disabledPacks: readonly Plain[];
}

/** Undefined if there is no such file. Throws what `causeOf` takes. */
async function readDat(folder: SaveFolder, path: string): Promise<PlainCompound | undefined> {
  const file = await folder.open(path);
  if (!file) return undefined;
  const stored = file.size <= LIMITS.chunkBytes ? await file.read(0, file.size) : undefined;
  if (stored && isBedrockLevel(stored, file.size)) throw bedrock('world');
  const bytes = stored && unpackNbtFile(stored, LIMITS.chunkBytes);
  if (!bytes) throw new Damage(`it is past the limit of ${mebibytes(LIMITS.chunkBytes)}`);
  return readPlainNbt(bytes);
}

/** A file that the world can do without. */
function readSpareDat(folder: SaveFolder, path: string): Promise<PlainCompound | undefined> {
  return readDat(folder, path).catch(ignoreDamage);
}

/** As in the game, the copy from the save before stands in for a damaged one. Throws a `FaultError`. */
export async function readLevelData(folder: SaveFolder, root: string): Promise<PlainCompound> {
  try {
    const data = (await readDat(folder, joinPath(root, 'level.dat')))?.Data;
    if (isCompound(data)) return data;
    throw new Damage('it has no "Data"');
  } catch (error) {
    const cause = causeOf(error);
    const older = (await readSpareDat(folder, joinPath(root, 'level.dat_old')))?.Data;
    if (isCompound(older)) return older;
    throw damagedFile("The world's level.dat", cause);
  }
}

/** Before 1.16 it is a number. */
function dimensionIn(value: Plain | undefined): Id {
  return value === -1 ? NETHER : value === 1 ? END : (parseId(stringIn(value, OVERWORLD)) ?? OVERWORLD);
}

function uuidOf(ints: readonly Plain[]): string {
  const digits = ints.map((int) => (numberIn(int) >>> 0).toString(16).padStart(8, '0')).join('');
  return digits.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** The world's owner, or a server's only player. */
async function playerData(folder: SaveFolder, root: string, data: PlainCompound): Promise<PlainCompound | undefined> {
  if (isCompound(data.Player)) return data.Player;
  const owner = `${uuidOf(listIn(data.singleplayer_uuid))}.dat`;
  for (const directory of ['players/data', 'playerdata']) {
    const names = (await namesIn(folder, joinPath(root, directory))).files.filter((name) => name.endsWith('.dat'));
    const name = names.length === 1 ? names[0] : names.find((each) => each === owner);
    if (name) return readSpareDat(folder, joinPath(root, directory, name));
  }
  return undefined;
}

function placeOfPlayer({ Pos, Rotation, Dimension }: PlainCompound = {}): Place | undefined {
  const at = positionIn(Pos);
  const [yaw, pitch] = listIn(Rotation);
  return at && { dimension: dimensionIn(Dimension), at, yaw: numberIn(yaw), pitch: numberIn(pitch) };
}

function placeOfSpawn(data: PlainCompound): Place {
  const { pos, yaw = data.SpawnAngle, pitch, dimension } = compoundIn(data.spawn);
  const block = positionIn(pos) ?? [numberIn(data.SpawnX), numberIn(data.SpawnY), numberIn(data.SpawnZ)];
  return {
    dimension: dimensionIn(dimension),
    at: plus(block, [0.5, 0, 0.5]),
    yaw: numberIn(yaw),
    pitch: numberIn(pitch),
  };
}

/** Throws a `FaultError` for a world that cannot be opened. */
export async function readLevel(folder: SaveFolder, root: string): Promise<Level> {
  const { directories } = await namesIn(folder, root);
  if (directories.includes('db') && !/\b(region|dimensions)\b/.test(directories.join())) throw bedrock('world');
  const data = await readLevelData(folder, root);
  const version = numberIn(data.DataVersion);
  if (version < SINCE.namedBlocks) throw tooOld('a world', 'Open a copy of it in a newer game, with "Optimize World".');
  const apart = await readSpareDat(folder, joinPath(root, 'data/minecraft/world_gen_settings.dat'));
  const { Enabled, Disabled } = compoundIn(data.DataPacks);
  return {
    name: titleOf(data),
    version,
    spawn: placeOfSpawn(data),
    player: placeOfPlayer(await playerData(folder, root, data)),
    settings: compoundIn(apart?.data ?? data.WorldGenSettings),
    enabledPacks: listIn(Enabled),
    disabledPacks: listIn(Disabled),
  };
}

/** A world's name without its formatting codes. */
export const titleOf = (data: PlainCompound): string => stringIn(data.LevelName).replace(/§.?/g, '').trim();
