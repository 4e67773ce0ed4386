import type { Subject } from '../../assets/scene.ts';
import type { ClimateChoice } from '../../authoring/scenes/climate.ts';
import type { Entry } from '../../authoring/scenes/find/entries.ts';
import type { SceneSources } from '../../authoring/scenes/find/sources.ts';
import type { Orbit } from '../../authoring/scenes/orbit.ts';
import type { Environment } from '../../core/environment.ts';
import type { Id } from '../../core/identifier.ts';
import type { Store } from '../../core/store.ts';

/** What `restitch.show` answers. */
export interface Placed {
  readonly place: 'world' | 'screen' | 'flat' | 'none';
  readonly label: string;
}

export interface Shown extends Placed {
  readonly entry: Entry;
  readonly subject: Subject;
  readonly orbit: Orbit;
  /** Its own time of day, in ticks. */
  readonly dayTime: number;
}

export interface ShowOptions {
  /** Stops animations at this tick. */
  readonly tick?: number;
}

/** Brings up the scene of a file, a block, an item, an entity, a screen or a sound. */
export interface SceneDesk {
  readonly shown: Store<Shown | undefined>;
  /** In ticks, in place of the scene's or the showroom's own time of day. */
  readonly dayTime: Store<number | undefined>;
  readonly climate: Store<ClimateChoice>;
  /** What there is to choose from. */
  readonly environment: Store<Environment>;
  /** An item's scene has every display transform side by side. */
  readonly transforms: Store<boolean>;
  /** What the packs do not have leaves the picture as it is. */
  show(entry: Entry, options?: ShowOptions): Promise<Placed>;
  /** Shows what the user has marked in a gallery, unless the panel covers the world. */
  preview(entry: Entry): void;
  /** The files that the last save changed. */
  savedFiles(): Promise<ReadonlySet<Id>>;
  /** Of those, the first that has a scene. Undefined if nothing has been saved. */
  showSaved(): Promise<Placed | undefined>;
  leave(): void;
  /** From a panel, so that they move the camera. A panel that would cover the scene closes. */
  takeKeys(): void;
  /** The last reload's result, once a frame has taken it up. */
  sources(): Promise<SceneSources>;
  /** All that there is, or that on which one pack has an effect. */
  entries(pack?: string): Promise<readonly Entry[]>;
}
