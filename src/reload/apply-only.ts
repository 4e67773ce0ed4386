import type { Listener } from './listener.ts';

/** The listener shape with nothing to prepare: `apply` runs at every commit, in its turn, and must not fail. */
export function applyOnly(name: string, apply: () => void): Listener {
  return { name, prepare: async () => undefined, stage: () => ({ commit: apply }) };
}
