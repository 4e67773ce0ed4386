import { LayeredMap } from '../core/layered-map.ts';
import type { PackFiles } from './pack-files.ts';

/** The launcher keeps these outside the jar. */
const SOUNDS = /^assets\/minecraft\/sounds(\.json$|\/)/;

const latest = new WeakMap<
  PackFiles,
  { readonly art: PackFiles; readonly hasIndex: boolean; readonly files: PackFiles }
>();

/** The part of the built-in art that lies under a jar: only what that jar cannot have. The same object for the same input. */
export function showingThrough(
  art: PackFiles,
  jar: PackFiles,
  hasIndex: boolean,
  fillsIn: (path: string) => boolean,
): PackFiles {
  const known = latest.get(jar);
  if (known?.art === art && known.hasIndex === hasIndex) return known.files;
  const shown = [...art.files].filter(([path]) =>
    SOUNDS.test(path) ? !hasIndex : fillsIn(path) && !jar.files.has(path),
  );
  const files: PackFiles = { files: LayeredMap.of(new Map(shown)), read: (paths) => art.read(paths) };
  latest.set(jar, { art, hasIndex, files });
  return files;
}
