import type { Coverage } from '../../authoring/coverage/coverage.ts';
import type { Comparer, Held, OnProgress } from '../../authoring/diff/comparer.ts';
import type { FileLocation } from '../../core/problem.ts';
import type { PackFiles } from '../../packs/pack-files.ts';

/** What Coverage and Compare ask of the client. No file that it gives is tinted. */
export interface Comparisons {
  readonly comparer: Comparer;
  /** Of a pack or a jar, by its id, whether or not it is in use. */
  filesOf(id: string): Promise<PackFiles>;
  /** A loaded pack's file. */
  heldAt(location: FileLocation): Held | undefined;
  /** Of the loaded packs. `since` is a jar's id. */
  coverage(since: string | undefined, onProgress: OnProgress): Promise<Coverage>;
  /** Resolves when the world shows it. */
  tint(isOn: boolean): Promise<unknown>;
}
