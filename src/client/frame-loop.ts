import { nextSlice } from '../core/time-slice.ts';
import { MainExecutor } from '../reload/main-executor.ts';

/** With the step that overruns it, this still fits in a frame. */
const APPLY_BUDGET_MS = 5;
/** A hidden tab gets no frames, and whoever waits for a reload must still learn of its end. */
const NO_FRAME_MS = 250;

/** Calls `frame` for each frame, and runs the main executor's work in the gaps between them. */
export class FrameLoop {
  readonly executor = new MainExecutor(() => void this.#drainBetweenFrames());
  #draining = false;

  start(frame: (now: number) => void): void {
    const step = (): void => {
      cancelAnimationFrame(request);
      clearTimeout(timer);
      request = requestAnimationFrame(step);
      timer = setTimeout(step, NO_FRAME_MS);
      frame(performance.now());
    };
    let request = requestAnimationFrame(step);
    let timer = setTimeout(step, NO_FRAME_MS);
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
  }
}
