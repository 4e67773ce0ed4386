import type { Animation } from '../../assets/atlases/atlas.ts';

/** One frame of an animated picture. */
export interface Moment {
  readonly tick: number;
  readonly ticks: number;
}

const MOST_FRAMES = 120;
/** A glint, a mob's sway and a shader have no loop worth waiting for, so they are shown for so long. In ticks. */
const CLIP = 80;
const CLIP_STEP = 2;

const lengthOf = ({ frames }: Animation): number => frames.reduce((sum, { time }) => sum + time, 0);
const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));

/** The ticks before `end` at which a sprite goes to its next frame. Undefined if they are too many. */
function changesOf(animations: readonly Animation[], end: number): number[] | undefined {
  const ticks = new Set([0]);
  for (const { frames } of animations) {
    for (let [tick, at] = [0, 0]; tick < end; tick += frames[at++ % frames.length].time) {
      if (ticks.add(tick).size > MOST_FRAMES) return undefined;
    }
  }
  return [...ticks].sort((a, b) => a - b);
}

function evenly(end: number, step: number): number[] {
  return Array.from({ length: Math.ceil(end / step) }, (_, at) => at * step);
}

/** The frames of one loop: until all sprites are back at their start, or else until the slowest is. */
export function timelineOf(animations: readonly Animation[], isTimed: boolean): Moment[] {
  const lengths = animations.map(lengthOf);
  const longest = lengths.reduce((most, length) => Math.max(most, length), 1);
  const bound = Math.max(longest, MOST_FRAMES * CLIP_STEP);
  const common = lengths.reduce((all, each) => (all > bound ? all : (all / divisor(all, each)) * each), 1);
  const loop = common > bound ? longest : common;
  // Sampling a slow sprite's whole loop would make all else jump.
  const end = isTimed ? (loop > MOST_FRAMES * CLIP_STEP ? CLIP : loop * Math.ceil(CLIP / loop)) : loop;
  const isSmooth = isTimed || animations.some(({ interpolate }) => interpolate);
  const step = Math.max(isTimed ? CLIP_STEP : 1, Math.ceil(end / MOST_FRAMES));
  const ticks = (isSmooth ? undefined : changesOf(animations, end)) ?? evenly(end, step);
  return ticks.map((tick, at) => ({ tick, ticks: (ticks[at + 1] ?? end) - tick }));
}
