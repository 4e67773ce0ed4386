import { type Id, pathOf } from '../../core/identifier.ts';
import { dialectOf, rulesFor } from '../../core/version-rules.ts';
import type { JsonDialect } from '../../formats/json/parse.ts';
import type { Merged, ParsedCopy } from './copies.ts';
import type { Exact, ExactObject } from './exact-json.ts';
import { mergeBlockstateCopies } from './merge-blockstates.ts';

/** A kind of file of which the game reads every pack's copy. */
export interface MergedKind {
  readonly dialect: JsonDialect;
  /** One file that does, over the base, what these do. They are bottom first, and the base's are among them. */
  merge(copies: readonly ParsedCopy[]): Merged;
}

export function mergedKindOf(id: Id, resourceFormat: number): MergedKind | undefined {
  const path = pathOf(id);
  if (/^lang\/[^/]+\.json$/.test(path)) return { dialect: 'lenient', merge: mergeLanguages };
  if (/^atlases\/.+\.json$/.test(path))
    return { dialect: dialectOf('other', rulesFor(resourceFormat)), merge: mergeAtlases };
  if (/^font\/.+\.json$/.test(path)) return { dialect: 'lenient', merge: mergeFonts };
  if (path === 'sounds.json') return { dialect: 'first-value', merge: mergeSounds };
  if (!/^blockstates\/.+\.json$/.test(path)) return undefined;
  const dialect = dialectOf('blockstate', rulesFor(resourceFormat));
  return { dialect, merge: (copies) => mergeBlockstateCopies(copies, id, resourceFormat) };
}

const ofPacks = (copies: readonly ParsedCopy[]): ParsedCopy[] => copies.filter(({ isBase }) => !isBase);

function listAt(object: ExactObject, key: string): readonly Exact[] {
  const list = object.get(key);
  return Array.isArray(list) ? list : [];
}

/** The flattened pack lies over the base, so what lay below the base keeps its turn only if the base's is repeated. */
function fromLowestPack(copies: readonly ParsedCopy[]): ExactObject[] {
  return copies.slice(copies.findIndex(({ isBase }) => !isBase)).map(({ json }) => json);
}

function mergeAtlases(copies: readonly ParsedCopy[]): Merged {
  const sources = fromLowestPack(copies).flatMap((json) => listAt(json, 'sources'));
  return { used: ofPacks(copies), json: { sources } };
}

function mergeFonts(copies: readonly ParsedCopy[]): Merged {
  const topFirst = fromLowestPack(copies).reverse();
  return { used: ofPacks(copies), json: { providers: topFirst.flatMap((json) => listAt(json, 'providers')) } };
}

function mergeLanguages(copies: readonly ParsedCopy[]): Merged {
  const texts = new Map<string, Exact>();
  for (const { json, isBase } of copies) {
    for (const [key, text] of json) {
      if (isBase) texts.delete(key);
      else texts.set(key, text);
    }
  }
  return { used: ofPacks(copies), json: texts };
}

function mergeSounds(copies: readonly ParsedCopy[]): Merged {
  const events = new Map<string, ExactObject>();
  for (const { json, isBase } of copies) {
    for (const [name, event] of json) {
      if (!(event instanceof Map)) continue;
      const lower = events.get(name);
      if (!lower || String(event.get('replace')).toLowerCase() === 'true') {
        if (isBase) events.delete(name);
        else events.set(name, event);
        continue;
      }
      const joined = new Map(lower).set('sounds', [...listAt(lower, 'sounds'), ...listAt(event, 'sounds')]);
      // It now holds the base's sounds, which must not count twice.
      events.set(name, isBase ? joined.set('replace', true) : joined);
    }
  }
  return { used: ofPacks(copies), json: events };
}
