import { FaultError } from '../core/problem.ts';
import { fileId, type Offer, OfferCache } from '../library/offer.ts';
import type { BridgedOffers } from '../library/offer-list.ts';
import type { BridgedPack } from '../packs/bridge/protocol.ts';
import { linkTree } from '../packs/link-tree.ts';
import { archiveSource, folderSource, type OpenedSource, type PackSource } from '../packs/pack-source.ts';
import type { BridgeClient } from './bridge-client.ts';

/** A call to the bridge costs about as much as sending this many bytes. */
const MERGE_GAP = 128 * 1024;

/** Lists what the bridge serves now. */
export function bridgeLister(bridge: BridgeClient): () => Promise<BridgedOffers> {
  const cache = new OfferCache();
  const assetIndex = assetIndexSource(bridge);
  return async () => {
    const { packs, hasAssetIndex } = await bridge.call('list');
    const offers = await cache.renew(packs.map((pack) => [`${pack.kind} ${pack.source}`, () => offerOf(bridge, pack)]));
    const withRole = (role: BridgedPack['role']): Offer[] => offers.filter((_, at) => packs[at].role === role);
    return {
      named: withRole('named'),
      found: withRole('found'),
      built_in: withRole('built_in'),
      base: withRole('base'),
      assetIndex: hasAssetIndex ? assetIndex : undefined,
    };
  };
}

function offerOf(bridge: BridgeClient, pack: BridgedPack): Offer {
  const { name, kind } = pack;
  const source = kind === 'folder' ? folderSource(bridge.folder(pack.source)) : bridgedArchive(bridge, pack);
  return pack.role === 'built_in'
    ? { id: name, name, kind: 'bundled', source }
    : { id: fileId(name), name, kind, source };
}

function bridgedArchive(bridge: BridgeClient, { name, source }: BridgedPack): PackSource {
  return archiveSource({
    name,
    async locate() {
      const { size, identity } = await bridge.call('stat', source);
      const read = async (offset: number, length: number): Promise<Uint8Array<ArrayBuffer>> =>
        (await bridge.call('range', source, identity, offset, length))[0];
      return { bytes: { size, mergeGap: MERGE_GAP, read }, identity };
    },
    watch: (onChange) => bridge.watch(source, [], onChange),
  });
}

function assetIndexSource(bridge: BridgeClient): PackSource {
  let opened: OpenedSource | undefined;
  return {
    async open() {
      if (opened) return opened;
      const [index] = await bridge.call('assetIndex');
      if (!index) throw new FaultError('pack/asset-index', 'It is absent. Start this version once from the launcher.');
      opened = { files: linkTree(index, (hashes) => bridge.call('objects', hashes)) };
      return opened;
    },
    forget() {
      opened = undefined;
    },
  };
}
