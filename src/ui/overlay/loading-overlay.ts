import type { OverlayStyle } from '../../library/request.ts';

/** What to draw; each number runs from 0 to 1. */
export interface OverlayFrame {
  readonly thin: boolean;
  readonly progress: number;
  readonly backgroundAlpha: number;
  readonly logoAlpha: number;
  readonly barAlpha: number;
}

export interface OverlayTick {
  /** Undefined once the overlay is removed. */
  readonly frame: OverlayFrame | undefined;
  /** True on one tick alone: the one on which the reload's outcome is to be handled. */
  readonly handleOutcome: boolean;
}

export interface LoadingOverlay {
  /** Once a frame, with the time in milliseconds and the reload's state. */
  tick(now: number, reload: { readonly progress: number; readonly done: boolean }): OverlayTick;
}

interface Timings {
  readonly fadeIn: number;
  /** The least time from the first frame to the outcome. */
  readonly hold: number;
  /** The bar fades for this long, and then background and logo for as long again. */
  readonly fadeOut: number;
  /** The share of the gap to the real progress that each frame closes. */
  readonly smoothing: number;
}

/** The first two are the game's. The thin bar is ours, and exists so that nobody waits for it. */
const TIMINGS: Readonly<Record<OverlayStyle, Timings>> = {
  opaque: { fadeIn: 0, hold: 0, fadeOut: 1000, smoothing: 0.05 },
  fade_in: { fadeIn: 500, hold: 1000, fadeOut: 1000, smoothing: 0.05 },
  thin: { fadeIn: 0, hold: 0, fadeOut: 150, smoothing: 0.5 },
};

const LEAST_BACKGROUND = 0.15;

function clamp(value: number): number {
  return Math.min(Math.max(value, 0), 1);
}

export function createLoadingOverlay(style: OverlayStyle): LoadingOverlay {
  const { fadeIn, hold, fadeOut, smoothing } = TIMINGS[style];
  const thin = style === 'thin';
  let progress = 0;
  let firstFrameAt: number | undefined;
  let outcomeAt: number | undefined;

  return {
    tick(now, reload) {
      firstFrameAt ??= now;
      const age = now - firstFrameAt;
      progress = clamp((1 - smoothing) * progress + smoothing * reload.progress);
      const handleOutcome = outcomeAt === undefined && reload.done && age >= hold;
      if (handleOutcome) outcomeAt = now;

      const leaving = outcomeAt === undefined ? 0 : (now - outcomeAt) / fadeOut;
      if (leaving >= 2) return { frame: undefined, handleOutcome };
      const logoAlpha = thin ? 0 : Math.min(fadeIn === 0 ? 1 : clamp(age / fadeIn), clamp(2 - leaving));
      const backgroundAlpha = age < fadeIn ? Math.max(logoAlpha, LEAST_BACKGROUND) : logoAlpha;
      return { frame: { thin, progress, backgroundAlpha, logoAlpha, barAlpha: clamp(1 - leaving) }, handleOutcome };
    },
  };
}
