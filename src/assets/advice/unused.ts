import { fileIdOf, type Id, parseId, pathOf } from '../../core/identifier.ts';
import { type Problem, problemAt } from '../../core/problem.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { Resource, Snapshot } from '../../resources/snapshot.ts';
import { isFromBase } from '../base-pack.ts';

/** The kinds of file that only other files bring into use. The game's code may name any other. */
const NEEDS_A_USER =
  /^(models\/.*\.json|textures\/(block|item|font)\/.*\.png|sounds\/.*\.ogg|font\/.*\.(ttf|otf|zip))$/;
/** The game's fonts name these from the launcher's asset index, so a jar does not show that they are used. */
const LAUNCHER_FONT = /^minecraft:font\/unifont(_jp|_pua)?\.zip$/;
const READINGS = [
  ['models', '.json'],
  ['textures', '.png'],
  ['textures', ''],
  ['sounds', '.ogg'],
  ['font', ''],
] as const;

/** The packs' files that nothing refers to. `isGames` tells a file that the game itself uses under that id. */
export async function unusedFiles(
  snapshot: Snapshot,
  ids: readonly Id[],
  isGames: (id: Id) => boolean,
): Promise<Problem[]> {
  const winners = ids.flatMap((id) => snapshot.get(id) ?? []).filter((file) => !isFromBase(file));
  const unused = new Map(
    winners
      .filter(({ id }) => NEEDS_A_USER.test(pathOf(id)) && !isGames(id) && !LAUNCHER_FONT.test(id))
      .map((file) => [file.id, file]),
  );
  let users: readonly Resource[] = winners.filter(({ id }) => !unused.has(id)).flatMap(({ id }) => snapshot.stack(id));
  while (users.length > 0) {
    const documents = users.filter((file) => file.id.endsWith('.json') && !isFromBase(file));
    const reached: Resource[] = [];
    for (const raw of await snapshot.read(documents)) {
      const read = orFault(() => ({ value: readJson(raw, 'lenient').value }));
      for (const id of 'value' in read ? idsIn(read.value) : []) {
        for (const fileId of [id, ...READINGS.map(([directory, extension]) => fileIdOf(id, directory, extension))]) {
          const file = unused.get(fileId);
          if (file && unused.delete(fileId)) reached.push(file);
        }
      }
    }
    users = reached;
  }
  const message = 'Nothing refers to this file. Use it or delete it.';
  return [...unused.values()].map((file) => problemAt(file, { severity: 'info', code: 'file/unused', message }));
}

function idsIn(value: unknown): Id[] {
  if (typeof value === 'string') return [parseId(value) ?? []].flat();
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(idsIn) : [];
}
