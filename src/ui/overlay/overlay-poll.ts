import type { Overlay } from '../../library/reload-queue.ts';
import type { OverlayStyle } from '../../library/request.ts';
import { createLoadingOverlay, type LoadingOverlay, type OverlayFrame } from './loading-overlay.ts';

interface Showing {
  readonly overlay: LoadingOverlay;
  readonly isThin: boolean;
  progress(): number;
  handleOutcome(): void;
  done: boolean;
}

/** Polls the running reload once a frame, on behalf of the loading overlay. */
export class OverlayPoll implements Overlay {
  readonly #draw: (frame: OverlayFrame | undefined) => void;
  #showing: Showing | undefined;
  #onRemoved = (): void => {};

  constructor(draw: (frame: OverlayFrame | undefined) => void) {
    this.#draw = draw;
  }

  /** Fading out counts. */
  get shown(): boolean {
    return this.#showing !== undefined;
  }

  /** The thin bar does with few, until its outcome is near. */
  get needsEveryFrame(): boolean {
    return this.#showing !== undefined && (!this.#showing.isThin || this.#showing.progress() === 1);
  }

  onRemoved(listener: () => void): void {
    this.#onRemoved = listener;
  }

  /** Takes the place of an overlay that is fading out. Resolves on the tick when the outcome is to be handled. */
  show(style: OverlayStyle, progress: () => number, finished: Promise<unknown>): Promise<void> {
    return new Promise((handleOutcome) => {
      const showing: Showing = {
        overlay: createLoadingOverlay(style),
        isThin: style === 'thin',
        progress,
        handleOutcome,
        done: false,
      };
      this.#showing = showing;
      Promise.allSettled([finished]).then(() => {
        showing.done = true;
      });
    });
  }

  tick(now: number): void {
    const showing = this.#showing;
    if (!showing) return;
    const { frame, handleOutcome } = showing.overlay.tick(now, { progress: showing.progress(), done: showing.done });
    this.#draw(frame);
    if (handleOutcome) showing.handleOutcome();
    if (frame) return;
    this.#showing = undefined;
    this.#onRemoved();
  }
}
