import type { Undrawn } from '../../authoring/builds/undrawn.ts';
import type { TextureCount } from '../../authoring/builds/used-textures.ts';
import type { Orbit } from '../../authoring/scenes/orbit.ts';
import type { Id } from '../../core/identifier.ts';
import type { Store } from '../../core/store.ts';
import type { WeatherKind } from '../../core/weather.ts';
import type { BuildInfo } from '../../formats/builds/build.ts';
import type { ReloadReport } from '../../reload/report.ts';
import type { PackListing } from '../packs/listing.ts';
import type { Shell } from '../shell.ts';

/** How a build is looked at. */
export interface BuildView {
  /** One of a world's, or the one whose sky a single file stands under. */
  readonly dimension: Id;
  /** The highest layer that is drawn. */
  readonly cut?: number;
  /** In place of its own. */
  readonly biome?: Id;
  readonly weather: WeatherKind;
  /** In ticks of the day. */
  readonly time: number;
  /** Stops animations at this tick. */
  readonly tick?: number;
  /** A world is drawn with the biomes, dimension types and variants of its own data packs. */
  readonly usesData: boolean;
}

/** What is known of the build in view. A world's grows as more of it is read. */
export interface BuildFindings {
  readonly dimensions: readonly Id[];
  /** Those that may be chosen. */
  readonly biomes: readonly Id[];
  /** The heights between which the dimension in view has blocks. */
  readonly span?: readonly [bottom: number, top: number];
  /** Commonest first. */
  readonly unknown: readonly { readonly block: Id; readonly count: number; readonly hasBlockstate: boolean }[];
  /** Its biomes and dimension types that the data lacks. */
  readonly standIns: readonly Id[];
  /** Commonest first. */
  readonly undrawn: readonly (readonly [what: Undrawn, count: number])[];
  readonly faults: readonly string[];
  /** Its data packs that decide some of its looks. */
  readonly dataPacks: readonly string[];
  readonly isReading: boolean;
}

export interface ShownBuild {
  readonly id: string;
  readonly info: BuildInfo;
  readonly view: Store<BuildView>;
  readonly findings: Store<BuildFindings>;
  /** Unset while the camera flies. */
  readonly orbit: Store<Orbit | undefined>;
  change(changes: Partial<BuildView>): Promise<void>;
  setOrbiting(isOrbiting: boolean): void;
  /** The images that it is drawn with and this pack lacks, commonest first, and how many it is drawn with in all. */
  unpainted(pack: string | undefined): Promise<{ files: readonly TextureCount[]; total: number }>;
}

export interface ListedBuild {
  readonly id: string;
  readonly title: string;
  /** Its file's or folder's. */
  readonly name: string;
  /** The user added it, named it to the command, or has it among the game's saves. */
  readonly origin: 'added' | 'named' | 'save';
}

/** The builds that there are, of which one may stand in the world's place. */
export interface BuildDesk {
  readonly listed: Store<readonly ListedBuild[]>;
  readonly shown: Store<ShownBuild | undefined>;
  /** The name of one that is on its way. */
  readonly opening: Store<string | undefined>;
  /** A scene stands in its place for now. */
  readonly isCovered: Store<boolean>;
  refresh(): Promise<void>;
  /** Must be called inside a click, as may the two that follow. */
  open(id: string): Promise<void>;
  pickFile(): Promise<void>;
  pickFolder(): Promise<void>;
  remove(id: string): Promise<void>;
  leave(): Promise<void>;
  /** Installs and selects the resource pack of the world in view. */
  addResources(): Promise<void>;
}

export interface BuildScreenParts {
  readonly shell: Shell;
  readonly packs: Store<PackListing>;
  readonly report: Store<ReloadReport | undefined>;
}
