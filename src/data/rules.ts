import { type DataKind, type Grammar, NAMED_REGISTRIES } from '../commands/reader.ts';
import { VANILLA } from '../core/built-in.ts';
import { type Id, namespaceOf } from '../core/identifier.ts';
import { haveSameFormats } from '../core/versions.ts';
import type { PackFiles } from '../packs/pack-files.ts';
import { stateKey } from '../reload/shared-state.ts';

/** Whether the game's own data has a thing in `minecraft:`. Undefined if that is not known. */
export type GameHas = (kind: string, id: Id) => boolean | undefined;

/** How one load judges the packs. */
export interface DataRules {
  /** The base's version's. */
  readonly grammar: Grammar;
  /** Whether the game's own data lies under the packs, and not ours. */
  readonly hasGameData: boolean;
  /** Our own data is in the latest dialect, whichever version it stands in for. */
  grammarOf(pack: string): Grammar;
  /** Whether the game has a thing, given whether the packs do. Undefined if only its own data could tell. */
  exists(kind: string, id: Id, isFound: boolean): boolean | undefined;
}

/** With other rules, a load starts from nothing. */
export const DATA_RULES = stateKey<DataRules>('data rules');

/** Our built-in data lacks it, and every version of the game has it. */
export const GAME_LANDMARK = 'data/minecraft/damage_type/generic.json';
/** Of these, ours has few or none of the game's. It has all the latest version's tags. */
const PARTIAL: readonly string[] = [...NAMED_REGISTRIES, 'loot_table', 'advancement'] satisfies (
  | DataKind
  | 'advancement'
)[];

export function dataRules(
  grammar: Grammar,
  latest: Grammar,
  base: PackFiles['files'] | undefined,
  gameHas?: GameHas,
): DataRules {
  const hasGameData = base?.has(GAME_LANDMARK) ?? false;
  const isLatest = haveSameFormats(grammar.version, latest.version);
  const isBuiltIn = (pack: string): boolean =>
    pack === VANILLA || Boolean(base?.has(`data/minecraft/datapacks/${pack}/pack.mcmeta`));
  return {
    grammar,
    hasGameData,
    grammarOf: (pack) => (!hasGameData && isBuiltIn(pack) ? latest : grammar),
    exists(kind, id, isFound) {
      if (hasGameData || namespaceOf(id) !== 'minecraft') return isFound;
      if (gameHas) return isFound || gameHas(kind, id);
      if (kind.startsWith('tags/')) return isLatest ? isFound : undefined;
      const isPartial = PARTIAL.includes(kind) || (grammar.rules.typedLoot && kind !== 'function');
      return isFound || (isPartial ? undefined : false);
    },
  };
}
