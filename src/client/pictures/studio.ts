import { type SpriteOrigin, spriteOriginsOf } from '../../authoring/diff/sprite-origins.ts';
import { cameraOf } from '../../authoring/pictures/lens.ts';
import { listShots, shotsReachedBy } from '../../authoring/pictures/list-shots.ts';
import { checkSize, type Picture, type Shot, type ShotOptions } from '../../authoring/pictures/shot.ts';
import { type Expose, type Exposure, takePicture } from '../../authoring/pictures/take-picture.ts';
import { ENTITY_TYPES } from '../../commands/names.ts';
import { deferred } from '../../core/deferred.ts';
import type { Photographer } from '../../render/photo/photographer.ts';
import type { Frame } from '../../render/stage.ts';
import type { SceneDesk } from '../../ui/author/scene-desk.ts';
import { stackReaderFor } from '../../ui/game-screens/read-stack.ts';
import type { BuildsFeature } from '../features/builds.ts';
import type { Parts } from '../features/feature.ts';
import { modTexturesIn } from '../features/mod-textures.ts';
import { withScene } from '../features/scenes.ts';
import { freezeCanvas } from './freeze-canvas.ts';

export interface StudioParts extends Parts<'view' | 'library' | 'options' | 'notifier'> {
  readonly scenes: SceneDesk;
  readonly builds: Pick<BuildsFeature, 'started' | 'inView'>;
}

const NOON = 6000;
/** In chunks. */
const VIEW_DISTANCE = 6;

/** Joins the stage and the loaded packs to `takePicture`. */
export class Studio {
  readonly #parts: StudioParts;
  #queue: Promise<unknown> = Promise.resolve();
  /** Set once the page does nothing else. */
  #kept: Photographer | undefined;

  /** What the page has warned of since then, such as a shader that a stand-in draws for. */
  readonly warnings = new Set<string>();

  constructor(parts: StudioParts) {
    this.#parts = parts;
  }

  /** The canvas is the world's again. */
  get finished(): Promise<unknown> {
    return this.#queue;
  }

  /** All that there is, or what draws one of some files. */
  async list(files?: readonly string[]): Promise<Shot[]> {
    const sources = await this.#parts.scenes.sources();
    return files ? shotsReachedBy(sources, new Set(files)) : listShots(sources);
  }

  async spriteOrigins(): Promise<SpriteOrigin[]> {
    return spriteOriginsOf((await this.#parts.scenes.sources()).assets.atlases);
  }

  /** Requests wait their turn. */
  take(shots: readonly Shot[], options: ShotOptions = {}): Promise<Picture[]> {
    if (!Array.isArray(shots) || !shots.every((shot) => typeof shot?.id === 'string')) {
      throw new TypeError("pictures takes a list, such as [{ kind: 'item', id: 'apple' }].");
    }
    checkSize(options.size);
    const taking = this.#queue.then(() => this.#take(shots, options));
    this.#queue = taking.catch(() => {});
    return taking;
  }

  /**
   * For a browser that nobody looks at: from now on no folder is watched, and the world is not drawn. Resolves to the
   * kinds of mod textures that the packs have.
   */
  async dedicate(withoutMods: boolean): Promise<string[]> {
    this.#parts.options.update((options) => ({ ...options, watchFolders: false, viewDistance: 2 }));
    const { toasts } = this.#parts.notifier;
    const note = (): void => {
      for (const { kind, title, detail } of toasts.get()) {
        if (kind === 'warning' || kind === 'error') this.warnings.add(detail ? `${title}: ${detail}` : title);
      }
    };
    toasts.subscribe(note);
    note();
    const { assets } = await this.#parts.scenes.sources();
    const modTextures = modTexturesIn((listener) => (assets.has(listener) ? assets.valueOf(listener) : undefined));
    if (withoutMods && modTextures.length > 0) {
      this.#parts.options.update((options) => ({ ...options, modTextures: false }));
      await this.#parts.library.reloads.request({ reason: 'manual' });
    }
    await this.#parts.scenes.sources();
    await this.#awaitBuild();
    const kept = deferred();
    this.#borrow((photographer) => {
      this.#kept = photographer;
      kept.resolve();
      return new Promise(() => {});
    }).catch(kept.reject);
    await kept.promise;
    return modTextures;
  }

  async #awaitBuild(): Promise<void> {
    const { builds, options } = this.#parts;
    await builds.started;
    const build = builds.inView();
    if (!build) return;
    if (!build.info.size) options.update((before) => ({ ...before, viewDistance: VIEW_DISTANCE }));
    await window.restitch.idle();
    const { unknown, faults } = build.findings.get();
    const lacking = unknown.filter(({ hasBlockstate }) => !hasBlockstate).map(({ block }) => block);
    if (lacking.length > 0) this.warnings.add(`No pack has these blocks of the build: ${lacking.join(', ')}`);
    for (const fault of faults) this.warnings.add(fault);
  }

  async #take(shots: readonly Shot[], options: ShotOptions): Promise<Picture[]> {
    const { scenes, view, library, builds } = this.#parts;
    const found = await scenes.sources();
    const { environment } = view.play.heard.states.environment;
    const readStack = await stackReaderFor(found.assets.resourceFormat);
    const sources = { ...found, readStack, entityTypes: ENTITY_TYPES, environment, build: builds.inView()?.info };
    const pictures = await this.#borrow(async (photographer) => {
      const expose = exposing(photographer, view.stage.frame() as Frame);
      const taken: Picture[] = [];
      for (const shot of shots) taken.push(await takePicture(sources, expose, shot, options));
      return taken;
    });
    // A reload in between would have mixed two states of the packs.
    return library.loaded?.generation.snapshot === found.assets.snapshot ? pictures : this.#take(shots, options);
  }

  async #borrow<Result>(use: (photographer: Photographer) => Promise<Result>): Promise<Result> {
    if (this.#kept) return use(this.#kept);
    const { stage } = this.#parts.view;
    const thaw = freezeCanvas(stage.flush());
    return stage.lend(use).finally(thaw);
  }
}

/** Of the frame in view, only the data packs' part is kept, and a build. The GUI is drawn over its world, whose meshes then stay. */
function frameOf(inView: Frame, { staged, isOfBuild, lens, gui, tick, hasClouds = false }: Exposure): Frame {
  const { world, camera, environment, registries, viewDistance } = inView;
  const moment = { gui, tick, partialTick: 0, postEffects: [] };
  const empty = { entities: new Map(), blockEntities: new Map(), dayTime: NOON, clouds: hasClouds };
  const plain = { ...empty, ...moment, world, camera, environment, registries, viewDistance };
  const staging = staged && withScene({ ...plain, viewDistance: VIEW_DISTANCE }, { ...staged, tick });
  const frame = isOfBuild ? { ...inView, ...moment } : (staging ?? plain);
  if (!lens) return frame;
  // The subject lies within half the lens's distance of its centre.
  const reach = Math.max(VIEW_DISTANCE, Math.ceil((1.5 * lens.distance) / 16) + 1);
  return { ...frame, camera: cameraOf(lens), viewDistance: reach, extraRange: lens.distance, eyeFluid: undefined };
}

function exposing(photographer: Photographer, inView: Frame): Expose {
  return async (exposure) => {
    const { staged, isOfBuild, hasSky, width, height } = exposure;
    const [frame, coverage] = [
      frameOf(inView, exposure),
      hasSky ? 'all' : staged || isOfBuild ? 'subject' : 'gui',
    ] as const;
    const photo = await photographer.take(frame, coverage, width, height);
    return { ...photo, animations: () => photographer.animations(frame, coverage) };
  };
}
