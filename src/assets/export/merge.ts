import { type Block, blockByName, getValue } from '../../core/blocks/registry.ts';
import { type Id, idOfFile, pathOf } from '../../core/identifier.ts';
import { isJsonObject, type JsonDialect, type JsonObject } from '../../core/json/parse.ts';

/** A kind of file of which the game reads every pack's copy. */
export interface MergedKind {
  readonly dialect: JsonDialect;
  /** One file that does what these do, bottom first. */
  merge(copies: readonly JsonObject[], id: Id): unknown;
}

const listAt = (copy: JsonObject, key: string): unknown[] => (Array.isArray(copy[key]) ? copy[key] : []);

const KINDS: readonly (readonly [RegExp, MergedKind])[] = [
  [
    /^lang\/[^/]+\.json$/,
    { dialect: 'lenient', merge: (copies) => Object.fromEntries(copies.flatMap(Object.entries)) },
  ],
  [
    /^atlases\/.+\.json$/,
    { dialect: 'strict', merge: (copies) => ({ sources: copies.flatMap((copy) => listAt(copy, 'sources')) }) },
  ],
  [
    /^font\/.+\.json$/,
    {
      dialect: 'lenient',
      merge: (copies) => ({ providers: copies.toReversed().flatMap((copy) => listAt(copy, 'providers')) }),
    },
  ],
  [/^sounds\.json$/, { dialect: 'first-value', merge: mergeSounds }],
  [/^blockstates\/.+\.json$/, { dialect: 'strict', merge: mergeBlockstates }],
];

export function mergedKindOf(id: Id): MergedKind | undefined {
  return KINDS.find(([pattern]) => pattern.test(pathOf(id)))?.[1];
}

function mergeSounds(copies: readonly JsonObject[]): unknown {
  const events = new Map<string, JsonObject>();
  for (const [name, event] of copies.flatMap(Object.entries)) {
    const lower = events.get(name);
    const replaces = !lower || String(event.replace) === 'true';
    events.set(name, replaces ? event : { ...lower, sounds: [...listAt(lower, 'sounds'), ...listAt(event, 'sounds')] });
  }
  return Object.fromEntries(events);
}

/** Each state goes to the highest copy that defines it. A multipart takes all that are left, so nothing below it shows. */
function mergeBlockstates(copies: readonly JsonObject[], id: Id): unknown {
  const block = blockByName(idOfFile(id, 'blockstates', '.json'));
  const shown = copies.slice(
    Math.max(
      0,
      copies.findLastIndex((copy) => copy.multipart !== undefined),
    ),
  );
  if (!block || shown.length === 1) return shown.at(-1);
  const looks = new Map(shown.flatMap(({ variants }) => (isJsonObject(variants) ? [...looksOf(block, variants)] : [])));
  const keyOf = (state: number): string =>
    block.properties.map(({ name }) => `${name}=${getValue(state, name)}`).join();
  const variants = [...looks].sort(([a], [b]) => a - b).map(([state, look]) => [keyOf(state), look]);
  return { variants: variants.length > 0 ? Object.fromEntries(variants) : undefined, multipart: shown[0].multipart };
}

function looksOf(block: Block, variants: JsonObject): Map<number, unknown> {
  const looks = new Map<number, unknown>();
  for (const [key, look] of Object.entries(variants)) {
    const terms = key.split(',').flatMap((term) => (term === '' ? [] : [term.split('=')]));
    for (let state = block.firstState; state < block.firstState + block.stateCount; state++) {
      if (!terms.every(([name, value]) => value !== undefined && getValue(state, name) === value)) continue;
      const contested = looks.has(state);
      looks.set(state, look);
      // As in the game, a key stops at the first state that an earlier key had.
      if (contested) break;
    }
  }
  return looks;
}
