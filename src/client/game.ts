import { BridgeClient } from '../browser/bridge-client.ts';
import { entriesOf, newIdentity } from '../browser/catalog.ts';
import { webWorkers } from '../browser/spawn-worker.ts';
import { guardStart } from '../browser/start-guard.ts';
import { openUserStore } from '../browser/user-store.ts';
import { messageOf, type Problem } from '../core/problem.ts';
import type { ReloadReport } from '../reload/report.ts';
import type { UiModel } from '../ui/model.ts';
import type { OverlayStyle } from '../ui/overlay/loading-overlay.ts';
import type { Activity } from './activity.ts';
import { startFeatures } from './features/all.ts';
import type { Feature } from './features/feature.ts';
import { FrameDrawer } from './frame-drawer.ts';
import { FrameLoop } from './frame-loop.ts';
import { clientListeners } from './listeners.ts';
import { Installer } from './packs/installer.ts';
import { PackLibrary } from './packs/library.ts';
import { OfferList } from './packs/offer-list.ts';
import { PackList } from './packs/pack-list.ts';
import { SavedPacks } from './packs/saved-packs.ts';
import { ReloadController } from './reloading/controller.ts';
import { ClientReloads } from './reloading/host.ts';
import { OverlayPoll } from './reloading/overlay-poll.ts';
import { resourceRunner } from './resource-runner.ts';
import { keepOptionsSaved } from './saved-options.ts';
import { WorldView } from './world-view.ts';

/** The parts of the running client. */
export interface Game {
  readonly view: WorldView;
  readonly features: readonly Feature[];
  readonly library: PackLibrary;
  readonly offerList: OfferList;
  readonly installer: Installer;
  readonly host: ClientReloads;
  readonly reloads: ReloadController;
  readonly firstLoad: Promise<unknown>;
  /** Saves a selection and loads it. */
  select(ids: readonly string[], overlay?: OverlayStyle): Promise<ReloadReport>;
  /** F3+T. */
  reloadByHand(options?: { readonly cold?: boolean; readonly rescan?: boolean }): Promise<ReloadReport>;
  /** Something that was loaded has failed at first use. After a save that only marks the view stale. */
  failAtRunTime(problem: Problem): void;
  /** Runs something that nobody awaits: `idle` waits for it, and its failure is shown. */
  launch(work: Promise<unknown>): void;
}

/** Joins the parts, starts the first load and the frames. */
export async function startGame(canvas: HTMLCanvasElement, model: UiModel, activity: Activity): Promise<Game> {
  function launch(work: Promise<unknown>): void {
    activity.track(work).catch((error) => {
      model.toast({ kind: 'error', title: model.translate('restitch.client.failed'), detail: messageOf(error) });
    });
  }

  const [store, guard] = await Promise.all([openUserStore(), guardStart(newIdentity())]);
  const [catalog, refreshOptions] = await Promise.all([
    store.catalog(),
    keepOptionsSaved(model.options, store, launch),
  ]);
  if (store.unsaved) {
    const { cause, detail = '' } = store.unsaved;
    const title = model.translate('restitch.client.unsaved');
    model.toast({ kind: 'error', title, detail: model.translate(`restitch.client.unsaved.${cause}`, detail) });
  }

  const view = new WorldView(canvas, model);
  const features = startFeatures({ model, view, crashedBefore: guard.crashedBefore, game: () => game });
  const loop = new FrameLoop();
  const drawer = new FrameDrawer(view.renderer);
  const bridge = BridgeClient.ofPage();
  const saved = new SavedPacks(store, catalog);
  const list = new OfferList(saved, bridge);
  const packList = new PackList(model);
  const library: PackLibrary = new PackLibrary(saved, list, {
    filesChanged: () => launch(reloads.request({ reason: 'watch' })),
    listChanged: () => packList.publish(library),
  });
  const host = new ClientReloads({
    library,
    saved,
    model,
    listeners: clientListeners(view.renderer, model, features),
    runner: resourceRunner(
      webWorkers(() => new Worker(new URL('./resource-worker.ts', import.meta.url), { type: 'module' })),
      navigator.hardwareConcurrency,
    ),
    executor: loop.executor,
    gpu: view.renderer.gpu,
  });
  const overlay = new OverlayPoll(model.overlay.set);
  const reloads = new ReloadController(host, overlay);
  const reloadByHand: Game['reloadByHand'] = (options) =>
    reloads.request({ ...options, reason: 'manual', overlay: model.options.get().thinReloadBar ? 'thin' : 'fade_in' });
  const installer = new Installer({
    saved,
    list,
    library,
    model,
    reload: reloadByHand,
    takeDataPack: async (candidate) => {
      for (const feature of features) await feature.takeDataPack?.(candidate);
    },
  });

  let options = model.options.get();
  library.setWatching(options.watchFolders);
  model.options.subscribe((now) => {
    const before = options;
    options = now;
    library.setWatching(now.watchFolders);
    const watchingAgain = now.watchFolders && !before.watchFolders;
    if (now.mipLevels !== before.mipLevels || now.language !== before.language || watchingAgain) {
      launch(reloads.request({ reason: watchingAgain ? 'watch' : 'manual', overlay: 'thin' }));
    }
  });

  async function followOtherTab(): Promise<void> {
    await Promise.all([library.ready, refreshOptions()]);
    await saved.refresh();
    if (await library.relist({ rescan: true })) await reloads.request({ reason: 'manual', overlay: 'thin' });
  }
  store.onOtherTabWrote(() => launch(followOtherTab()));
  canvas.addEventListener('webglcontextrestored', () => {
    // A reload that the loss cut short is made up for.
    if (model.stale.get() || !host.loaded) launch(reloads.request({ reason: 'watch' }));
  });
  bridge?.onReconnect(() => launch(reloads.request({ reason: 'watch', rescan: true })));

  if (guard.crashedBefore && (entriesOf(catalog).length > 0 || catalog.selection.length > 1)) {
    library.holdsBackStored = true;
    const title = model.translate('restitch.client.crashed_before');
    model.toast({ kind: 'error', title, detail: model.translate('restitch.client.crashed_before.detail') });
  }
  const firstLoad = reloads.request({ reason: 'initial', overlay: options.thinReloadBar ? 'thin' : 'opaque' });
  launch(firstLoad);
  void Promise.allSettled([firstLoad, ...features.map(({ started }) => started)]).then(guard.release);
  loop.start((now) => {
    overlay.tick(now);
    const played = view.advance(now);
    const frame = features.reduce((adjusted, feature) => feature.frame?.(adjusted, now) ?? adjusted, played);
    const quiet = activity.awaited && !reloads.busy && !installer.busy;
    const settled = view.play.settled || features.some((feature) => feature.asking?.());
    const awaited = quiet && settled && !features.some((feature) => feature.busy?.());
    const shown = drawer.show(frame, now, { reloading: reloads.loading, playing: model.pointerLocked.get(), awaited });
    // Before a first reload has succeeded there is no picture to wait for.
    if (shown || (quiet && !host.loaded)) activity.settle();
    return drawer.resting && reloads.loading && !overlay.shown ? 'doze' : 'every_frame';
  });

  async function select(ids: readonly string[], style?: OverlayStyle): Promise<ReloadReport> {
    await library.ready;
    await library.changeSelection(() => ids);
    return reloads.request({ reason: 'manual', overlay: style });
  }
  const game: Game = {
    view,
    features,
    library,
    offerList: list,
    installer,
    host,
    reloads,
    firstLoad,
    select: (ids, style) => activity.track(select(ids, style)),
    reloadByHand,
    failAtRunTime(failure) {
      launch(reloads.request({ reason: reloads.reports.at(-1)?.reason === 'watch' ? 'watch' : 'manual', failure }));
    },
    launch,
  };
  return game;
}
