import { webWorkers } from '../browser/spawn-worker.ts';
import type { LiveValues } from '../reload/live-values.ts';
import { WorkerPool } from '../reload/worker-pool.ts';
import type { Frame } from '../render/frame.ts';
import { Renderer } from '../render/renderer.ts';
import type { DebugFigures } from '../ui/hud/debug-screen.tsx';
import { Play } from './play/play.ts';

const VIEW_DISTANCE = 8;
const SOFTWARE_VIEW_DISTANCE = 4;
const MOST_MESH_WORKERS = 4;

/** The world as the player sees it: the local server's chunks, drawn on a canvas. */
export class WorldView {
  readonly renderer: Renderer;
  readonly play: Play;
  readonly #canvas: HTMLCanvasElement;
  readonly #model: UiModel;
  #frameTimes: number[] = [];

  constructor(canvas: HTMLCanvasElement, model: UiModel, assets: LiveValues) {
    this.#canvas = canvas;
    this.#model = model;
    const meshWorkers = webWorkers(() => new Worker(new URL('./mesh-worker.ts', import.meta.url), { type: 'module' }));
    const size = Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), MOST_MESH_WORKERS);
    this.renderer = new Renderer(canvas, assets, new WorkerPool(meshWorkers, { size }), (detail) =>
      model.toast({ kind: 'error', title: model.translate('restitch.client.gpu_full'), detail }),
    );
    model.defaultViewDistance.set(this.renderer.gpu.software ? SOFTWARE_VIEW_DISTANCE : VIEW_DISTANCE);
    const viewDistance = (): number => model.options.get().viewDistance ?? model.defaultViewDistance.get();

    this.play = new Play({
      viewDistance: viewDistance(),
      onNotice: (detail) =>
        model.toast({ kind: 'error', title: model.translate('restitch.client.world_trouble'), detail }),
    });
    this.renderer.setWorld(this.play.world);
    model.options.subscribe(() => this.play.setViewDistance(viewDistance()));
    document.addEventListener('visibilitychange', () => document.hidden && this.play.save());
  }

  /** Moves the player on, and says what to draw. */
  advance(now: number): Frame {
    this.#frameTimes = [...this.#frameTimes.filter((time) => time > now - 1000), now];
    this.#fitCanvas();
    const played = this.play.advance(now);
    return { ...played, camera: { ...played.camera, fov: this.#model.options.get().fieldOfView } };
  }

  debugFigures(): DebugFigures {
    const { x, y, z, yaw, pitch, biome, target, skyLight, blockLight, chunks } = this.play.debug();
    const { stats, gpu } = this.renderer;
    const { translate } = this.#model;
    return {
      fps: this.#frameTimes.length,
      position: [x, y, z],
      yaw,
      pitch,
      biome,
      target: target?.state,
      renderer: gpu.name,
      rows: [
        [translate('restitch.client.debug.light'), `${skyLight} / ${blockLight}`],
        [translate('restitch.client.debug.chunks'), chunks],
        [translate('restitch.client.debug.sections'), `${stats.sectionsDrawn} / ${stats.sections}`],
        [translate('restitch.client.debug.quads'), stats.quadsDrawn],
      ],
    };
  }

  /** A software renderer pays for every pixel, so it gets one for each CSS pixel at most. */
  #fitCanvas(): void {
    const canvas = this.#canvas;
    const ratio = this.renderer.gpu.software ? Math.min(devicePixelRatio, 1) : devicePixelRatio;
    const [width, height] = [innerWidth, innerHeight].map((side) => Math.max(1, Math.round(side * ratio)));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  }
}
