import { createStore, get, update } from 'idb-keyval';
import * as v from 'valibot';
import { isFromLaterRelease } from '../core/later-release.ts';

const KEY = 'stacks';
const VERSION = 1;
const STORED = v.object({
  version: v.literal(VERSION),
  stacks: v.array(v.object({ name: v.string(), packs: v.array(v.string()) })),
});

type Stacks = v.InferOutput<typeof STORED>['stacks'];

/** Refuses a record that it cannot read, so that it is never written over. */
function understood(stored: unknown): Stacks {
  if (stored === undefined) return [];
  if (v.is(STORED, stored)) return stored.stacks;
  const cause = isFromLaterRelease(stored, VERSION) ? 'were saved by a later release of Restitch' : 'are damaged';
  throw new Error(`Your stacks ${cause}, and are left as they are.`);
}

/** Named selections, beside the user's packs. A change is made on top of whatever another tab has written. */
export function openStackStore(): { read(): Promise<Stacks>; change(edit: (stacks: Stacks) => Stacks): Promise<void> } {
  const database = createStore('restitch', 'user');
  return {
    read: async () => understood(await get(KEY, database)),
    change: (edit) => update(KEY, (stored) => ({ version: VERSION, stacks: edit(understood(stored)) }), database),
  };
}
