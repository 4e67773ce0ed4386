import { LIMITS } from '../../core/limits.ts';
import { FaultError } from '../../core/problem.ts';
import type { SaveFolder } from '../../formats/builds/build.ts';
import { Damage, mebibytes } from '../../formats/builds/faults.ts';
import { RecentlyUsed } from '../../formats/builds/recently-used.ts';
import { listedFolder } from '../../formats/builds/save-folder.ts';
import { MOST_OPEN_REGIONS } from '../../formats/builds/worlds/regions.ts';
import { isJunk } from '../../packs/junk.ts';
import { unpackFile } from '../../packs/unpack-file.ts';
import { readZipEntries, type ZipEntry } from '../../packs/zip/directory.ts';
import { dataOffsetOf, readStoredEntries } from '../../packs/zip/entry-data.ts';
import { ZpakError } from '../../zpak/errors.ts';
import type { RangeSource } from '../../zpak/range-source.ts';

const MOST_KEPT_BYTES = 256 * 2 ** 20;

const spoilt = (): Damage => new Damage('its file is damaged in the zip');

async function startOf(zip: RangeSource, entry: ZipEntry): Promise<number> {
  const start = await dataOffsetOf(zip, entry).catch((error) => {
    throw error instanceof ZpakError ? spoilt() : error;
  });
  if (start + entry.size > zip.size) throw spoilt();
  return start;
}

/** Deflated data cannot be entered in the middle, so such a file is unpacked whole, and the last few are kept. */
export async function zipFolder(zip: RangeSource): Promise<SaveFolder> {
  const named = (await readZipEntries(zip)).map((entry): [string, ZipEntry] => [
    entry.path.replaceAll('\\', '/').replace(/^(\.?\/)+/, ''),
    entry,
  ]);
  const entries = new Map(named.filter(([path]) => !isJunk(path)));
  const kept = new RecentlyUsed<Uint8Array | Damage>(MOST_OPEN_REGIONS, MOST_KEPT_BYTES);

  /** Damage is kept too, or each of a region's thousand chunks would find it anew. */
  async function unpack(entry: ZipEntry): Promise<Uint8Array | Damage> {
    if (Math.max(entry.size, entry.storedSize) > LIMITS.fileBytes) {
      return new Damage(`its file is past the limit of ${mebibytes(LIMITS.fileBytes)} in a zip`);
    }
    const [bytes] = await readStoredEntries(zip, [entry]);
    try {
      const content = unpackFile({ bytes, method: entry.method, size: entry.size });
      if (content.length === entry.size) return content;
    } catch (error) {
      if (!(error instanceof FaultError)) throw error;
    }
    return spoilt();
  }

  async function open(entry: ZipEntry): Promise<RangeSource> {
    const { path, size, method } = entry;
    const start = method === 'store' ? await startOf(zip, entry) : undefined;
    return {
      size,
      mergeGap: zip.mergeGap,
      async read(offset, length) {
        if (start !== undefined) return zip.read(start + offset, length);
        const content = await kept.get(path, () => unpack(entry), size);
        if (content instanceof Damage) throw content;
        return content.slice(offset, offset + length);
      },
    };
  }

  return listedFolder(entries, open);
}
