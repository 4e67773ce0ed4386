import { packs } from 'virtual:restitch/packs';
import { archiveSource } from '../../packs/pack-source.ts';
import { blobSource } from '../../zpak/range-source.ts';
import type { Offer } from './offer.ts';

/** The archives that ship with the page, by the names of their folders in `packs/`. Each is small, and fetched whole. */
export function builtInOffers(): Offer[] {
  return packs.map(({ name, url }) => {
    let blob: Blob | undefined;
    async function locate() {
      blob ??= await download(url);
      return { bytes: blobSource(blob), identity: url };
    }
    return { id: name, name, kind: 'bundled', source: archiveSource({ name: `${name}.zpak`, locate }) };
  });
}

async function download(url: string): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.url} answered with HTTP status ${response.status}.`);
  return response.blob();
}
