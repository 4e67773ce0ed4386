import type { Atlas } from '../../assets/atlases/atlas.ts';
import type { ItemModels } from '../../assets/items/item-models.ts';
import type { ModelAssets } from '../../assets/models/model-assets.ts';
import type { ExportFormat } from '../../authoring/export/export.ts';
import type { LeftOut } from '../../authoring/export/left-out.ts';
import type { Show } from '../../authoring/scenes/floor-plan.ts';
import type { Change } from '../../authoring/upgrade/draft.ts';
import type { Id } from '../../core/identifier.ts';
import type { FileLocation, Problem } from '../../core/problem.ts';
import type { Store } from '../../core/store.ts';
import type { GameVersion } from '../../core/versions.ts';
import type { RgbaImage } from '../../formats/image.ts';
import type { ReloadReport } from '../../reload/report.ts';
import type { Progress } from '../../zpak/pack.ts';
import type { GameScreens } from '../game-screens/state.ts';
import type { Hotbar } from '../hotbar.ts';
import type { GuiKit } from '../hud/gui/state.ts';
import type { PackActions, PackListing } from '../packs/listing.ts';
import type { PictureDesk } from '../pictures/picture-desk.ts';
import type { Shell } from '../shell.ts';
import type { Comparisons } from './comparisons.ts';
import type { Aim, Inspector } from './inspection.ts';
import type { SceneDesk } from './scene-desk.ts';

export interface SavedStack {
  readonly name: string;
  /** Bottom first. */
  readonly packs: string[];
}

export interface ExportRequest {
  /** One pack by its id, or else the whole stack flattened. */
  readonly pack: string | undefined;
  readonly format: ExportFormat;
  readonly signal: AbortSignal;
  onProgress(progress: Progress): void;
}

export interface Exported {
  readonly blob: Blob;
  readonly sha1: string;
  readonly files: number;
  readonly leftOut: readonly LeftOut[];
}

/** The pack and the two jars by their ids. */
export interface UpgradeWish extends Readonly<Record<'pack' | 'from' | 'to', string>> {
  readonly overlay: boolean;
  readonly signal: AbortSignal;
  onProgress(share: number): void;
}

export interface Upgraded extends Pick<Exported, 'blob' | 'leftOut'> {
  readonly changes: readonly (readonly [what: string, files: readonly Change[]])[];
  readonly problems: readonly Problem[];
}

/** What shows even while no panel has been opened. */
export interface BenchStatus {
  readonly kit: GuiKit;
  readonly gameScreens: GameScreens;
  readonly scenes: SceneDesk;
  readonly pictures: PictureDesk;
  /** The last reload that ended. */
  readonly report: Store<ReloadReport | undefined>;
  readonly dataProblems: Store<readonly Problem[]>;
  /** The pack that the compare key holds out. */
  readonly leftOut: Store<string | undefined>;
  /** Whether what is still vanilla is drawn in red. */
  readonly tinted: Store<boolean>;
  /** The pixel that the Inspector is looking at. */
  readonly inspected: Store<Aim | undefined>;
  readonly askedVersion: Store<GameVersion | undefined>;
  /** The block pointed at in the showroom, or ''. Undefined outside it. */
  readonly showroomCaption: Store<string | undefined>;
}

/** What the author's panels ask of the client. */
export interface Bench extends BenchStatus {
  readonly screen: Shell['screen'];
  readonly hotbar: Store<Hotbar>;
  readonly packs: Store<PackListing>;
  readonly select: PackActions['select'];
  readonly stale: Store<Problem | undefined>;
  /** Unset until a reload has succeeded. */
  readonly assets: Store<ModelAssets | undefined>;
  readonly itemModels: Store<ItemModels | undefined>;
  /** The file as it is now, which after a failed reload is newer than the picture. */
  readText(location: FileLocation): Promise<string | undefined>;
  readonly inspector: Inspector;
  readonly comparisons: Comparisons;
  /** Resolves to false if there is nothing to show. */
  enterShowroom(show: Show): Promise<boolean>;
  leaveShowroom(): void;
  spriteFrame(atlas: Atlas, sprite: Id, level: number, tick: number): RgbaImage;
  /** Stops the last one. Resolves to the file that is heard. */
  playSound(event: Id): Promise<FileLocation | undefined>;
  stopSounds(): void;
  askVersion(version: GameVersion | undefined): void;
  readonly stacks: {
    read(): Promise<SavedStack[]>;
    change(edit: (stacks: SavedStack[]) => SavedStack[]): Promise<void>;
  };
  exportPacks(request: ExportRequest): Promise<Exported>;
  upgradePack(wish: UpgradeWish): Promise<Upgraded>;
}

/** A panel names the parts of the bench that it uses. */
export interface Uses<Part extends keyof Bench> {
  readonly bench: Pick<Bench, Part>;
}

export interface PanelProps<Part extends keyof Bench> extends Uses<Part> {
  readonly assets: ModelAssets;
}

export interface GalleryProps<Part extends keyof Bench = never> extends PanelProps<Part | 'packs'> {
  readonly name: string;
  readonly label: string;
  readonly start: Id | undefined;
}
