import type { Id } from '../../../core/identifier.ts';
import { type Fault, FaultError } from '../../../core/problem.ts';
import { listIn, type PlainCompound } from '../../nbt/plain-nbt.ts';
import type { Build, ChunkRead, Place, SaveFolder } from '../build.ts';
import { SINCE } from '../data-versions.ts';
import { causeOf, damagedFile, ignoreDamage } from '../faults.ts';
import { joinPath } from '../save-folder.ts';
import { findDimensions, regionsIn, type SavedDimension } from './dimensions.ts';
import { readLevel } from './level.ts';
import { findPacks, readPack } from './packs.ts';
import { placeIn, type Terrain } from './places.ts';
import { entitiesIn, fieldsOfChunk, readChunk } from './read-chunk.ts';
import { Regions, regionPath } from './regions.ts';

function isElsewhere(root: PlainCompound, x: number, z: number): boolean {
  const { xPos, zPos, Position } = fieldsOfChunk(root);
  const [ownX = xPos, ownZ = zPos] = listIn(Position);
  return ownX !== x || ownZ !== z;
}

/** The game may be saving the world, and so have moved the chunk: whatever goes wrong earns one more try. */
async function readFresh(
  regions: Regions,
  directory: string,
  x: number,
  z: number,
): Promise<PlainCompound | undefined> {
  const first = await regions.read(directory, x, z).catch(() => null);
  if (first === undefined || (first && !isElsewhere(first, x, z))) return first;
  regions.forget(directory, x, z);
  return regions.read(directory, x, z);
}

async function chunkOf(
  regions: Regions,
  { path, type }: SavedDimension,
  x: number,
  z: number,
  alone = false,
): Promise<ChunkRead> {
  const faults: Fault[] = [];
  async function read<Value>(
    kind: 'region' | 'entities',
    parse: (root: PlainCompound) => Value,
  ): Promise<Value | undefined> {
    const directory = joinPath(path, kind);
    try {
      const root = await readFresh(regions, directory, x, z);
      return root && parse(root);
    } catch (error) {
      const what = kind === 'region' ? `Chunk ${x}, ${z}` : `The list of entities of chunk ${x}, ${z}`;
      const where = `at x ${16 * x}, z ${16 * z}, in ${regionPath(directory, x, z)}`;
      const message = `${what} (${where}) is left out: ${causeOf(error)}.`;
      faults.push({ severity: 'warning', code: 'build/damaged-chunk', message });
      return undefined;
    }
  }
  const chunk = await read('region', (root) => readChunk(root, { x, z, type }));
  if (!chunk || alone) return { chunk, faults };
  const entities = await read('entities', (root) => entitiesIn(root, { x, z, type }, 'apart'));
  return { chunk: { ...chunk, entities: [...chunk.entities, ...(entities ?? [])] }, faults };
}

/** `root` is its path in the folder. A refusal is a `FaultError`. */
export async function openWorld(name: string, folder: SaveFolder, root: string): Promise<Build> {
  const level = await readLevel(folder, root);
  const hasNewLayout = level.version >= SINCE.dimensionFolders;
  const dimensions = await findDimensions(folder, root, { hasNewLayout, settings: level.settings });
  if (dimensions.length === 0) {
    throw new FaultError('build/empty', 'The world has no region files (.mca), so there is nothing to show.');
  }
  const regions = new Regions(folder, root);
  const terrain: Terrain = {
    chunk: (dimension, x, z) => chunkOf(regions, dimension, x, z, true),
    regions: ({ path }) => regionsIn(folder, path),
    chunksIn: async ({ path }, x, z) =>
      (await regions.chunksIn(joinPath(path, 'region'), x, z).catch(ignoreDamage)) ?? [],
  };
  const named = (id: Id): SavedDimension | undefined => dimensions.find((dimension) => dimension.id === id);

  const usual = named((level.player ?? level.spawn).dimension) ?? dimensions[0];
  let start: Place | undefined;
  for (const dimension of new Set([usual, ...dimensions])) start ??= await placeIn(terrain, dimension, level);
  return {
    info: {
      format: 'world',
      name: level.name || name,
      dataVersion: level.version,
      dimensions: dimensions.map(({ id, type, isFlat }) => ({ id, type, isFlat })),
      start: start ?? { ...level.spawn, dimension: usual.id },
      packs: await findPacks(folder, root, level),
      faults: [],
    },
    async chunk(id, x, z) {
      const dimension = named(id);
      return dimension ? chunkOf(regions, dimension, x, z) : { faults: [] };
    },
    async placeIn(id) {
      const dimension = named(id);
      return dimension && placeIn(terrain, dimension, level);
    },
    readPack: (pack) =>
      readPack(folder, root, pack).catch((error) => {
        throw damagedFile(pack.path, causeOf(error));
      }),
  };
}
