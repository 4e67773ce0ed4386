import { nextSlice } from '../core/time-slice.ts';
import { MainExecutor } from '../reload/main-executor.ts';

/** With the step that overruns it, this still fits in a frame. */
const APPLY_BUDGET_MS = 5;
/** A hidden tab gets no frames, and whoever waits for a reload must still learn of its end. */
const NO_FRAME_MS = 250;
/** How soon a dozing loop notices that the player has moved. */
const DOZE_MS = 100;

/** A frame that draws nothing still wakes three of the browser's threads. A loop that dozes asks for none. */
export type Pace = 'every_frame' | 'doze';

/** Calls `frame` for each frame, and runs the main executor's work in the gaps between them. */
export class FrameLoop {
  readonly executor = new MainExecutor(() => void this.#drainBetweenFrames());
  #draining = false;
  #frame: ((now: number) => Pace) | undefined;
  #request: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  start(frame: (now: number) => Pace): void {
    this.#frame = frame;
    this.#schedule('every_frame');
  }

  readonly #step = (): void => {
    let pace: Pace | undefined;
    try {
      pace = this.#frame?.(performance.now());
    } finally {
      if (this.#request !== undefined) cancelAnimationFrame(this.#request);
      this.#schedule(pace);
    }
  };

  #schedule(pace: Pace | undefined): void {
    clearTimeout(this.#timer);
    this.#request = pace === 'doze' ? undefined : requestAnimationFrame(this.#step);
    this.#timer = setTimeout(this.#step, pace === 'doze' ? DOZE_MS : NO_FRAME_MS);
  }

  /** In tasks of its own: a commit and the first drawing of what it brought are each long enough for one. */
  async #drainBetweenFrames(): Promise<void> {
    if (this.#draining) return;
    this.#draining = true;
    while (this.executor.busy) {
      await nextSlice();
      this.executor.drain(APPLY_BUDGET_MS);
    }
    this.#draining = false;
    this.#request ??= requestAnimationFrame(this.#step);
  }
}
