import { type Id, pathOf } from '../core/identifier.ts';
import type { Preparer } from '../reload/listener.ts';
import type { Loaded } from '../reload/reload.ts';
import type { TaskTable } from '../reload/tasks.ts';
import type { Found, SceneSearch } from './scene.ts';

/** Some of the files under `assets`, and how the game reads them. */
export interface Claim {
  /** In every namespace, unless it names one. `*` stands for any name at any depth: 'models/*.json', 'sounds.json'. */
  readonly files: string;
  /** Every pack's copy counts, where of any other file only the highest does. */
  readonly merged?: boolean;
  /** Read only when another file names it, so it can be unused. A claim without this wins. */
  readonly byReference?: boolean;
  /** An older version has none, so the built-in art's serve where a jar lacks them. A claim with false wins. */
  readonly fillsIn?: boolean;
  /** Restitch does not show them, and tells each pack that has some. A claim without this wins. */
  readonly notPreviewed?: { readonly code: string; readonly reason: string };
}

/** The files that each of some files or entries draws on. */
export type References = Iterable<readonly [from: Id, to: readonly Id[]]>;

/** A kind of asset: all that the page, the workers, `check` and the author's tools know of it. */
export interface AssetListener<Value = unknown, Tasks extends TaskTable = TaskTable> extends Preparer<Value, Tasks> {
  readonly claims: readonly Claim[];
  /** What its prepare runs on the workers, beside the tasks on images and ids that all may use. */
  readonly tasks?: TaskTable;
  /** For each file that it has understood. */
  references?(value: Value, loaded: Loaded): References | Promise<References>;
  /** By the gallery's name: its entries, each with the files that it is made from. */
  galleries?(value: Value, loaded: Loaded): Readonly<Record<string, () => References | Promise<References>>>;
  /** What shows a file that it claims or refers to. Without an answer, a file is shown by those that it refers to. */
  scene?(file: Id, value: Value, search: SceneSearch): Found;
}

export function isClaimedBy({ files }: Claim, file: Id): boolean {
  const star = files.indexOf('*');
  const name = files.includes(':') ? file : pathOf(file);
  return star < 0 ? name === files : name.startsWith(files.slice(0, star)) && name.endsWith(files.slice(star + 1));
}
