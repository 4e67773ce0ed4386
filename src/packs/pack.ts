import type { Problem } from '../core/problem.ts';
import type { PackFiles } from './pack-files.ts';

export interface PackLayer {
  readonly files: PackFiles;
  /** No filter hides its files. */
  readonly permanent?: boolean;
  /** The only namespaces that it serves. */
  readonly namespaces?: readonly string[];
}

/** An id is hidden when one of `namespaces` finds something in its namespace, and one of `paths` in its path. */
export interface IdFilter {
  readonly namespaces: readonly RegExp[];
  readonly paths: readonly RegExp[];
  /** In pack.mcmeta. */
  readonly line?: number;
}

/** What a snapshot needs of a pack. */
export interface StackedPack {
  readonly id: string;
  /** Bottom first. Each is a step of the stack, as a pack of its own would be. */
  readonly layers: readonly PackLayer[];
  /** The overlay directories that apply, the winner last. */
  readonly overlays?: readonly string[];
  readonly filter?: IdFilter;
  /** The lowest and the highest major format that it says it is for. */
  readonly declared?: readonly [low: number, high: number];
  /** It is read as data packs were before 1.21: `functions/a.mcfunction` gets the id that `function/a.mcfunction` has now. */
  readonly hasPluralFolders?: boolean;
  readonly problems?: readonly Problem[];
}

export function declaredFormatsOf(packs: readonly StackedPack[]): Map<string, NonNullable<StackedPack['declared']>> {
  return new Map(packs.flatMap(({ id, declared }) => (declared ? [[id, declared]] : [])));
}
