import { nameIn, todaysName } from '../../core/version-rules.ts';
import type { Draft } from './draft.ts';
import type { GameAssets } from './game-assets.ts';
import { listOf, objectOf, textOf } from './json.ts';

const DEPRECATIONS = 'minecraft:lang/deprecated.json';
/** Of a file's keys that nothing reads any more. */
const MOST_NAMED = 5;

/** The keys that a version takes from a language file, each with its English text. */
function keysReadBy(game: GameAssets): Map<string, string> {
  const english = Object.entries(game.json('minecraft:lang/en_us.json') ?? {});
  const keys = new Map(english.map(([key, text]) => [key, textOf(text)]));
  const { removed, renamed } = game.json(DEPRECATIONS) ?? {};
  for (const key of listOf(removed)) keys.delete(textOf(key));
  // The game moves the one key's text onto the other, over whatever a pack has there.
  for (const [key, target] of Object.entries(objectOf(renamed) ?? {})) {
    if (key !== target && keys.has(key)) keys.delete(textOf(target));
  }
  return keys;
}

const wordsOf = (key: string): string[] => key.split(/[._]/).filter((word) => word !== 'minecraft');

/** Of the new keys with the same English text, the one whose name is most like the old key's. */
function likest(key: string, candidates: readonly string[]): string | undefined {
  const words = new Set(wordsOf(key));
  const likeness = (other: string): number => wordsOf(other).filter((word) => words.has(word)).length;
  const [best, next = ''] = candidates.toSorted((a, b) => likeness(b) - likeness(a));
  return best && likeness(best) > likeness(next) ? best : undefined;
}

/** For each key that only the old version reads, the key that took its place, if one did. */
function successorsOf({ from, to }: Draft): Map<string, string | undefined> {
  const [old, now] = [from, to].map(keysReadBy);
  const fresh = new Map<string, string[]>();
  for (const [key, text] of now) if (!old.has(key) && !fresh.get(text)?.push(key)) fresh.set(text, [key]);
  const successors = new Map<string, string | undefined>();
  for (const [key, text] of old) {
    const [, kind, name] = /^(block|item)\.minecraft\.(\w+)$/.exec(key) ?? [];
    const today = name && todaysName(from.format, `minecraft:${name}`);
    const ofThing = today ? `${kind}.${nameIn(to.format, today).replace(':', '.')}` : key;
    if (ofThing !== key) successors.set(key, ofThing);
    else if (!now.has(key)) successors.set(key, likest(key, fresh.get(text) ?? []));
  }
  return successors;
}

/** A text is given its new key too. The old one stays, since a data pack or a mod may name it. */
export function portLanguages(draft: Draft): void {
  const files = draft.jsonIn('lang').filter(([file]) => file !== DEPRECATIONS);
  if (files.length === 0) return;
  const successors = successorsOf(draft);
  for (const [file, texts] of files) {
    const lost: string[] = [];
    for (const [key, successor] of successors) {
      if (!Object.hasOwn(texts, key)) continue;
      if (!successor) lost.push(key);
      else if (!Object.hasOwn(texts, successor)) {
        texts[successor] = texts[key];
        draft.edited(file, 'a text has another key now');
      }
    }
    if (lost.length === 0) continue;
    const more = lost.length > MOST_NAMED ? ` and ${lost.length - MOST_NAMED} more` : '';
    const named = lost.slice(0, MOST_NAMED).join(', ') + more;
    const message = `The game no longer reads ${named}. Where it has such a text under another key, write yours there.`;
    draft.warn(file, 'upgrade/retired', message);
  }
}
