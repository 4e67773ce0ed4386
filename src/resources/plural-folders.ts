import { type Id, namespaceOf, pathOf } from '../core/identifier.ts';
import { ONCE_PLURAL } from '../core/version-rules.ts';
import type { IdMatcher } from './id-matcher.ts';

const FOLDER = new RegExp(`^(${ONCE_PLURAL.join('|')})(s?)/`);

/** Swaps a folder's two spellings, so that listeners know one name for what is read, and the other for what is not. */
export function respelled(path: string): string {
  return path.replace(FOLDER, (_, folder, plural) => (plural ? `${folder}/` : `${folder}s/`));
}

/** A filter's patterns are written for the folders' real names. */
export function matchingRespelled(match: IdMatcher): IdMatcher {
  const swap = (id: Id): Id => `${namespaceOf(id)}:${respelled(pathOf(id))}`;
  return async (filter, ids) => (await match(filter, ids.map(swap)))?.map(swap);
}
