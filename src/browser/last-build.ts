import { createStore, get } from 'idb-keyval';

export const BUILDS_KEY = 'builds';

/** Asked at every start, so it is apart from the store and its code. Blocked storage holds none. */
export async function wasBuildOpen(): Promise<boolean> {
  try {
    return (await get(BUILDS_KEY, createStore('restitch', 'user')))?.open !== undefined;
  } catch {
    return false;
  }
}
