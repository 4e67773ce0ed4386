import type { Id } from '../../core/identifier.ts';
import { forEachSliced } from '../../core/time-slice.ts';

/** Room for so many sprites and some more. It grows in steps of an eighth, so one more sprite seldom changes it. */
export function roomFor(count: number): number {
  const step = Math.max(8, 2 ** Math.floor(Math.log2(count / 8)));
  return Math.ceil((count + 1 + count / 32) / step) * step;
}

/**
 * Gives each id one of `count` cells. Each tries cells in an order of its own, and the lower id keeps one that two
 * want. So the outcome does not depend on the order of `ids`, and an id that comes or goes moves few others.
 */
export async function assignCells(ids: readonly Id[], count: number): Promise<(Id | undefined)[]> {
  const holders = new Array<Id | undefined>(count).fill(undefined);
  const tries = new Int32Array(count);
  await forEachSliced(ids, (first) => {
    let id: Id | undefined = first;
    for (let attempt = hashOf(first); id !== undefined; attempt = (Math.imul(attempt, 1664525) + 1013904223) | 0) {
      const cell = Math.floor(((attempt >>> 0) / 2 ** 32) * count);
      const [holder, holdersAttempt]: [Id | undefined, number] = [holders[cell], tries[cell]];
      if (holder !== undefined && holder < id) continue;
      holders[cell] = id;
      tries[cell] = attempt;
      [id, attempt] = [holder, holdersAttempt];
    }
  });
  return holders;
}

/** FNV-1a, with a last round that carries the last letter into the high bits. */
function hashOf(id: Id): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < id.length; at++) hash = Math.imul(hash ^ id.charCodeAt(at), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
}
