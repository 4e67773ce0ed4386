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
