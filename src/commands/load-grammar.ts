import type { GameVersion } from '../core/versions.ts';
import type { Grammar } from './reader.ts';

const loaded = new Map<string, Grammar>();

/** The same object for the same version. */
export async function loadGrammar(version: GameVersion): Promise<Grammar> {
  const { grammarOf } = await import('./grammar/grammar.ts');
  const key = `${version.id} ${version.formats.assets}`;
  const grammar = loaded.get(key) ?? grammarOf(version);
  loaded.set(key, grammar);
  return grammar;
}
