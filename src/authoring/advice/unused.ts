import { isFromBase } from '../../assets/base-pack.ts';
import { LISTENERS } from '../../assets/listeners.ts';
import { fileIdOf, type Id, parseId } from '../../core/identifier.ts';
import { type Problem, problemAt } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { Loaded } from '../../reload/reload.ts';
import type { Resource } from '../../resources/snapshot.ts';
import { CLAIMS, isReadByReference } from './claims.ts';

/** How a name in a file may be meant: 'a:b' as 'a:models/b.json', say. */
const READINGS = CLAIMS.filter(({ byReference }) => byReference).flatMap(({ files }) => {
  const [folder, extension] = [files.split('/')[0], files.split('*')[1]];
  return [(id: Id) => fileIdOf(id, folder, extension), (id: Id) => fileIdOf(id, folder, '')];
});

/**
 * The files among `ids` that nothing refers to. `isGames` tells a file that the game itself uses under that id.
 * `namedElsewhere` is given for packs that other versions read too: what their files for those versions name.
 */
export async function unusedFiles(
  loaded: Loaded,
  problems: readonly Problem[],
  ids: readonly Id[],
  isGames: (id: Id) => boolean,
  namedElsewhere?: readonly Id[],
): Promise<Problem[]> {
  const needsUser = (id: Id): boolean => isReadByReference(id) && !isGames(id);
  const message = 'Nothing refers to this file. Use it or delete it.';
  const files = await unreachedFiles(loaded, problems, ids, needsUser, namedElsewhere);
  return files.map((file) => problemAt(file, { severity: 'info', code: 'file/unused', message }));
}

/** Of the packs' files that need a user, those to which no chain of references leads from one that needs none. */
export async function unreachedFiles(
  loaded: Loaded,
  problems: readonly Problem[],
  ids: readonly Id[],
  needsUser: (id: Id) => boolean,
  namedElsewhere?: readonly Id[],
): Promise<Resource[]> {
  const { snapshot } = loaded;
  const references = new Map<Id, (readonly Id[])[]>();
  for (const listener of LISTENERS.filter((each) => [each, ...(each.needs ?? [])].every(loaded.has))) {
    await forEachSliced((await listener.references?.(loaded.valueOf(listener), loaded)) ?? [], ([from, to]) => {
      if (!references.get(from)?.push(to)) references.set(from, [to]);
    });
  }
  const faulty = new Set(problems.filter(({ severity }) => severity !== 'info').map(({ pack, path }) => pack + path));
  const isUnderstood = ({ id, pack, path }: Resource): boolean =>
    // Another version reads fields that this one passes over, such as "overrides".
    !namedElsewhere && references.has(id) && !faulty.has(pack + path) && snapshot.get(id)?.pack === pack;

  const winners = ids.flatMap((id) => snapshot.get(id) ?? []).filter((file) => !isFromBase(file));
  const unused = new Map(winners.filter(({ id }) => needsUser(id)).map((file) => [file.id, file]));
  for (const id of namedElsewhere ?? []) unused.delete(id);
  for (let users = winners.map(({ id }) => id).filter((id) => !unused.has(id)); users.length > 0; ) {
    // Advice to delete a file must not rest on one that is at fault, overlaid or a mod's: it uses whatever it names.
    const unread = users
      .flatMap((id) => (id.endsWith('.json') ? snapshot.stack(id) : []))
      .filter((file) => !isFromBase(file) && !isUnderstood(file));
    const reached = idsNamedIn(await snapshot.read(unread));
    users = [...users.flatMap((id) => references.get(id)?.flat() ?? []), ...reached].filter((id) => unused.delete(id));
  }
  return [...unused.values()];
}

/** Every file that a text in these JSON files may mean. */
export function idsNamedIn(files: readonly RawFile[]): Id[] {
  const named = new Set(files.flatMap((raw) => namesIn(orFault(() => readJson(raw, 'lenient').value))));
  return [...named].flatMap((id) => [id, ...READINGS.map((read) => read(id))]);
}

function namesIn(value: unknown): Id[] {
  if (typeof value === 'string') return [parseId(value) ?? []].flat();
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(namesIn) : [];
}
