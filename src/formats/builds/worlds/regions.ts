import { LIMITS } from '../../../core/limits.ts';
import type { RangeSource } from '../../../zpak/range-source.ts';
import { type PlainCompound, readPlainNbt } from '../../nbt/plain-nbt.ts';
import type { SaveFolder } from '../build.ts';
import { chunkTooLarge, unpackChunk } from '../compression.ts';
import { Damage } from '../faults.ts';
import { RecentlyUsed } from '../recently-used.ts';

const SECTOR = 4096;
/** The table of places and that of timestamps. */
const HEADER_SECTORS = 2;
/** A chunk starts with its length, and its method of compression. */
const PREFIX = 5;
const EXTERNAL = 128;
/** The blocks and the entities of three by three regions. */
export const MOST_OPEN_REGIONS = 18;

interface Region {
  readonly file: RangeSource;
  readonly places: DataView;
}

export const regionPath = (directory: string, x: number, z: number): string => `${directory}/r.${x >> 5}.${z >> 5}.mca`;

/** Reads single chunks out of region files, and keeps the tables of the last few. */
export class Regions {
  readonly #folder: SaveFolder;
  readonly #root: string;
  readonly #open = new RecentlyUsed<Region | undefined>(MOST_OPEN_REGIONS);

  /** `root` is the world's path in the folder. */
  constructor(folder: SaveFolder, root: string) {
    this.#folder = folder;
    this.#root = root;
  }

  /** Has its table read again, for a file that the game may have written to since. */
  forget(directory: string, x: number, z: number): void {
    this.#open.delete(regionPath(directory, x, z));
  }

  /** The chunks that a region has, with the sectors that each takes. */
  async chunksIn(
    directory: string,
    regionX: number,
    regionZ: number,
  ): Promise<{ x: number; z: number; sectors: number }[]> {
    const region = await this.#region(regionPath(directory, 32 * regionX, 32 * regionZ));
    return Array.from({ length: 1024 }, (_, at) => ({
      x: 32 * regionX + (at & 31),
      z: 32 * regionZ + (at >> 5),
      sectors: region?.places.getUint8(4 * at + 3) ?? 0,
    })).filter(({ sectors }) => sectors > 0);
  }

  /** Undefined if there is none. Throws what `causeOf` takes if it is damaged. */
  async read(directory: string, x: number, z: number): Promise<PlainCompound | undefined> {
    const region = await this.#region(regionPath(directory, x, z));
    const place = region?.places.getUint32(4 * ((x & 31) + 32 * (z & 31)));
    if (!region || !place) return undefined;
    const offset = (place >>> 8) * SECTOR;
    // The last chunk's sectors need not be filled up.
    const length = Math.min((place & 255) * SECTOR, region.file.size - offset);
    if (offset < HEADER_SECTORS * SECTOR || length < PREFIX) throw new Damage('its place lies outside the file');
    const sectors = await region.file.read(offset, length);
    const end = 4 + new DataView(sectors.buffer, sectors.byteOffset).getUint32(0);
    if (end < PREFIX || end > length) throw new Damage('its length does not fit its place');
    const method = sectors[4];
    const stored = method & EXTERNAL ? await this.#external(directory, x, z) : sectors.subarray(PREFIX, end);
    return readPlainNbt(unpackChunk(method & ~EXTERNAL, stored));
  }

  #region(path: string): Promise<Region | undefined> {
    return this.#open.get(path, async () => {
      const file = await this.#folder.open(path);
      // Or a world that is gone would pass for one that ends here.
      if (!file && (await this.#folder.list(this.#root)).length === 0) {
        throw new Error('Its folder has been moved or deleted.');
      }
      if (!file || file.size === 0) return undefined;
      if (file.size < SECTOR) throw new Damage('the file is cut off');
      const table = await file.read(0, SECTOR);
      return { file, places: new DataView(table.buffer, table.byteOffset, SECTOR) };
    });
  }

  async #external(directory: string, x: number, z: number): Promise<Uint8Array> {
    const name = `c.${x}.${z}.mcc`;
    const file = await this.#folder.open(`${directory}/${name}`);
    if (!file) throw new Damage(`its file ${name} is missing`);
    if (file.size > LIMITS.chunkBytes) throw chunkTooLarge();
    return file.read(0, file.size);
  }
}
