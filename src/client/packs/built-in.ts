import { packs } from 'virtual:restitch/packs';
import { type PackName, rootIds } from '../../asset-ids.generated.ts';
import type { Offer } from '../../library/offer.ts';
import { memoryFiles } from '../../packs/memory-files.ts';
import { archiveSource, type OpenedSource } from '../../packs/pack-source.ts';
import { Archive } from '../../zpak/archive.ts';
import { httpSource } from '../../zpak/http-source.ts';
import { bytesSource, type RangeSource } from '../../zpak/range-source.ts';

/** The permanent namespace is part of the base, and has no cover. */
type ListedPack = Exclude<PackName, 'restitch'>;

/** The archives that ship with the page, by the names of their folders in `packs/`. One in use is fetched whole. */
export function builtInOffers(): Offer[] {
  return packs.map(({ name, url }) => {
    let bytes: RangeSource | undefined;
    let cover: OpenedSource | undefined;
    async function locate() {
      bytes ??= await download(url);
      return { bytes, identity: url };
    }
    async function openCover(): Promise<OpenedSource> {
      cover ??= await fetchCover(name as ListedPack, url);
      return cover;
    }
    const source = { ...archiveSource({ name: `${name}.zpak`, locate }), openCover };
    return { id: name, name, kind: 'bundled', source };
  });
}

/** Of a pack that is only listed, ranges fetch the index and these two files. */
async function fetchCover(name: ListedPack, url: string): Promise<OpenedSource> {
  const paths = ['pack.mcmeta', 'pack.png'] as const;
  const archive = await Archive.open(await httpSource(new URL(url, location.href)));
  const contents = await archive.readMany(paths.map((path) => rootIds[name][path]));
  return { files: await memoryFiles(paths.map((path, at) => [path, contents[at]])) };
}

async function download(url: string): Promise<RangeSource> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.url} answered with HTTP status ${response.status}.`);
  return bytesSource(new Uint8Array(await response.arrayBuffer()));
}
