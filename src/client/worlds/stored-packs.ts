import type { BaseData } from '../../browser/base-data.ts';
import type { HeldWorld } from '../../browser/held-world.ts';
import { storedSource } from '../../browser/stored-source.ts';
import { FaultError, messageOf, type Problem, problemAt } from '../../core/problem.ts';
import { builtInPacks } from '../../data/built-in.ts';
import { newIdentity } from '../../library/catalog.ts';
import { fileId, PermissionLapsedError } from '../../library/offer.ts';
import type { PackSource as FileSource } from '../../packs/pack-source.ts';
import { listingOf, type OfferedPack, offerDataPack, type PackSource } from '../../server/pack-source.ts';
import { packToBytes } from '../../zpak/pack.ts';

/** A single-player world's data packs: the base's, and those that are stored with the world. */
export function storedPacks(world: HeldWorld, baseData: () => Promise<BaseData>): PackSource {
  const builtIn = new WeakMap<BaseData, OfferedPack[]>();
  /** By identity. A source keeps its index, which makes a reload of an unchanged pack cheap. */
  let sources = new Map<string, FileSource>();

  async function offer(name: string, source: FileSource, { version }: BaseData): Promise<OfferedPack | Problem> {
    const id = fileId(name);
    try {
      return await offerDataPack(id, await source.open({ rescan: true }), version);
    } catch (error) {
      const message =
        error instanceof PermissionLapsedError
          ? `The browser's permission to read ${name} has lapsed. Open Worlds, and press Reconnect beside it.`
          : messageOf(error);
      const unavailable = { severity: 'warning', code: 'pack/unavailable', message } as const;
      return problemAt({ pack: id, path: '' }, error instanceof FaultError ? error.toFault() : unavailable);
    }
  }

  return {
    async list() {
      const [base, stored] = await Promise.all([baseData(), world.packs()]);
      const vanilla = builtIn.get(base) ?? (await builtInPacks(base.files, base.version));
      builtIn.set(base, vanilla);
      const opened = stored.map(({ entry, content }) => sources.get(entry.identity) ?? storedSource(entry, content));
      sources = new Map(stored.map(({ entry }, at) => [entry.identity, opened[at]]));
      const offers = await Promise.all(stored.map(({ entry }, at) => offer(entry.name, opened[at], base)));
      return listingOf([...vanilla, ...offers], base.version);
    },
    async create(name, files) {
      const inputs = Object.entries(files).map(([path, text]) => ({
        path,
        content: () => new TextEncoder().encode(text),
      }));
      const content = new Blob([await packToBytes(inputs)]);
      await world.addPack({ entry: { name, identity: newIdentity(), kind: 'copy' }, content });
    },
  };
}
