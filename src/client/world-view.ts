import { webWorkers } from '../browser/spawn-worker.ts';
import type { LiveValues } from '../reload/live-values.ts';
import { createStage, type Frame, type Stage, type StageView } from '../render/stage.ts';
import type { DebugFigures, UiModel } from '../ui/model.ts';
import { Play } from './play/play.ts';

const VIEW_DISTANCE = 8;
const SOFTWARE_VIEW_DISTANCE = 4;

/** The world as the player sees it: the local server's chunks, drawn on a canvas. */
export class WorldView {
  readonly stage: Stage;
  readonly play: Play;
  readonly #model: UiModel;
  #frameTimes: number[] = [];

  constructor(
    canvas: HTMLCanvasElement,
    model: UiModel,
    assets: LiveValues,
    view: Omit<StageView, 'workers' | 'onNoRoom'>,
  ) {
    this.#model = model;
    this.stage = createStage(canvas, assets, {
      ...view,
      workers: webWorkers,
      onNoRoom: (detail) => model.toast({ kind: 'error', title: model.translate('restitch.client.gpu_full'), detail }),
    });
    model.defaultViewDistance.set(this.stage.gpu.software ? SOFTWARE_VIEW_DISTANCE : VIEW_DISTANCE);
    const viewDistance = (): number => model.options.get().viewDistance ?? model.defaultViewDistance.get();

    this.play = new Play({
      viewDistance: viewDistance(),
      onNotice: (detail) =>
        model.toast({ kind: 'error', title: model.translate('restitch.client.world_trouble'), detail }),
    });
    model.options.subscribe(() => this.play.setViewDistance(viewDistance()));
    document.addEventListener('visibilitychange', () => document.hidden && this.play.save());
  }

  /** Moves the player on, and says what to draw. */
  advance(now: number): Frame {
    this.#frameTimes = [...this.#frameTimes.filter((time) => time > now - 1000), now];
    const played = this.play.advance(now);
    const { fieldOfView, clouds } = this.#model.options.get();
    return { ...played, clouds, camera: { ...played.camera, fov: fieldOfView } };
  }

  debugFigures(): DebugFigures {
    const { x, y, z, yaw, pitch, biome, target, skyLight, blockLight, chunks } = this.play.debug();
    const stats = this.stage.stats();
    const { translate } = this.#model;
    return {
      fps: this.#frameTimes.length,
      position: [x, y, z],
      yaw,
      pitch,
      biome,
      target: target?.state,
      renderer: stats.renderer,
      rows: [
        [translate('restitch.client.debug.light'), `${skyLight} / ${blockLight}`],
        [translate('restitch.client.debug.chunks'), chunks],
        [translate('restitch.client.debug.sections'), `${stats.sectionsDrawn} / ${stats.sections}`],
        [translate('restitch.client.debug.quads'), stats.quadsDrawn],
      ],
    };
  }
}
