import { type Id, pathOf } from '../../../core/identifier.ts';
import { type GameVersion, OLDEST_BASE_VERSION } from '../../../core/versions.ts';
import type { GameHas } from '../../../data/rules.ts';
import DATA from './data-names.json' with { type: 'json' };
import { JarLists, type JarTable } from './jar-lists.ts';

/** The advancements that unlock recipes are many, and no pack builds on one. */
const UNLISTED = /^advancement\/recipes\/.+\//;
/** Of these alone the game has dropped any. */
const EVER_DROPPED = /^(tags|loot_table)\//;

/** What a version's own data holds, as far as that can be told without its jar. */
export function gameDataOf({ formats }: GameVersion): GameHas {
  const [format] = formats.assets;
  const lists = new JarLists(DATA as JarTable, format);
  return (kind: string, id: Id) => {
    const name = `${kind}/${pathOf(id)}`;
    if (kind === 'function') return false;
    if (format < OLDEST_BASE_VERSION.formats.assets[0] || UNLISTED.test(name)) return undefined;
    // It may have gone before the oldest listed jar.
    if (lists.below === undefined && EVER_DROPPED.test(name) && !lists.knows(name)) return undefined;
    return lists.has(name);
  };
}
