import { languagesListener } from '../assets/languages/listener.ts';
import { ADVISED_LISTENERS } from '../authoring/advice/advice.ts';
import { BridgeClient } from '../browser/bridge-client.ts';
import { bridgeLister } from '../browser/bridged-offers.ts';
import { packsIn } from '../browser/handle-sources.ts';
import { webWorkers } from '../browser/spawn-worker.ts';
import { guardStart } from '../browser/start-guard.ts';
import { storedSource } from '../browser/stored-source.ts';
import { openUserStore } from '../browser/user-store.ts';
import { messageOf, type Problem } from '../core/problem.ts';
import { entriesOf, newIdentity } from '../library/catalog.ts';
import { Library } from '../library/library.ts';
import type { OverlayStyle } from '../library/request.ts';
import { LiveValues } from '../reload/live-values.ts';
import type { ReloadReport } from '../reload/report.ts';
import type { Frame } from '../render/stage.ts';
import type { UiModel } from '../ui/model.ts';
import type { Activity } from './activity.ts';
import { startFeatures } from './features/all.ts';
import { effectTrouble } from './features/effects.ts';
import type { Feature } from './features/feature.ts';
import { FrameLoop } from './frame-loop.ts';
import { PackAdder } from './packs/add-packs.ts';
import { builtInOffers } from './packs/built-in.ts';
import { tell } from './packs/notices.ts';
import { PackList } from './packs/pack-list.ts';
import { Loader } from './reloading/loader.ts';
import { OverlayPoll } from './reloading/overlay-poll.ts';
import { resourceRunner } from './resource-runner.ts';
import { keepOptionsSaved } from './saved-options.ts';
import { WorldView } from './world-view.ts';

/** The parts of the running client. */
export interface Game {
  readonly view: WorldView;
  readonly features: readonly Feature[];
  readonly library: Library;
  readonly adder: PackAdder;
  readonly firstLoad: Promise<unknown>;
  /** F3+T. */
  reloadByHand(options?: { readonly cold?: boolean; readonly rescan?: boolean }): Promise<ReloadReport>;
  /** Something that was loaded has failed at first use. After a save that only marks the view stale. */
  failAtRunTime(problem: Problem): void;
  /** Runs something that nobody awaits: `idle` waits for it, and its failure is shown. */
  launch(work: Promise<unknown>): Promise<unknown>;
}

/** Joins the parts, starts the first load and the frames. */
export async function startGame(canvas: HTMLCanvasElement, model: UiModel, activity: Activity): Promise<Game> {
  function launch(work: Promise<unknown>): Promise<unknown> {
    return activity.track(work).catch((error) => {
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

  const assets = new LiveValues(ADVISED_LISTENERS);
  assets.onCommit(languagesListener, ({ lookup }) => model.strings.set(lookup));
  let frame: Frame;
  const view = new WorldView(canvas, model, assets, {
    frame: () => frame,
    launch,
    onEffectTrouble: effectTrouble(model, (problem) => game.failAtRunTime(problem)),
  });
  const { stage } = view;
  const features = startFeatures({ model, assets, view, crashedBefore: guard.crashedBefore, game: () => game });
  const loop = new FrameLoop();
  const bridge = BridgeClient.ofPage();
  const packList = new PackList(model);
  const loader = new Loader({
    model,
    listeners: assets.listeners,
    runner: resourceRunner(
      webWorkers(() => new Worker(new URL('./resource-worker.ts', import.meta.url), { type: 'module' })),
      navigator.hardwareConcurrency,
    ),
    executor: loop.executor,
    gpu: stage.gpu,
    hasRoom: stage.hasRoom,
  });
  const overlay = new OverlayPoll(model.overlay.set);
  const overlayStyle = (): OverlayStyle => (model.options.get().thinReloadBar ? 'thin' : 'fade_in');
  const library: Library = new Library({
    store,
    catalog,
    origins: { builtIn: builtInOffers(), listBridge: bridge && bridgeLister(bridge), storedSource, packsIn },
    overlay,
    overlayStyle,
    launch,
    load: (stack, request, previous) => loader.load(stack, request, previous),
    events: {
      listChanged: () => packList.publish(library),
      reported: model.report.set,
      ended: (verdict) => loader.ended(verdict, library.loaded),
      notice: (notice) => tell(model, library, notice),
    },
  });
  const { reloads, stack } = library;
  const adder = new PackAdder({
    library,
    model,
    takeDataPack: async (pack) => {
      for (const feature of features) await feature.takeDataPack?.(pack);
    },
  });

  let options = model.options.get();
  stack.setWatching(options.watchFolders);
  model.options.subscribe((now) => {
    const before = options;
    options = now;
    stack.setWatching(now.watchFolders);
    const watchingAgain = now.watchFolders && !before.watchFolders;
    if (now.mipLevels !== before.mipLevels || now.language !== before.language || watchingAgain) {
      launch(reloads.request({ reason: watchingAgain ? 'watch' : 'manual', overlay: 'thin' }));
    }
  });

  store.onOtherTabWrote(() => launch(refreshOptions().then(() => library.refresh())));
  canvas.addEventListener('webglcontextrestored', () => {
    // A reload that the loss cut short is made up for.
    if (model.stale.get() || !library.loaded) launch(reloads.request({ reason: 'watch' }));
  });
  bridge?.onReconnect(() => launch(reloads.request({ reason: 'watch', rescan: true })));

  if (guard.crashedBefore && (entriesOf(catalog).length > 0 || catalog.selection.length > 1)) {
    stack.holdsBackStored = true;
    const title = model.translate('restitch.client.crashed_before');
    model.toast({ kind: 'error', title, detail: model.translate('restitch.client.crashed_before.detail') });
  }
  const firstLoad = reloads.request({ reason: 'initial', overlay: options.thinReloadBar ? 'thin' : 'opaque' });
  launch(firstLoad);
  void Promise.allSettled([firstLoad, ...features.map(({ started }) => started)]).then(guard.release);
  loop.start((now) => {
    overlay.tick(now);
    const played = view.advance(now);
    frame = features.reduce((adjusted, feature) => feature.frame?.(adjusted, now) ?? adjusted, played);
    const quiet = activity.awaited && !library.busy && model.installs.get().length === 0;
    const settled = view.play.settled || features.some((feature) => feature.asking?.());
    const awaited = quiet && settled && !features.some((feature) => feature.busy?.());
    const shown = stage.show(now, { reloading: reloads.loading, playing: model.pointerLocked.get(), awaited });
    // Before a first reload has succeeded there is no picture to wait for.
    if (shown || (quiet && !library.loaded)) activity.settle();
    return stage.resting() && reloads.loading && !overlay.shown ? 'doze' : 'every_frame';
  });

  const game: Game = {
    view,
    features,
    library,
    adder,
    firstLoad,
    reloadByHand: (options) => reloads.request({ ...options, reason: 'manual', overlay: overlayStyle() }),
    failAtRunTime(failure) {
      launch(reloads.request({ reason: reloads.reports.at(-1)?.reason === 'watch' ? 'watch' : 'manual', failure }));
    },
    launch,
  };
  return game;
}
