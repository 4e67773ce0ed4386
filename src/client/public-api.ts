import { atlasesListener } from '../assets/atlases/listener.ts';
import { VANILLA } from '../core/built-in.ts';
import { parseId } from '../core/identifier.ts';
import type { Problem } from '../core/problem.ts';
import type { PackInfo } from '../packs/load-pack.ts';
import type { ReloadReport } from '../reload/report.ts';
import type { RenderStats } from '../render/stage.ts';
import type { Placed, ShowOptions } from '../ui/author/scene-desk.ts';
import { withoutMetadataSuffix } from './author/saves.ts';
import type { BuildReport, BuildWishes } from './builds/script.ts';
import type { Game, Page } from './game.ts';

export interface SpritePixels {
  readonly width: number;
  readonly height: number;
  readonly frames: number;
  readonly rgba: Uint8Array;
}

/** `window.restitch`. Scripts are written against this, so it only ever grows. */
export interface Restitch {
  /** No install, reload, rollback, overlay or meshing is pending, and a frame shows the result. */
  idle(): Promise<void>;
  packs(): { id: string; compatibility: PackInfo['compatibility'] }[];
  /** Bottom first: ['vanilla', 'file/a.zip']. */
  selection(): string[];
  /** Skips the overlay, and resolves at the commit; on failure, with the failed report, after the rollback. */
  select(ids: string[]): Promise<ReloadReport>;
  /** Resolves as `select` does. `cold` first forgets all that was derived, archive indexes included. */
  reload(options?: { cold?: boolean }): Promise<ReloadReport>;
  /** Oldest first, the newest 100. A rollback adds the failed reload and its recovery. */
  reloads(): ReloadReport[];
  /** 'minecraft:textures/block/stone.png' */
  locate(id: string): Promise<{ pack: string; metadataPack: string | null } | null>;
  /** ('minecraft:blocks', 'minecraft:block/stone'): the frame now shown, read back from the GPU. */
  sprite(atlas: string, id: string): Promise<SpritePixels | null>;
  translate(key: string): string;
  /** As typed in chat: '/tp 0 80 0'. */
  command(text: string): Promise<{ ok: boolean; output: string[] }>;
  /** What the world's data packs gave when they were last loaded, or failed to be. */
  dataProblems(): Problem[];
  /** What the renderer holds and has drawn. */
  stats(): Promise<RenderStats & { renderer: string; glObjects: number }>;
  /** The frame at the canvas's size, top row first: world, hand, HUD and the game's screens, without Restitch's panels. */
  capture(): Promise<{ width: number; height: number; rgba: Uint8Array }>;
  /**
   * Stages the scene in which the game uses a file ('minecraft:textures/entity/wolf/wolf.png'), and resolves when a frame
   * shows it. A file that no pack has changes nothing, and its place is 'none'. Null leads back to the world.
   */
  show(file: string | null, options?: ShowOptions): Promise<Placed>;
  /** The ids of the files under `assets` that a selected pack holds. */
  files(pack: string): Promise<string[]>;
  /** The images that the frame's draw calls are textured with, but for the terrain's. */
  drawn(): Promise<string[]>;
  /**
   * 'minecraft:oak_stairs[facing=east,…]' in the world, scene or build in view, in the dimension shown. A save's chunk is
   * read on demand, and a structure's minimum corner is at 0, 0, 0.
   */
  blockAt(x: number, y: number, z: number): Promise<string>;
  /** Changes how the build in view is seen, and describes it once a frame shows that. Rejects if none is open. */
  build(wishes?: BuildWishes): Promise<BuildReport>;
  /** Calls `listener` as each reload ends, until the returned function is called. */
  onReload(listener: (report: ReloadReport) => void): () => void;
}

declare global {
  interface Window {
    restitch: Restitch;
  }
}

/** Usable at once: what needs the game waits for it. */
export function publicApi(starting: Promise<Game>, { notifier, report, activity }: Page): Restitch {
  let game: Game | undefined;
  const started = starting.then((value) => {
    game = value;
    return value;
  });
  // The crash screen tells of a failed start.
  started.catch(() => {});

  /** The game would not list a pack that it drops. The pack screen does, so that it can be mended or deleted. */
  function isListed(id: string): boolean {
    const offer = game?.library.stack.offers?.packs.get(id);
    return !offer || game?.library.stack.stateOf(offer)?.status !== 'dropped';
  }

  return {
    idle: () => started.then(() => activity.idle()),
    packs: () =>
      [...(game?.library.stack.repository().values() ?? [{ id: VANILLA, compatibility: 'compatible' } as const])]
        .filter(({ id }) => isListed(id))
        .map(({ id, compatibility }) => ({ id, compatibility })),
    selection: () => game?.library.stack.selection().filter(isListed) ?? [VANILLA],
    async select(ids) {
      if (!Array.isArray(ids))
        throw new TypeError("select takes a list of pack ids, such as ['vanilla', 'file/a.zip'].");
      const wanted = [...ids];
      return activity.track(started.then(({ library }) => library.select(wanted)));
    },
    reload: async (options) =>
      (await started).library.reloads.request({ reason: 'manual', rescan: true, cold: options?.cold }),
    reloads: () => [...(game?.library.reloads.reports ?? [])],
    async locate(id) {
      const { library } = await started.then(afterFirstLoad);
      const resource = library.loaded?.generation.snapshot.get(parseId(id) ?? '');
      return resource ? { pack: resource.pack, metadataPack: resource.metadata?.pack ?? null } : null;
    },
    async sprite(atlas, id) {
      const { view } = await started.then(afterFirstLoad);
      return view.stage.readSprite(parseId(atlas) ?? '', parseId(id) ?? '');
    },
    translate: (key) => notifier.strings.get()(key) ?? key,
    command: async (text) => (await started).view.play.command(text),
    dataProblems: () => [...(game?.view.play.heard.states.data_problems.problems ?? [])],
    stats: async () => (await started).view.stage.stats(),
    async capture() {
      const { view } = await started.then(afterFirstLoad);
      const { capturePage } = await import('../browser/capture.ts');
      return capturePage(view.stage.flush());
    },
    async show(file, options) {
      if (file !== null && typeof file !== 'string') {
        throw new TypeError("show takes a file's id, such as 'minecraft:textures/block/stone.png'.");
      }
      const tick = options?.tick;
      if (tick !== undefined && !(Number.isSafeInteger(tick) && tick >= 0))
        throw new TypeError('tick is a whole number from 0.');
      const { scenes, firstLoad } = await started;
      let placed: Placed = { place: 'none', label: '' };
      if (file === null) scenes.leave();
      else {
        const id = withoutMetadataSuffix(parseId(file.replace(/^assets\/([^/]+)\//, '$1:')) ?? file);
        placed = await activity.track(firstLoad.then(() => scenes.show({ kind: 'file', id }, { tick })));
      }
      await activity.idle();
      return placed;
    },
    async files(pack) {
      const { library } = await started.then(afterFirstLoad);
      const snapshot = library.loaded?.generation.snapshot;
      return snapshot?.packIds.includes(pack) ? [...snapshot.idsOf(pack)] : [];
    },
    async drawn() {
      const { view, library } = await started.then(afterFirstLoad);
      const [skins, { filesOfSkin }] = await Promise.all([
        view.stage.drawnSkins(),
        import('../authoring/scenes/framing.ts'),
      ]);
      const atlases = library.loaded?.generation.valueOf(atlasesListener);
      return atlases ? [...new Set(skins.flatMap((skin) => filesOfSkin(skin, atlases)))] : [];
    },
    blockAt: async (...at) => (await import('./builds/block-at.ts')).blockAt(await started, activity, at),
    build: async (wishes) => (await import('./builds/script.ts')).viewBuild(await started, activity, wishes),
    onReload: (listener) => report.subscribe((ended) => ended && queueMicrotask(() => listener(ended))),
  };
}

async function afterFirstLoad(game: Game): Promise<Game> {
  await game.firstLoad;
  return game;
}
