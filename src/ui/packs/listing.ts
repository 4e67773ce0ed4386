import type { Problem } from '../../core/problem.ts';
import type { TextComponent } from '../../core/text/component.ts';
import type { Restore } from '../../library/rollback.ts';
export interface PackEntry {
  readonly id: string;
  readonly title: TextComponent;
  readonly description: TextComponent;
  /** The URL of its `pack.png`; whoever made it revokes it. */
  readonly iconUrl?: string;
  readonly kind: 'archive' | 'folder' | 'url' | 'bundled';
  readonly compatibility: 'compatible' | 'too_old' | 'too_new' | 'unknown';
  /** The lowest and highest major format that it says it is for. */
  readonly declared?: readonly [low: number, high: number];
  /** Cannot be deselected. */
  readonly required: boolean;
  /** Cannot be moved. */
  readonly fixed: boolean;
  readonly deletable: boolean;
  /** The copy that its last update replaced is still kept. */
  readonly hasEarlier?: boolean;
  /** 'lapsed' is a folder whose permission must be asked for again. */
  readonly status: 'ready' | 'unread' | 'lapsed' | 'unavailable';
}

/** The library, as the panels show it. */
export interface PackListing {
  /** Every known pack, selected or not. */
  readonly all: readonly PackEntry[];
  /** Ids, bottom first, those out of reach included. */
  readonly selection: readonly string[];
  readonly base: BaseInfo;
  readonly linked?: { readonly name: string; readonly lapsed: boolean };
  readonly rollback?: RollbackView;
  readonly storageBytes?: number;
}

export interface BaseInfo {
  /** '26.3' */
  readonly version: string;
  /** Its major resource format. */
  readonly format?: number;
  /** The client jar's file name; unset for the built-in art. */
  readonly jar?: string;
  readonly jarId?: string;
  /** All that can be the base. */
  readonly jars: readonly Jar[];
}

export interface Jar {
  readonly id: string;
  readonly name: string;
  readonly version?: string;
  readonly deletable: boolean;
}

export interface RollbackView {
  readonly culprit: Problem;
  /** "Restore without it" would select something else than "Restore all". */
  readonly canLeaveOut: boolean;
  /** Only the pack screen still offers it. */
  readonly dismissed: boolean;
}

/** A rejected promise is shown to the user by its message. */
export interface PackActions {
  /** Bottom first. */
  select(ids: readonly string[]): void;
  deletePack(id: string): Promise<void>;
  undoUpdate(id: string): Promise<void>;
  keepBoth(id: string): Promise<void>;
  forgetEarlier(id: string): Promise<void>;
  /** Called inside a click, as are `addFiles`, `addFolder` and `linkFolder`: each may open a prompt or a picker. */
  retry(id: string): Promise<void>;
  addFiles(): Promise<void>;
  addFolder(): Promise<void>;
  /** Links a `resourcepacks` folder, or asks again for a lapsed one. Unset where the browser has no folder handles. */
  readonly linkFolder?: () => Promise<void>;
  unlinkFolder(): Promise<void>;
  /** Resolves to whether it was installed. A refusal has been shown. */
  addUrl(url: string, cancel: AbortController): Promise<boolean>;
  /** With none, the built-in art is the base. */
  useJar(id: string | undefined): Promise<void>;
  deleteJar(id: string): Promise<void>;
  restore(which: Restore): Promise<void>;
  dismissRollback(): Promise<void>;
}
