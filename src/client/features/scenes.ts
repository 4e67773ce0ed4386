import type { HudState } from '../../assets/gui/hud/state.ts';
import { modelsListener } from '../../assets/models/listener.ts';
import { modelAssetsOf } from '../../assets/models/model-assets.ts';
import type { SceneSources } from '../../authoring/scenes/find/sources.ts';
import type { Scene } from '../../authoring/scenes/scene.ts';
import type { StagedScene } from '../../authoring/scenes/stage-scene.ts';
import type { SoundPlayer } from '../../browser/audio/sound-player.ts';
import { deferred } from '../../core/deferred.ts';
import { OVERWORLD } from '../../core/environment.ts';
import { createStore, type Store } from '../../core/store.ts';
import type { Frame } from '../../render/stage.ts';
import type { SceneDesk } from '../../ui/author/scene-desk.ts';
import type { GameScreens } from '../../ui/game-screens/state.ts';
import type { Director } from '../author/director.ts';
import { followSaves } from '../author/saves.ts';
import type { Feature, Parts } from './feature.ts';

type SceneParts = Parts<
  'library' | 'firstLoad' | 'view' | 'kit' | 'notifier' | 'options' | 'packs' | 'report' | 'launch' | 'shell'
>;

/** A scene in place of the world. What it leaves open stays as the player has it. */
export function withScene(played: Frame, staged: StagedScene | undefined, dayTime?: number): Frame {
  if (!staged) return played;
  const { tick = played.tick, postEffects = played.postEffects, target } = staged;
  const camera = { fov: played.camera.fov, ...staged.camera };
  const partialTick = staged.tick === undefined ? played.partialTick : 0;
  return {
    ...played,
    ...staged,
    camera,
    tick,
    partialTick,
    postEffects,
    target,
    effects: staged.hud?.vitals?.effects,
    dayTime: dayTime ?? staged.dayTime,
    body: undefined,
    isFlat: true,
    submergedTicks: undefined,
  };
}

/** `restitch.scene()`, and the scenes of files. What finds those is loaded when the first is asked for. */
export function startScenes(
  parts: SceneParts,
  screens: GameScreens,
  stagedHud: Store<{ readonly hud?: HudState } | undefined>,
  sounds: SoundPlayer,
): Feature & { desk: SceneDesk } {
  const { library, firstLoad, options, launch } = parts;
  const { play } = parts.view;
  let scripted: StagedScene | undefined;
  let scriptedFrom: Scene | null = null;
  let requests = 0;
  let director: Director | undefined;
  /** The server has sent its biomes, dimension types and variants, or never will. */
  const heard = deferred();
  let nextFrame = deferred();
  /** What the last frame was given, and whether the one before it had the same. */
  let [framed, isTakenUp] = [library.loaded, false];
  let registries: Frame['registries'];

  const lastSave = followSaves(parts, (isSave) => {
    if (scripted) launch(restage(scripted));
    const follows = isSave && options.get().followSaves && !library.stack.leftOut;
    return follows ? desk.showSaved().then(() => desk.shown.get() && director?.refresh()) : director?.refresh();
  });

  async function directed(): Promise<Director> {
    const [{ Director }, { followSources }] = await Promise.all([
      import('../author/director.ts'),
      import('../author/scene-sources.ts'),
    ]);
    const sourcesNow = followSources(parts, screens);
    async function sources(): Promise<SceneSources> {
      await firstLoad;
      if (play.connected) await heard.promise;
      const { earlier } = await lastSave();
      // The stage takes up a reload's values in one frame, and the kit has them in the next.
      while (!isTakenUp || framed !== library.loaded) await nextFrame.promise;
      return sourcesNow(earlier);
    }
    director ??= new Director({ ...parts, desk, screens, sounds, sources });
    return director;
  }

  /** `idle` waits for it, and its caller tells of its failure. */
  function tracked<Result>(work: Promise<Result>): Promise<Result> {
    launch(work.catch(() => {}));
    return work;
  }

  const desk: SceneDesk = {
    shown: createStore(),
    dayTime: createStore(),
    climate: createStore({}),
    environment: createStore(play.heard.states.environment.environment),
    transforms: createStore(false),
    show: (entry, wishes) => tracked(directed().then((each) => each.show([entry], wishes))),
    preview: (entry) => void (parts.shell.canDock.get() && launch(desk.show(entry))),
    savedFiles: async () => (await lastSave()).files,
    async showSaved() {
      const entries = Array.from(await desk.savedFiles(), (id) => ({ kind: 'file', id }) as const);
      return entries.length > 0 ? tracked(directed().then((each) => each.show(entries))) : undefined;
    },
    takeKeys: () => parts.shell.screen.set(undefined),
    leave: () => director?.leave(),
    sources: async () => (await directed()).sources(),
    entries: async (pack) => (await directed()).entries(pack),
  };
  desk.shown.subscribe((shown) => {
    if (!shown) return;
    scripted = undefined;
    stagedHud.set(undefined);
  });
  for (const wish of [desk.transforms, desk.climate]) wish.subscribe(() => director && launch(director.refresh()));
  play.on('environment', ({ environment }) => desk.environment.set(environment));

  async function scene(given: Scene | null): Promise<void> {
    const request = ++requests;
    const { stageScene } = await import('../../authoring/scenes/stage-scene.ts');
    const { readScene } = await import('../../authoring/scenes/read-scene.ts');
    const wanted = given ? readScene(given) : null;
    await firstLoad;
    if ((wanted?.biome || wanted?.biomes || wanted?.dimension) && play.connected) await heard.promise;
    const generation = library.loaded?.generation;
    if (!generation) throw new Error('No packs are loaded.');
    const assets = modelAssetsOf(generation.valueOf(modelsListener), generation);
    const next = wanted && (await stageScene(wanted, assets, play.heard.states.environment.environment));
    if (request === requests) desk.leave();
    if (request === requests) await screens.stage(wanted?.screen);
    if (request !== requests) return;
    [scripted, scriptedFrom] = [next ?? undefined, wanted];
    stagedHud.set(scripted);
  }

  async function restage(staged: StagedScene): Promise<void> {
    const { withOtherPacks } = await import('../../authoring/inspection/compare.ts');
    const generation = library.loaded?.generation;
    if (!generation || !scriptedFrom) return;
    const next = await withOtherPacks(
      staged,
      scriptedFrom,
      modelAssetsOf(generation.valueOf(modelsListener), generation),
    );
    if (scripted?.world === staged.world && generation === library.loaded?.generation) scripted = next;
  }

  function frame(played: Frame, now: number): Frame {
    if (played.environment?.dimensions[OVERWORLD] || play.settled) heard.resolve();
    isTakenUp = framed === library.loaded && registries === played.registries;
    [framed, registries] = [library.loaded, played.registries];
    nextFrame.resolve();
    nextFrame = deferred();
    const shown = director?.advance(played, now);
    return shown
      ? { ...withScene(played, shown.staged, desk.dayTime.get()), ...shown.over }
      : withScene(played, scripted);
  }

  function leaveScene(): void {
    desk.leave();
    if (scripted) launch(scene(null));
  }

  return { desk, frame, leaveScene, steer: () => desk.shown.get()?.orbit, api: { scene } };
}
