import { LIMITS } from '../core/limits.ts';
import { ContentError } from '../core/problem.ts';
import type { PackFile } from '../packs/pack-files.ts';

/** What a file adds to a reload's JSON, by its pack's index. One that is refused alone adds nothing. */
export function jsonBytesOf(file: PackFile | undefined): number {
  if (!file || file.size > LIMITS.jsonBytes) return 0;
  return file.path.endsWith('.json') || file.path.endsWith('.mcmeta') ? file.size : 0;
}

interface CountedLayer {
  readonly pack: string;
  readonly index: { readonly jsonBytes: number; readonly byId: { values(): Iterable<PackFile> } };
}

/** Fails the reload past the limit, and names the largest file of the layer that holds the most. */
export function checkJsonTotal(layers: readonly CountedLayer[]): void {
  if (layers.reduce((sum, { index }) => sum + index.jsonBytes, 0) <= LIMITS.jsonBytesPerReload) return;
  const { pack, index } = layers.reduce((a, b) => (b.index.jsonBytes >= a.index.jsonBytes ? b : a));
  const { path } = [...index.byId.values()].reduce((a, b) => {
    const lead = jsonBytesOf(b) - jsonBytesOf(a);
    return lead > 0 || (lead === 0 && b.path < a.path) ? b : a;
  });
  const message = `The packs hold more than ${LIMITS.jsonBytesPerReload / 2 ** 30} GiB of JSON in all, which is the limit, and this file is among the largest. Use smaller files, or fewer packs.`;
  throw new ContentError({ pack, path }, { code: 'json/too-much', message });
}
