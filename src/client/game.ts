import { languagesListener } from '../assets/languages/listener.ts';
import { ADVISED_LISTENERS } from '../authoring/advice/advice.ts';
import { FrameLoop } from '../browser/frame-loop.ts';
import { webWorkers } from '../browser/spawn-worker.ts';
import { guardStart } from '../browser/start-guard.ts';
import { openUserStore } from '../browser/user-store.ts';
import { messageOf } from '../core/problem.ts';
import { createStore } from '../core/store.ts';
import { newIdentity } from '../library/catalog.ts';
import { LiveValues } from '../reload/live-values.ts';
import type { Frame } from '../render/stage.ts';
import { createStage } from '../render/stage.ts';
import type { SceneDesk } from '../ui/author/scene-desk.ts';
import { EMPTY_HOTBAR } from '../ui/hotbar.ts';
import { createGuiKit } from '../ui/hud/gui/state.ts';
import { attachInput } from '../ui/input/attach-input.ts';
import { mountUi } from '../ui/mount.tsx';
import type { InstallProgress } from '../ui/notices/toasts.tsx';
import { DEFAULT_OPTIONS } from '../ui/options.ts';
import { createShell } from '../ui/shell.ts';
import type { PlayerControls } from '../world/controls.ts';
import type { Activity } from './activity.ts';
import { startFeatures } from './features/all.ts';
import type { BuildsFeature } from './features/builds.ts';
import { shaderTrouble } from './features/effects.ts';
import type { AllParts, Feature } from './features/feature.ts';
import type { PackAdder } from './packs/add-packs.ts';
import { startPacks } from './packs/start-packs.ts';
import { keepOptionsSaved } from './saved-options.ts';
import { viewWorld } from './world-view.ts';

/** What exists before anything has been awaited. */
export interface Page extends Pick<AllParts, 'notifier' | 'report'> {
  readonly canvas: HTMLCanvasElement;
  readonly root: HTMLElement;
  readonly activity: Activity;
}

/** What scripts and drops reach of the running client. */
export interface Game extends Pick<AllParts, 'view' | 'library' | 'firstLoad' | 'launch' | 'shell'> {
  readonly adder: PackAdder;
  readonly scenes: SceneDesk;
  readonly builds: BuildsFeature;
  readonly features: readonly Feature[];
}

/** Builds the parts, each from those before it, and starts the first load, the screens and the frames. */
export async function startGame({ canvas, root, notifier, report, activity }: Page): Promise<Game> {
  const launch: AllParts['launch'] = (work) =>
    activity.track(work).catch((error) => notifier.toastError('restitch.client.failed', messageOf(error)));

  const options = createStore(DEFAULT_OPTIONS);
  const [store, guard] = await Promise.all([openUserStore(), guardStart(newIdentity())]);
  const [catalog, refreshOptions] = await Promise.all([store.catalog(), keepOptionsSaved(options, store, launch)]);
  if (store.unsaved) {
    const { cause, detail = '' } = store.unsaved;
    notifier.toastError('restitch.client.unsaved', notifier.translate(`restitch.client.unsaved.${cause}`, detail));
  }

  const shell = createShell();
  const assets = new LiveValues(ADVISED_LISTENERS);
  assets.onCommit(languagesListener, ({ lookup }) => notifier.strings.set(lookup));
  let frame: Frame;
  const stage = createStage(canvas, assets, {
    frame: () => frame,
    launch,
    workers: webWorkers,
    onNoRoom: (detail) => notifier.toastError('restitch.client.gpu_full', detail),
    onFailure(error) {
      reportError(error);
      notifier.toastError('restitch.client.not_drawn', messageOf(error));
    },
    // Something that was loaded has failed at first use. After a save that only marks the view stale.
    shaders: shaderTrouble(notifier, (failure) =>
      launch(reloads.request({ reason: reloads.reports.at(-1)?.reason === 'watch' ? 'watch' : 'manual', failure })),
    ),
  });
  const view = viewWorld(stage, options, notifier);
  const loop = new FrameLoop();
  const common = { notifier, report, options, shell, assets, view, launch, crashedBefore: guard.crashedBefore };
  const packs = startPacks({ ...common, store, catalog, stage, executor: loop.executor });
  const { library, overlay, firstLoad } = packs;
  const { reloads } = library;
  store.onOtherTabWrote(() => launch(refreshOptions().then(() => library.refresh())));
  canvas.addEventListener('webglcontextrestored', () => {
    // A reload that the loss cut short is made up for.
    if (packs.stale.get() || !library.loaded) launch(reloads.request({ reason: 'watch' }));
  });

  const installs = createStore<readonly InstallProgress[]>([]);
  const parts = { ...common, ...packs, installs, kit: createGuiKit(options), hotbar: createStore(EMPTY_HOTBAR) };
  const { features, adder, scenes, builds, ui } = startFeatures(parts);
  void Promise.allSettled([firstLoad, ...features.map(({ started }) => started)]).then(guard.release);
  mountUi(root, notifier, ui);
  const controls = (): PlayerControls => features.map((feature) => feature.steer?.()).find(Boolean) ?? view.play;
  attachInput(canvas, { ...shell, options, hotbar: parts.hotbar }, packs.reload, controls);

  loop.start((now) => {
    overlay.tick(now);
    frame = features.reduce((adjusted, feature) => feature.frame?.(adjusted, now) ?? adjusted, view.advance(now));
    const quiet = activity.awaited && !library.busy && installs.get().length === 0;
    const settled = view.play.settled || features.some((feature) => feature.asking?.());
    const awaited = quiet && settled && !features.some((feature) => feature.busy?.());
    const shown = stage.show(now, { reloading: reloads.loading, playing: shell.pointerLocked.get(), awaited });
    // Before a first reload has succeeded there is no picture to wait for.
    if (shown || (quiet && !library.loaded)) activity.settle();
    return stage.resting() && reloads.loading && !overlay.needsEveryFrame ? 'doze' : 'every_frame';
  });
  return { ...parts, features, adder, scenes, builds };
}
