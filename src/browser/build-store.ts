import { createStore, get, promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import { isFromLaterRelease } from '../core/later-release.ts';
import { BUILDS_KEY } from './last-build.ts';
import { writeTransaction } from './write-transaction.ts';

const VERSION = 1;
const STORED = v.object({
  version: v.literal(VERSION),
  builds: v.array(v.object({ id: v.string(), name: v.string(), title: v.string(), format: v.string() })),
  /** The id of the one in view, which may be one that a command serves. */
  open: v.optional(v.string()),
});

export type BuildList = Omit<v.InferOutput<typeof STORED>, 'version'>;
export type StoredBuild = BuildList['builds'][number];
/** A file, a folder's handle, or the files of a folder to which the browser gave none. */
export type BuildContent = Blob | FileSystemDirectoryHandle | ReadonlyMap<string, Blob>;

const contentKey = (id: string): string => `build/${id}`;

/** Refuses a record that it cannot read, so that it is never written over. */
function understood(stored: unknown): BuildList {
  if (stored === undefined) return { builds: [] };
  if (v.is(STORED, stored)) return stored;
  const cause = isFromLaterRelease(stored, VERSION) ? 'was saved by a later release of Restitch' : 'is damaged';
  throw new Error(`Your list of builds ${cause}, and is left as it is.`);
}

/** The builds that the user has added, beside the packs. A change is made on top of whatever another tab has written. */
export class BuildStore {
  readonly #database = createStore('restitch', 'user');

  async list(): Promise<BuildList> {
    return understood(await get(BUILDS_KEY, this.#database));
  }

  content(id: string): Promise<BuildContent | undefined> {
    return get(contentKey(id), this.#database);
  }

  /** It comes first, and takes the place of one with its id. */
  add(build: StoredBuild, content: BuildContent): Promise<void> {
    return this.#change(({ builds, open }, store) => {
      store.put(content, contentKey(build.id));
      return { builds: [build, ...builds.filter(({ id }) => id !== build.id)], open };
    });
  }

  /** The content goes first and by itself, since full storage allows no transaction that puts anything. */
  async remove(id: string): Promise<void> {
    await writeTransaction(this.#database, (store) => store.delete(contentKey(id)));
    await this.#change(({ builds, open }) => ({ builds: builds.filter((build) => build.id !== id), open }));
  }

  setOpen(open: string | undefined): Promise<void> {
    return this.#change(({ builds }) => ({ builds, open }));
  }

  #change(edit: (list: BuildList, store: IDBObjectStore) => BuildList): Promise<void> {
    return writeTransaction(this.#database, async (store) => {
      const list = edit(understood(await promisifyRequest(store.get(BUILDS_KEY))), store);
      if (list.builds.length === 0 && list.open === undefined) store.delete(BUILDS_KEY);
      else store.put({ ...list, version: VERSION }, BUILDS_KEY);
    });
  }
}
