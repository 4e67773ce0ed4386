import type { HeldItem, Sighting } from '../../assets/sighting.ts';
import type { Store } from '../../core/store.ts';

/** In CSS pixels of the world's area. */
export type Aim = readonly [x: number, y: number];

export interface Inspection {
  /** Top first. */
  readonly sightings: readonly Sighting[];
  /** The place in GUI units. */
  readonly units: Aim | undefined;
  /** By the open screen's own numbers. */
  readonly slot: number | undefined;
  /** It is pinned, the packs have changed, and the camera has left. */
  readonly isOutdated: boolean;
}

export interface Inspector {
  /** Unset: the crosshair. */
  readonly aim: Store<Aim | undefined>;
  readonly seen: Store<Inspection | undefined>;
  readonly held: Store<readonly HeldItem[]>;
  /** A scene or a build stands in place of the player's world. */
  readonly isAway: Store<boolean>;
  /** The answer stays while the pointer and the camera move on. */
  readonly isPinned: Store<boolean>;
  aimAt(aim: Aim | undefined): void;
  /** The stores follow the frames until the returned function is called. */
  watch(): () => void;
}
