import type { Id } from '../../core/identifier.ts';
import TABLE from './moves.json' with { type: 'json' };

// The page must reach this file by `import()` alone, for the table's size.

/** What one release did to the game's own files. Ids leave out 'minecraft:'. */
interface Step {
  readonly release: string;
  /** The first resource format with the change. */
  readonly format: number;
  /** To '' if nothing took its place. */
  readonly moved: Readonly<Record<string, string>>;
  /** By the id after the move: the old width and height, then the new. */
  readonly resized?: Readonly<Record<string, readonly number[]>>;
}

export type Size = readonly [width: number, height: number];

export interface Move {
  /** Undefined if nothing took its place. A "*" stands for the files that it was split into. */
  readonly file: Id | undefined;
  /** Where it first left its path, going from one version to the other. */
  readonly left?: Pick<Step, 'release' | 'format'>;
  /** Set for an image that is laid out otherwise there. */
  readonly layout?: Pick<Step, 'release' | 'format'> & { readonly from: Size; readonly to: Size };
}

const idOf = (name: string): Id => (name.includes(':') ? name : `minecraft:${name}`) as Id;

/** Oldest first. */
const STEPS = (TABLE as unknown as readonly Step[]).map(({ release, format, moved, resized = {} }) => {
  const pairs = Object.entries(moved).map(([old, now]) => [idOf(old), now === '' ? undefined : idOf(now)] as const);
  return {
    when: { release, format },
    forward: new Map(pairs),
    backward: new Map(pairs.flatMap(([old, now]) => (now ? [[now, old] as const] : []))),
    resized: new Map(Object.entries(resized).map(([name, sizes]) => [idOf(name), sizes])),
  };
});

/**
 * What the game's file of one resource format is in another, earlier or later: 'minecraft:textures/block/chain.png'.
 * Undefined if nothing happened to it.
 */
export function whatMoved(file: Id, from: number, to: number): Move | undefined {
  const isUpgrade = from < to;
  let now: Id | undefined = file;
  let left: Move['left'];
  let layout: Move['layout'];
  for (const step of isUpgrade ? STEPS : STEPS.toReversed()) {
    if (!now || step.when.format <= Math.min(from, to) || step.when.format > Math.max(from, to)) continue;
    const before: Id = now;
    const moves = isUpgrade ? step.forward : step.backward;
    if (moves.has(before)) [now, left] = [moves.get(before), left ?? step.when];
    const sizes = now && step.resized.get(isUpgrade ? now : before);
    if (!sizes) continue;
    const [older, newer]: Size[] = [0, 2].map((at) => [sizes[at], sizes[at + 1]]);
    layout = { ...step.when, from: layout?.from ?? (isUpgrade ? older : newer), to: isUpgrade ? newer : older };
  }
  return left || layout ? { file: now, left, layout } : undefined;
}

/** What any other version calls the file. */
export function otherNames(file: Id): Id[] {
  const names = STEPS.flatMap(({ when }) => [
    whatMoved(file, 0, when.format),
    whatMoved(file, Infinity, when.format - 1),
  ]);
  return [...new Set(names.flatMap((move) => (move?.left && move.file ? move.file : [])))];
}
