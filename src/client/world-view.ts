import { webWorkers } from '../browser/spawn-worker.ts';
import type { Store } from '../core/store.ts';
import type { LiveValues } from '../reload/live-values.ts';
import { createStage, type Frame, type Stage, type StageView } from '../render/stage.ts';
import type { DebugFigures } from '../ui/hud/debug-screen.tsx';
import type { Notifier } from '../ui/notifier.ts';
import type { Options } from '../ui/options.ts';
import { Play } from './play/play.ts';

const VIEW_DISTANCE = 8;
const SOFTWARE_VIEW_DISTANCE = 4;

/** The world as the player sees it: the local server's chunks, drawn on a canvas. */
export class WorldView {
  readonly stage: Stage;
  readonly play: Play;
  readonly defaultViewDistance: number;
  readonly #options: Store<Options>;
  #frameTimes: number[] = [];

  constructor(
    canvas: HTMLCanvasElement,
    { toastError }: Notifier,
    options: Store<Options>,
    assets: LiveValues,
    view: Omit<StageView, 'workers' | 'onNoRoom'>,
  ) {
    this.#options = options;
    this.stage = createStage(canvas, assets, {
      ...view,
      workers: webWorkers,
      onNoRoom: (detail) => toastError('restitch.client.gpu_full', detail),
    });
    this.defaultViewDistance = this.stage.gpu.software ? SOFTWARE_VIEW_DISTANCE : VIEW_DISTANCE;
    const viewDistance = (): number => options.get().viewDistance ?? this.defaultViewDistance;

    this.play = new Play({
      viewDistance: viewDistance(),
      onNotice: (detail) => toastError('restitch.client.world_trouble', detail),
    });
    options.subscribe(() => this.play.setViewDistance(viewDistance()));
    document.addEventListener('visibilitychange', () => document.hidden && this.play.save());
  }

  /** Moves the player on, and says what to draw. */
  advance(now: number): Frame {
    this.#frameTimes = [...this.#frameTimes.filter((time) => time > now - 1000), now];
    const played = this.play.advance(now);
    const { fieldOfView, clouds } = this.#options.get();
    return { ...played, clouds, camera: { ...played.camera, fov: fieldOfView } };
  }

  debugFigures(): DebugFigures {
    return { ...this.play.debug(), fps: this.#frameTimes.length, drawn: this.stage.stats() };
  }
}
