import { fillsIn } from '../../authoring/advice/claims.ts';
import { BridgeClient } from '../../browser/bridge-client.ts';
import { bridgeLister } from '../../browser/bridged-offers.ts';
import { packsIn } from '../../browser/handle-sources.ts';
import { storedSource } from '../../browser/stored-source.ts';
import type { UserStore } from '../../browser/user-store.ts';
import { createStore, type Store } from '../../core/store.ts';
import { type Catalog, entriesOf } from '../../library/catalog.ts';
import { Library } from '../../library/library.ts';
import type { OverlayStyle, ReloadRequest } from '../../library/request.ts';
import type { OverlayFrame } from '../../ui/overlay/loading-overlay.ts';
import { OverlayPoll } from '../../ui/overlay/overlay-poll.ts';
import type { PackListing } from '../../ui/packs/listing.ts';
import { tell } from '../../ui/packs/notices.ts';
import { PackList } from '../../ui/packs/pack-list.ts';
import type { Reload } from '../../ui/shell.ts';
import { builtInOffers } from './built-in.ts';
import { Loader, type LoaderParts } from './loader.ts';

export interface PacksParts extends Omit<LoaderParts, 'packs'> {
  readonly store: UserStore;
  readonly catalog: Catalog;
  readonly crashedBefore: boolean;
  launch(work: Promise<unknown>): void;
}

/** The library of this page, and what the screens show of it. */
export interface Packs extends Pick<Loader, 'stale' | 'languages'> {
  readonly library: Library;
  readonly packs: Store<PackListing>;
  readonly overlay: OverlayPoll;
  readonly overlayFrame: Store<OverlayFrame | undefined>;
  readonly firstLoad: Promise<unknown>;
  readonly reload: Reload;
}

/** Joins the library to the browser's storage, the listeners and the options, and starts the first load. */
export function startPacks(parts: PacksParts): Packs {
  const { notifier, options, store, catalog, launch } = parts;
  const bridge = BridgeClient.ofPage();
  const packList = new PackList();
  const loader = new Loader({ ...parts, packs: packList.listing }, () => request({ reason: 'watch' }));
  const overlayFrame = createStore<OverlayFrame>();
  const overlay = new OverlayPoll(overlayFrame.set);
  const overlayStyle = (): OverlayStyle => (options.get().thinReloadBar ? 'thin' : 'fade_in');
  const library: Library = new Library({
    store,
    catalog,
    origins: { builtIn: builtInOffers(), listBridge: bridge && bridgeLister(bridge), storedSource, packsIn, fillsIn },
    overlay,
    overlayStyle,
    launch,
    load: (stack, request, previous) => loader.load(stack, request, previous),
    events: {
      listChanged: () => packList.publish(library),
      reported: parts.report.set,
      ended: (verdict) => loader.ended(verdict, library.loaded),
      notice: (notice) => tell(notifier, library, notice),
    },
  });
  const { reloads, stack } = library;
  const request = (wanted: ReloadRequest): void => void launch(reloads.request(wanted));

  let before = options.get();
  stack.setWatching(before.watchFolders);
  options.subscribe((now) => {
    const watchingAgain = now.watchFolders && !before.watchFolders;
    const isOutdated = (['mipLevels', 'language', 'modTextures'] as const).some((name) => now[name] !== before[name]);
    before = now;
    stack.setWatching(now.watchFolders);
    if (isOutdated || watchingAgain) request({ reason: watchingAgain ? 'watch' : 'manual', overlay: 'thin' });
  });
  bridge?.onReconnect(() => request({ reason: 'watch', rescan: true }));

  if (parts.crashedBefore && (entriesOf(catalog).length > 0 || catalog.selection.length > 1)) {
    stack.holdsBackStored = true;
    notifier.toastError('restitch.client.crashed_before', notifier.translate('restitch.client.crashed_before.detail'));
  }
  const firstLoad = reloads.request({ reason: 'initial', overlay: before.thinReloadBar ? 'thin' : 'opaque' });
  launch(firstLoad);
  const reload: Reload = ({ cold }) => request({ reason: 'manual', cold, rescan: true, overlay: overlayStyle() });
  const { stale, languages } = loader;
  return { library, packs: packList.listing, stale, languages, overlay, overlayFrame, firstLoad, reload };
}
