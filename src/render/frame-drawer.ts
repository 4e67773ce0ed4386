import { DrawPacer } from './draw-pacer.ts';
import type { Frame } from './frame.ts';
import type { Renderer } from './renderer.ts';

export interface FrameDemands {
  readonly reloading: boolean;
  /** The player has the mouse, so every change is wanted at once. */
  readonly playing: boolean;
  /** Someone waits for a complete picture, and nothing but the stage's own work can still change it. */
  readonly awaited: boolean;
}

/** Decides which frames are drawn, and knows when the screen shows all that there is to show. */
export class FrameDrawer {
  /** Whether frames that nobody awaits are left undrawn for now, to spare a software renderer's cores. */
  resting = false;
  readonly #renderer: Renderer;
  readonly #pacer: DrawPacer;
  /** The camera and the packs of the last frame that was drawn. */
  #drawn = '';
  #frame: Frame | undefined;
  #awaitedIsDrawn = false;

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
    this.#pacer = new DrawPacer(renderer.gl, renderer.gpu.software);
  }

  /** The one that the layers were last told of. */
  get frame(): Frame | undefined {
    return this.#frame;
  }

  /** Returns whether the awaited picture is on the screen. */
  show(frame: Frame, now: number, { reloading, playing, awaited }: FrameDemands): boolean {
    const renderer = this.#renderer;
    const view = JSON.stringify([frame.camera, renderer.assetVersion]);
    const resting = !playing && view === this.#drawn && this.#pacer.isResting(now, reloading);
    this.resting = resting;
    // Animated sprites are not uploaded for frames that will not be drawn.
    const { tick, partialTick } = resting ? (this.#frame ?? frame) : frame;
    const shownFrame = { ...frame, tick, partialTick };
    this.#frame = shownFrame;
    renderer.update(shownFrame, now);
    const final = awaited && !renderer.busy;
    const due = final ? playing || view !== this.#drawn || !this.#awaitedIsDrawn : !resting;
    if (due && renderer.needsDraw && !document.hidden) {
      if (!playing && renderer.gpu.software) renderer.catchUpMeshes();
      renderer.draw(shownFrame);
      this.#pacer.drew(now);
    }
    this.#drawn = view;
    // Drawing may have asked for a texture that is not there yet.
    const isComplete = final && !renderer.busy;
    const shown = isComplete && (playing || document.hidden || !this.#pacer.isDrawing(now));
    this.#awaitedIsDrawn = isComplete && !shown;
    return shown;
  }

  flush(): void {
    if (this.#frame && this.#renderer.needsDraw) this.#renderer.draw(this.#frame);
  }
}
