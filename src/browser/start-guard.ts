const PREFIX = 'restitch/starting/';

export interface StartGuard {
  /** An earlier start was cut short by a crash or a hang, rather than by closing the page. */
  readonly crashedBefore: boolean;
  /** The start is over. */
  release(): void;
}

/**
 * Leaves a mark for as long as this page is starting. It lies in localStorage, which alone can be cleared while a page
 * closes. A lock of the same name tells a tab that is still starting from one that died.
 */
export async function guardStart(id: string): Promise<StartGuard> {
  const mark = PREFIX + id;
  try {
    const others = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const { held = [] } = (await navigator.locks?.query()) ?? {};
    const dead = others.filter((key) => !held.some(({ name }) => name === key) && localStorage.getItem(key) !== null);
    for (const key of dead) localStorage.removeItem(key);

    const unlock = await lock(mark);
    localStorage.setItem(mark, '');
    const release = (): void => {
      localStorage.removeItem(mark);
      unlock();
    };
    addEventListener('pagehide', release);
    return { crashedBefore: dead.length > 0, release };
  } catch {
    // Where storage is blocked, no pack is stored either.
    return { crashedBefore: false, release: () => {} };
  }
}

function lock(name: string): Promise<() => void> {
  return new Promise((locked, failed) => {
    if (navigator.locks) navigator.locks.request(name, () => new Promise<void>(locked)).catch(failed);
    else locked(() => {});
  });
}

const SHADER_PREFIX = 'restitch/hung-shader/';
const unstored = new Set<string>();

/** Where storage is blocked or full, a mark lasts as long as the page. */
function tryStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** The shaders that are on trial or have failed one. Only localStorage is written before a hang can follow. */
export const shaderMarks = {
  has: (name: string): boolean =>
    unstored.has(name) || !!tryStorage((storage) => storage.getItem(SHADER_PREFIX + name)),
  add(name: string): void {
    unstored.add(name);
    tryStorage((storage) => storage.setItem(SHADER_PREFIX + name, 'marked'));
  },
  delete(name: string): void {
    unstored.delete(name);
    tryStorage((storage) => storage.removeItem(SHADER_PREFIX + name));
  },
};
