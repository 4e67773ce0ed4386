import { isFromBase } from '../../../assets/base-pack.ts';
import { fileIdOf, type Id, namespaceOf, parseId, pathOf } from '../../../core/identifier.ts';
import { FaultError } from '../../../core/problem.ts';
import type { RawFile } from '../../../packs/pack-files.ts';
import { peekFile } from '../../../packs/unpack-file.ts';
import { orFault } from '../../../reload/read-json.ts';
import type { ResourceFile, Snapshot } from '../../../resources/snapshot.ts';
import { areHarmlessRepaints } from './repaints.ts';

// Any word of a file that could be an id is taken for one. That finds too much, and never too little, with no parsing.

const FOLDERS = ['blockstates', 'items', 'models'];
const MODEL_FILES = new RegExp(`^(${FOLDERS.join('|')})/`);
export const isModelFile = (id: Id): boolean => MODEL_FILES.test(pathOf(id));
/** Before 1.21.4 the game's code joins these to their items. */
const NAMED_IN_CODE = ['trident', 'spyglass'].flatMap((name) =>
  [name, `${name}_in_hand`].map((model) => `minecraft:models/item/${model}.json`),
);
const MOST_BYTES = 2 ** 20;
const utf8 = new TextDecoder();

/**
 * Some files, the base's that build on them, and the models and textures that any of those name.
 * Undefined if a file cannot be searched.
 */
export async function touchedBy(own: readonly Id[], snapshot: Snapshot): Promise<Set<Id> | undefined> {
  const users = [...own, ...(await usersInBase(own, snapshot))];
  const touched = new Set(users.some(isModelFile) ? [...users, ...NAMED_IN_CODE] : users);
  for (let fresh = [...touched]; fresh.length > 0; ) {
    const files = fresh.filter(isModelFile).flatMap((id) => snapshot.stack(id));
    const texts = await textsOf(files, snapshot);
    if (texts.includes(undefined)) return undefined;
    const words = new Set(texts.flatMap((text) => text?.match(/[\w.:/-]+/g) ?? []));
    fresh = [...new Set([...words].flatMap(filesNamed))].filter((id) => !touched.has(id) && snapshot.get(id));
    for (const id of fresh) touched.add(id);
  }
  return touched;
}

function filesNamed(word: string): Id[] {
  const id = parseId(word);
  return id ? [fileIdOf(id, 'models', '.json'), fileIdOf(id, 'textures', '.png')] : [];
}

/** The base names only the game's files, and in its own plain way. Without a jar it may lack them. */
async function usersInBase(own: readonly Id[], snapshot: Snapshot): Promise<Id[]> {
  const nameable = own.filter((id) => namespaceOf(id) === 'minecraft' && namesOf([id]).length > 0);
  if (nameable.length === 0 || (await areHarmlessRepaints(nameable, snapshot))) return [];
  let names = namesOf(nameable);
  const files = FOLDERS.flatMap((folder) => snapshot.list(folder, '.json')).flatMap((id) =>
    snapshot.stack(id).filter(isFromBase),
  );
  const texts = await textsOf(files, snapshot);
  const users = new Set<Id>();
  while (names.length > 0) {
    const named = new RegExp(`[":](${names.join('|')})"`);
    const found = files.filter(({ id }, at) => !users.has(id) && named.test(texts[at] ?? '')).map(({ id }) => id);
    for (const id of found) users.add(id);
    names = namesOf(found);
  }
  return [...users];
}

/** As a model or a blockstate writes them. */
function namesOf(files: readonly Id[]): string[] {
  return files.flatMap((id) => /:(?:models|textures)\/(.+)\.(?:json|png)$/.exec(id)?.[1] ?? []);
}

async function textsOf(files: readonly ResourceFile[], snapshot: Snapshot): Promise<(string | undefined)[]> {
  if (files.some(({ size }) => size > MOST_BYTES)) return [undefined];
  return (await snapshot.read(files)).map(textOf);
}

function textOf(file: RawFile): string | undefined {
  const text = orFault(() => utf8.decode(peekFile(file, refuseLarge)));
  return typeof text === 'string' && !text.includes('\\u') ? text.replaceAll('\\/', '/') : undefined;
}

function refuseLarge(size: number): void {
  if (size > MOST_BYTES) throw new FaultError('file/too-large', 'The file is too large to search.');
}
