import type { Id } from '../core/identifier.ts';
import { LayeredMap } from '../core/layered-map.ts';
import { forEachSliced } from '../core/time-slice.ts';
import type { IdFilter } from '../packs/pack.ts';
import type { PackFile } from '../packs/pack-files.ts';
import type { IdMatcher } from './id-matcher.ts';

/** A filter, worked out for the layers under it, so that lookups never run a regex. */
export interface Hiding {
  /** May also hold ids that are gone by now, which changes no answer. */
  readonly ids: LayeredMap<true>;
  /** Then it hides nothing. */
  readonly ranAway: boolean;
  readonly patterns: string;
  /** The ids that were put to it, by layer. */
  readonly tested: ReadonlyMap<string, LayeredMap<PackFile>>;
}

export async function evaluateFilter(
  filter: IdFilter,
  lower: Hiding['tested'],
  match: IdMatcher,
  earlier: Hiding | undefined,
): Promise<Hiding> {
  const patterns = JSON.stringify([filter.namespaces.map(String), filter.paths.map(String)]);
  let base = earlier?.patterns === patterns ? earlier : undefined;
  if (base?.ranAway) {
    // It would only run away again, and every save would wait for that.
    if (keepsEveryId(lower, base.tested)) return { ...base, tested: lower };
    base = undefined;
  }

  const untested = new Set<Id>();
  for (const [name, ids] of lower) {
    const before = base?.tested.get(name);
    await forEachSliced(before ? ids.changedSince(before) : ids.keys(), (id) => {
      if (!before?.has(id)) untested.add(id);
    });
  }
  const matched = await match(filter, [...untested]);
  const added = new Map<Id, true>();
  await forEachSliced(matched ?? [], (id) => added.set(id, true));
  const ids = matched && base ? base.ids.with(added) : LayeredMap.of(added);
  return { ids, ranAway: !matched, patterns, tested: lower };
}

function keepsEveryId(now: Hiding['tested'], before: Hiding['tested']): boolean {
  return [...before].every(([name, earlierIds]) => {
    const ids = now.get(name);
    return ids?.changedSince(earlierIds).every((id) => ids.has(id));
  });
}
