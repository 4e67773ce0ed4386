import type { Animation } from '../../assets/atlases/atlas.ts';

/** What a sprite shows: one cell, mixed towards the next by `blend` thousandths. */
export interface Pose {
  readonly cell: number;
  readonly next: number;
  readonly blend: number;
}

const STILL: Pose = { cell: 0, next: 0, blend: 0 };

/** By the clock alone, so that a reloaded sprite is in step with one that was loaded cold. */
export function poseAt(animation: Animation | undefined, tick: number): Pose {
  if (!animation) return STILL;
  const { frames, interpolate } = animation;
  let time = tick % frames.reduce((sum, frame) => sum + frame.time, 0);
  let at = 0;
  while (time >= frames[at].time) time -= frames[at++].time;
  const { cell } = frames[at];
  const next = frames[(at + 1) % frames.length].cell;
  const blend = interpolate && next !== cell ? Math.floor((1000 * time) / frames[at].time) : 0;
  return { cell, next: blend === 0 ? cell : next, blend };
}

export function samePose(a: Pose, b: Pose): boolean {
  return a.cell === b.cell && a.next === b.next && a.blend === b.blend;
}

/** Mixes the stored values of all four channels, alpha too. */
export function mixPixels(from: number, to: number, blend: number): number {
  if (from === to) return from;
  const low = mixChannel(from, to, blend, 0) | mixChannel(from, to, blend, 8);
  return low | mixChannel(from, to, blend, 16) | mixChannel(from, to, blend, 24);
}

function mixChannel(from: number, to: number, blend: number, shift: number): number {
  const sum = Math.imul((from >> shift) & 255, 1000 - blend) + Math.imul((to >> shift) & 255, blend);
  return (((sum + 500) >>> 0) / 1000) << shift;
}
