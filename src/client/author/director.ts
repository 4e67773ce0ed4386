import { isOverHud } from '../../assets/gui/order.ts';
import type { Subject } from '../../assets/scene.ts';
import { isCompared, withOtherPacks } from '../../authoring/inspection/compare.ts';
import { withClimate } from '../../authoring/scenes/climate.ts';
import { entriesChangedBy } from '../../authoring/scenes/find/changed.ts';
import { type Entry, entriesOf, subjectOf } from '../../authoring/scenes/find/entries.ts';
import type { SceneSources } from '../../authoring/scenes/find/sources.ts';
import { FIELD_OF_VIEW } from '../../authoring/scenes/framing.ts';
import { eyeOf, Orbit } from '../../authoring/scenes/orbit.ts';
import type { Scene } from '../../authoring/scenes/scene.ts';
import { settingOf } from '../../authoring/scenes/settings.ts';
import { type StagedScene, stageScene } from '../../authoring/scenes/stage-scene.ts';
import type { SoundPlayer } from '../../browser/audio/sound-player.ts';
import type { Id } from '../../core/identifier.ts';
import { createStore } from '../../core/store.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { Frame } from '../../render/stage.ts';
import type { Placed, SceneDesk, ShowOptions } from '../../ui/author/scene-desk.ts';
import type { GameScreens } from '../../ui/game-screens/state.ts';
import { hudPainter } from '../../ui/hud/gui/hud-painter.ts';
import type { HudLayer } from '../../ui/hud/gui/state.ts';
import { fluidAround } from '../../world/physics.ts';
import type { Parts } from '../features/feature.ts';

export interface DirectorParts extends Parts<'notifier' | 'kit' | 'view' | 'packs'> {
  readonly desk: Pick<SceneDesk, 'shown' | 'dayTime' | 'climate' | 'transforms'>;
  readonly screens: GameScreens;
  readonly sounds: SoundPlayer;
  sources(): Promise<SceneSources>;
}

interface Staging {
  readonly scene: Scene;
  readonly staged: StagedScene;
  /** What its world was made from. */
  readonly signature: string;
  readonly card: HudLayer | undefined;
  readonly options: ShowOptions;
}

const PLACES: Partial<Record<Subject['kind'], Placed['place']>> = {
  screen: 'screen',
  text: 'screen',
  flat: 'flat',
  none: 'none',
};
/** Of the files of one save, so many are tried for a scene. */
const MOST_TRIED = 24;
/** In chunks: the fog must not swallow a dragon. */
const LEAST_VIEW_DISTANCE = 6;

const hasScene = (subject: Subject | undefined): boolean =>
  subject !== undefined && !/^(flat|none)$/.test(subject.kind);

/** Finds and stages the scenes that the user asks for, and keeps the one that is up true to the packs. */
export class Director {
  readonly #parts: DirectorParts;
  readonly #layers = createStore<readonly HudLayer[]>([]);
  readonly #paint: ReturnType<typeof hudPainter>;
  #staging: Staging | undefined;
  /** Of requests that overlap, the last wins. */
  #requests = 0;
  /** The user's latest request, which a refresh must not overtake. */
  #asked: Promise<unknown> = Promise.resolve();

  constructor(parts: DirectorParts) {
    this.#parts = parts;
    this.#paint = hudPainter({ ...parts.kit, hud: this.#layers });
  }

  /** Of several, the first that has a scene. */
  show(entries: readonly Entry[], options: ShowOptions = {}): Promise<Placed> {
    const showing = this.#show(entries, options, ++this.#requests);
    this.#asked = showing.catch(() => {});
    return showing;
  }

  /** After a reload. A file that has gone, or that the compare key holds out, keeps its scene. */
  async refresh(): Promise<void> {
    await this.#asked;
    const shown = this.#parts.desk.shown.get();
    if (!shown) return;
    const request = this.#requests;
    const sources = await this.#parts.sources();
    const staging = this.#staging;
    if (staging && isCompared(this.#parts.packs.get().selection, sources.assets)) {
      const staged = await withOtherPacks(staging.staged, staging.scene, sources.assets);
      if (staging === this.#staging) this.#staging = { ...staging, staged };
      return;
    }
    const found = await subjectOf(sources, shown.entry);
    const subject = found && (hasScene(found) || !hasScene(shown.subject)) ? found : shown.subject;
    await this.#stage(shown.entry, subject, sources, this.#staging?.options ?? {}, request);
  }

  leave(): void {
    const { desk, screens, sounds } = this.#parts;
    this.#requests++;
    if (!this.#staging) return;
    this.#staging = undefined;
    sounds.stop({ source: 'ui' });
    desk.shown.set(undefined);
    void screens.stage(undefined);
  }

  sources(): Promise<SceneSources> {
    return this.#parts.sources();
  }

  async entries(pack?: string): Promise<readonly Entry[]> {
    const sources = await this.#parts.sources();
    return pack === undefined ? entriesOf(sources) : entriesChangedBy(sources, pack);
  }

  /** The scene as it is now, with its own GUI in place of the player's HUD. */
  advance(played: Frame, now: number): { staged: StagedScene; over: Partial<Frame> } | undefined {
    const { desk, kit, notifier } = this.#parts;
    const { orbit, subject } = desk.shown.get() ?? {};
    if (!this.#staging || !orbit) return undefined;
    const { staged, card } = this.#staging;
    const camera = { ...orbit.advance(now), fov: FIELD_OF_VIEW };
    const eyeFluid = fluidAround(staged.world, camera);
    const layers = [...(card ? [card] : []), ...kit.hud.get().filter(({ part }) => isOverHud(part))];
    if (!sameItems(layers, this.#layers.get())) this.#layers.set(layers);
    const over = {
      gui: played.gui && this.#paint(notifier.strings.get(), now),
      viewDistance: Math.max(played.viewDistance, LEAST_VIEW_DISTANCE),
      // They would drift before the sun, and keep every scene from coming to rest.
      clouds: subject?.kind === 'sampler' || (subject?.kind === 'sky' && subject.view === 'clouds'),
    };
    return { staged: { ...staged, camera, eyeFluid }, over };
  }

  async #show(entries: readonly Entry[], options: ShowOptions, request: number): Promise<Placed> {
    const { notifier, sounds } = this.#parts;
    const sources = await this.#parts.sources();
    let best: { entry: Entry; subject: Subject } | undefined;
    const isPresent = ({ kind, id }: Entry): boolean => kind !== 'file' || !!sources.assets.snapshot.get(id);
    for (const entry of entries.filter(isPresent).slice(0, MOST_TRIED)) {
      const subject = await subjectOf(sources, entry);
      if (subject && (!best || hasScene(subject))) best = { entry, subject };
      if (hasScene(subject)) break;
    }
    if (!best) return { place: 'none', label: notifier.translate('restitch.scene.absent', entries[0].id) };
    const { entry, subject } = best;
    // One that the user works in would cover the scene.
    if (request === this.#requests) await this.#parts.screens.show(undefined);
    const placed = await this.#stage(entry, subject, sources, options, request);
    if (subject.kind === 'sound' && request === this.#requests) {
      sounds.stop({ source: 'ui' });
      await sounds.play({ sound: subject.event, only: subject.file, source: 'ui' });
    }
    return placed;
  }

  async #stage(
    entry: Entry,
    subject: Subject,
    sources: SceneSources,
    options: ShowOptions,
    request: number,
  ): Promise<Placed> {
    const { desk, screens, notifier, view } = this.#parts;
    const { environment } = view.play.heard.states.environment;
    const file: Id | undefined = entry.kind === 'file' ? entry.id : entry.file;
    const { viewpoint, card, ...setting } = settingOf(subject, sources, {
      file,
      environment,
      transforms: desk.transforms.get(),
    });
    const own = { fullBright: true, ...setting, tick: setting.tick ?? options.tick, camera: eyeOf(viewpoint) };
    const scene = withClimate(own, desk.climate.get(), environment);
    const fresh = await stageScene(scene, sources.assets, environment);
    const label = notifier.translate(`restitch.scene.${subject.kind}`, subject.name.replaceAll('minecraft:', ''));
    const placed = { place: PLACES[subject.kind] ?? 'world', label };
    if (request !== this.#requests) return placed;

    const signature = JSON.stringify([scene.blocks, scene.biome, scene.biomes, scene.dimension]);
    // The same world keeps its meshes.
    const staged = this.#staging?.signature === signature ? { ...fresh, world: this.#staging.staged.world } : fresh;
    const before = desk.shown.get();
    const isSame =
      before?.entry.id === entry.id &&
      before.subject.name === subject.name &&
      JSON.stringify(this.#staging?.scene.blocks) === JSON.stringify(scene.blocks);
    if (subject.kind === 'sky' && !isSame) desk.dayTime.set(undefined);
    this.#staging = { scene, staged, signature, options, card: card && { part: 'screen', draw: card } };
    desk.shown.set({
      ...placed,
      entry,
      subject,
      dayTime: staged.dayTime,
      orbit: isSame ? before.orbit : new Orbit(viewpoint),
    });
    await screens.stage(scene.screen);
    return placed;
  }
}
